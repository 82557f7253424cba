"""Staying in the queue for a quick match during a race against bots."""

import asyncio
from contextlib import suppress
from typing import Final

from demon_client.terminal.context import FLOWS, AppContext
from demon_client.terminal.dialogs import Entry, Menu
from demon_client.terminal.text import explained, joined
from demon_client.terminal.words import t
from demon_protocol import limits
from demon_protocol.ranking import Search
from demon_protocol.refusal import Refusal

_QUEUE: Final = "queue"
_PAUSE_S: Final = 1


async def search(context: AppContext, *, busy: bool = False) -> Search:
    """Asks for a match, and retries through an outage of the server's store."""
    while True:
        try:
            return await context.client.quick_match(busy=busy)
        except Refusal as refusal:
            if refusal.code != "unavailable":
                raise
        await asyncio.sleep(_PAUSE_S)


def stay_in_queue(context: AppContext) -> None:
    """Keeps searching for as long as the player is at their present table."""
    table = context.client.view["table"]["code"]
    context.run_worker(_keep_searching(context, table), group=_QUEUE, exclusive=True)


async def _keep_searching(context: AppContext, table: str) -> None:
    client, context.queued = context.client, True
    try:
        while context.queued and client.at_table and client.view["table"]["code"] == table:
            found = await search(context, busy=True)
            if code := found.get("code") or (found.get("called") and await _call(context)):
                await context.leave()
                await client.join(code)
                return
            await asyncio.sleep(_PAUSE_S)
        await client.stop_search()
    except (Refusal, OSError) as error:
        context.toast(joined([t("terminal-left-queue"), explained(error)], " "))
    finally:
        context.queued = False


async def _call(context: AppContext) -> str | None:
    """Pauses the race while it calls the player. Gives their table, if it comes to a match."""
    client = context.client
    if not client.at_table:
        return None
    context.workers.cancel_group(context, FLOWS)
    context.bell()
    people = [seat for seat in client.view["seats"].values() if seat["person"] and not seat["left"]]
    pausing = client.view["table"]["phase"] == "playing" and len(people) == 1
    if pausing:
        with suppress(Refusal):
            await client.pause()
    code = await _await_rival(context) if await _answers(context) else None
    if pausing and code is None:
        with suppress(Refusal):
            await client.pause(False)
    return code


async def _answers(context: AppContext) -> bool:
    """The entries come late and unhighlighted, so keys meant for the cards choose nothing."""
    seconds = limits.ANSWER_CALL_MS // 1000
    entries = [Entry("y", t("queue-accept"), "play"), Entry("n", t("queue-leave"), "leave")]
    note = t("queue-call", seconds=seconds)
    menu: Menu[str] = Menu(t("queue-rival-here"), [], [note])

    async def keep_ringing() -> None:
        for _ in range(seconds):
            await asyncio.sleep(_PAUSE_S)
            if not menu.list.entries:
                menu.list.show(entries)
                menu.list.highlighted = None
            context.bell()
            with suppress(Refusal, OSError):
                if not (await client.quick_match(busy=True)).get("called"):
                    menu.action_answer("gone")
                    return
        menu.action_answer()

    client = context.client
    answer = await context.choose_while(menu, keep_ringing)
    if answer == "gone":
        context.toast(t("queue-rival-gone"))
    elif answer != "play":
        context.queued = False
        context.toast(t("terminal-left-queue"))
    return answer == "play"


async def _await_rival(context: AppContext) -> str | None:
    note = t("queue-waiting-for-rival")
    menu: Menu[str] = Menu(t("queue-rival-here"), [Entry("n", t("queue-leave"), "")], [note])
    found: Search | None = None

    async def keep_asking() -> None:
        nonlocal found
        with suppress(Refusal, OSError):
            while (found := await search(context)).get("called") and "code" not in found:
                pass  # The server takes up to a second over each answer.
        menu.action_answer("answered")

    if not await context.choose_while(menu, keep_asking):
        context.queued = False
    elif not (found and "code" in found):
        context.toast(t("queue-rival-gone"))
    return found.get("code") if found else None
