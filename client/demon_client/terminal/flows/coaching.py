"""Flows that ask the coach: a hint, whether the game can be won, and where it was lost."""

import asyncio
from functools import partial
from typing import Any, Final

from demon_client.terminal.context import AppContext, Flow
from demon_client.terminal.dialogs import Entry, Menu, Value
from demon_client.terminal.flows.agreement import agreed
from demon_client.terminal.text import dollars
from demon_client.terminal.words import say, t
from demon_protocol.coaching import (
    CanWin,
    FindMistake,
    GetHint,
    Hint,
    Prospect,
    Review,
    Rewind,
    ShowWin,
)
from demon_protocol.phrase import Phrase
from demon_protocol.requests import Move, Numbered, Redo, Turn
from demon_protocol.views import SoloView, View, Winnable

#: Slow enough to follow a card with the eye. There is less to see in a turn.
SHOWN_MOVE_S: Final = 0.45
SHOWN_TURN_S: Final = 0.14
#: Most answers come sooner than this, and a flash of waiting would only distract.
_BLINK_S: Final = 0.3

#: Each choice of deals, with its key and its name.
_WINNABLE: Final[dict[Winnable | None, tuple[str, Phrase]]] = {
    None: ("o", Phrase("settings-winnable-off")),
    "easy": ("e", Phrase("settings-winnable-easy")),
    "medium": ("m", Phrase("settings-winnable-medium")),
    "hard": ("h", Phrase("settings-winnable-hard")),
    "any": ("a", Phrase("settings-winnable-any")),
}


class BottomMenu(Menu[Value]):
    """A menu at the foot of the screen, which leaves the cards in sight."""


def coach_entries(context: AppContext) -> list[Entry[Flow]]:
    return [
        Entry("h", t("solo-hint"), hint, t("terminal-hint-hint")),
        Entry("c", t("coach-can-win"), _can_win, t("terminal-can-win-hint")),
        Entry("w", t("coach-find-mistake"), _find_mistake),
        Entry("m", t("coach-show-win"), _show_win),
        Entry("i", t("settings-winnable"), _choose_winnable, say(_WINNABLE[context.winnable][1])),
    ]


async def hint(context: AppContext) -> None:
    given: Hint | None = await _ask(context, GetHint(), t("coach-thinking"))
    if given:
        follow_up: Entry[Flow] = Entry("w", t("coach-find-mistake"), _find_mistake)
        if "move" in given:
            follow_up = Entry("h", t("terminal-play-hinted"), partial(_play, given["move"]))
        await _say(context, given["text"], given["why"], follow_up)


async def _play(move: str, context: AppContext) -> None:
    if move == "turn":
        await context.client.request(Turn(round=context.client.round))
    else:
        card, source, target = move.split()
        round_ = context.client.round
        await context.client.request(Move(round=round_, card=card, source=source, target=target))


async def _can_win(context: AppContext) -> None:
    if prospect := await _ask(context, CanWin()):
        await _tell_prospect(context, prospect)


async def _tell_prospect(context: AppContext, prospect: Prospect) -> None:
    follow_ups: dict[bool | None, list[Entry[Flow]]] = {
        True: [Entry("m", t("coach-show-it"), _show_win)],
        False: [Entry("w", t("coach-find-mistake"), _find_mistake)],
        None: [],
    }
    await _say(context, t("coach-can-win"), prospect["text"], *follow_ups[prospect.get("winnable")])


async def _find_mistake(context: AppContext) -> None:
    review: Review | None = await _ask(context, FindMistake())
    if review is None:
        return

    async def resume(context: AppContext) -> None:
        await context.client.request(Rewind(round=context.client.round, moves=review["resume_at"]))

    offer: Entry[Flow] = Entry("r", t("coach-resume"), resume)
    offers = [offer] if "resume_at" in review else []
    await _say(context, t("coach-find-mistake"), review["text"], *offers)


def _cost_of_showing(solo: SoloView) -> str:
    if not (solo["can_undo"] or solo["can_redo"]):
        return t("coach-give-up-uncounted")
    if "winnings" in solo:
        return t("coach-give-up-lost-at", amount=dollars(solo["winnings"]))
    return t("coach-give-up-lost")


def _showing_win(view: View) -> list[str]:
    if not view["solo"]["counts"]:
        return []
    return [t("coach-give-up-question"), _cost_of_showing(view["solo"])]


async def _show_win(context: AppContext) -> None:
    if not await agreed(context, _showing_win):
        return
    prospect: Prospect | None = await _ask(context, ShowWin())
    if prospect is None:
        return
    if "moves" not in prospect:
        await _tell_prospect(context, prospect)
        return
    round_ = context.client.round

    async def play_out() -> None:
        for move in prospect["moves"]:
            await asyncio.sleep(SHOWN_TURN_S if move == "turn" else SHOWN_MOVE_S)
            await context.client.request(Redo(round=round_))

    playing = asyncio.create_task(play_out())
    await _wait(context, playing, t("terminal-playing-out"), t("terminal-stop-hint"))


async def _choose_winnable(context: AppContext) -> None:
    entries = [Entry(key, say(name), (deals,)) for deals, (key, name) in _WINNABLE.items()]
    if chosen := await context.choose(t("settings-winnable"), entries, t("terminal-winnable-note")):
        (context.winnable,) = chosen
        context.remember()


async def _ask(context: AppContext, question: Numbered, meanwhile: str = "") -> Any:
    answer = context.client.send(question)
    await asyncio.wait([answer], timeout=_BLINK_S)
    return await _wait(context, answer, meanwhile or t("coach-peeking"))


async def _wait(
    context: AppContext, work: asyncio.Future[Any], heading: str, detail: str = ""
) -> Any:
    """The work's result, or nothing if the player stops it."""
    menu = BottomMenu(heading, [Entry("s", t("coach-stop"), None, detail)])

    async def close_when_done() -> None:
        await asyncio.wait([work])
        menu.action_answer()

    try:
        if not work.done():
            await context.choose_while(menu, close_when_done)
        return work.result() if work.done() else None
    finally:
        work.cancel()


async def _say(context: AppContext, heading: str, text: str, *follow_ups: Entry[Flow]) -> None:
    if follow_up := await context.push_screen_wait(BottomMenu(heading, follow_ups, [text])):
        await follow_up(context)
