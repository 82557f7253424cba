"""Flows that lead from the first screen to a race: bots, a link, a quick match or a party."""

import contextlib
import re
import unicodedata

from demon_client.discovery import watch_parties
from demon_client.terminal.context import AppContext, Flow
from demon_client.terminal.dialogs import Entry, Menu
from demon_client.terminal.flows.game_setup import ask_number, choose_game, choose_level, list_key
from demon_client.terminal.flows.queue import search, stay_in_queue
from demon_client.terminal.flows.table_menu import choose_name
from demon_client.terminal.text import explained, joined
from demon_client.terminal.words import t
from demon_protocol import limits
from demon_protocol.party import PARTY_CODE
from demon_protocol.refusal import Refusal


async def ask_name_if_unset(context: AppContext) -> None:
    """Before meeting other people, a player who has no name yet is asked for one."""
    if not context.client.named:
        await choose_name(context)


async def quick_race(context: AppContext) -> None:
    await context.client.create(
        bots=limits.FIRST_RACE_BOTS, level=limits.FIRST_RACE_LEVEL, start=True
    )


async def _race_meanwhile(context: AppContext) -> None:
    await quick_race(context)
    stay_in_queue(context)


async def custom_race(context: AppContext) -> None:
    if (
        (game := await choose_game(context, "race"))
        and (
            bots := await ask_number(context, t("terminal-how-many-bots"), 1, limits.MAX_SEATS - 1)
        )
        and (level := await choose_level(context))
    ):
        await context.client.create(game["game"], bots=bots, level=level)


async def open_table(context: AppContext) -> None:
    await ask_name_if_unset(context)
    await context.client.create()


async def join_typed(context: AppContext) -> None:
    typed = await context.ask(t("terminal-join"), t("terminal-join-how"))
    # A link has a dot, a colon or a slash within it.
    if typed and not re.search(r"[.:/]\w|://", unicodedata.normalize("NFKC", typed)):
        await ask_name_if_unset(context)
        await context.client.join(typed)
    elif typed:
        await context.visit(typed)


async def join_public(context: AppContext) -> None:
    entries = [
        Entry(
            list_key(position),
            t("terminal-public-table", game=table["title"], host=table["host"]),
            table["code"],
            joined(
                [
                    t("terminal-players", count=table["people"] + table["bots"]),
                    t("home-table-waiting")
                    if table["phase"] == "lobby"
                    else t("home-table-under-way"),
                ]
            ),
        )
        for position, table in enumerate(await context.client.tables())
    ]
    if not entries:
        context.toast(t("terminal-no-public-table"))
    elif code := await context.choose(t("terminal-public"), entries):
        await ask_name_if_unset(context)
        await context.client.join(code)


async def join_party(context: AppContext) -> None:
    await ask_name_if_unset(context)
    await context.client.join(PARTY_CODE)


async def quick_match(context: AppContext) -> None:
    await ask_name_if_unset(context)
    meanwhile: Entry[Flow] = Entry(
        "b", t("terminal-bots"), _race_meanwhile, t("terminal-meanwhile-hint")
    )
    menu = Menu(t("terminal-quick-match"), [meanwhile], [t("terminal-searching")])

    async def keep_searching() -> None:
        try:
            while "code" not in (found := await search(context)):
                pass  # The server takes up to a second over each answer.
            menu.action_answer(lambda context: context.client.join(found["code"]))
        except (Refusal, OSError) as error:
            menu.action_answer()
            context.toast(explained(error))

    flow = await context.choose_while(menu, keep_searching)
    if flow is None:
        await context.client.stop_search()
    elif flow is _race_meanwhile:
        await search(context, busy=True)
    if flow:
        await flow(context)


async def find_party(context: AppContext) -> None:
    note = t("terminal-looking-for-parties")
    menu: Menu[str] = Menu(t("terminal-parties"), [], [note])

    async def keep_listing() -> None:
        try:
            async with contextlib.aclosing(watch_parties(context.look_from)) as changes:
                async for parties in changes:
                    menu.list.show(
                        [
                            Entry(list_key(position), party.name, party.link, party.link)
                            for position, party in enumerate(parties)
                        ]
                    )
        except (OSError, RuntimeError) as error:
            context.toast(t("terminal-cannot-look", reason=explained(error)))

    if link := await context.choose_while(menu, keep_listing):
        await context.visit(link)
