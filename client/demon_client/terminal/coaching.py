"""Errands that ask the coach: a hint, whether the game can be won, and where it was lost."""

import asyncio
from functools import partial
from typing import Any, Final

from demon_client.terminal.desk import Desk, Errand
from demon_client.terminal.dialogs import Entry, Menu, Value
from demon_client.terminal.words import dollars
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
from demon_protocol.requests import Move, Numbered, Redo, Turn
from demon_protocol.views import SoloView, Winnable

#: Slow enough to follow a card with the eye. There is less to see in a turn.
SHOWN_MOVE_S: Final = 0.45
SHOWN_TURN_S: Final = 0.14
#: Most answers come sooner than this, and a flash of waiting would only distract.
_BLINK_S: Final = 0.3

_WINNABLE: Final[dict[str, Winnable]] = {"e": "easy", "m": "medium", "h": "hard", "a": "any"}


class Aside(Menu[Value]):
    """A menu at the foot of the screen, which leaves the cards in sight."""


def coach_entries(desk: Desk) -> list[Entry[Errand]]:
    return [
        Entry("h", "Hint", hint, "from the cards that you have seen"),
        Entry("c", "Can this still be won?", _can_win, "looks at the face-down cards"),
        Entry("w", "Where did it go wrong?", _find_mistake),
        Entry("m", "Show me the win", _show_win),
        Entry("i", "Winnable deals only", _choose_winnable, desk.winnable or "off"),
    ]


async def hint(desk: Desk) -> None:
    given: Hint | None = await _ask(desk, GetHint(), "Thinking…")
    if given:
        play: list[Entry[Errand]] = []
        if "move" in given:
            play.append(Entry("h", "Play it", partial(_play, given["move"])))
        await _say(desk, given["text"], given["why"], *play)


async def _play(move: str, desk: Desk) -> None:
    if move == "turn":
        await desk.client.request(Turn(round=desk.client.round))
    else:
        card, source, target = move.split()
        round_ = desk.client.round
        await desk.client.request(Move(round=round_, card=card, source=source, target=target))


async def _can_win(desk: Desk) -> None:
    if prospect := await _ask(desk, CanWin()):
        await _tell_prospect(desk, prospect)


async def _tell_prospect(desk: Desk, prospect: Prospect) -> None:
    sequels: dict[bool | None, list[Entry[Errand]]] = {
        True: [Entry("m", "Show me", _show_win)],
        False: [Entry("w", "Where did it go wrong?", _find_mistake)],
        None: [],
    }
    await _say(desk, "Can this still be won?", prospect["text"], *sequels[prospect.get("winnable")])


async def _find_mistake(desk: Desk) -> None:
    review: Review | None = await _ask(desk, FindMistake())
    if review is None:
        return

    async def resume(desk: Desk) -> None:
        await desk.client.request(Rewind(round=desk.client.round, moves=review["resume_at"]))

    offer: Entry[Errand] = Entry("r", "Resume from there", resume)
    offers = [offer] if "resume_at" in review else []
    await _say(desk, "Where did it go wrong?", review["text"], *offers)


def _cost_of_showing(solo: SoloView) -> str:
    if not (solo["can_undo"] or solo["can_redo"]):
        return "it will not count in your statistics"
    money = f", at {dollars(solo['winnings'])}" if "winnings" in solo else ""
    return f"it counts as lost here{money}, which ends any streak"


async def _show_win(desk: Desk) -> None:
    solo = desk.client.view["solo"]
    cost = f"If the coach finds a way to win this game, {_cost_of_showing(solo)}."
    notes = (cost, "Playing it out earns nothing.")
    if solo["counts"] and not await desk.confirm("Give up and see the win?", *notes):
        return
    prospect: Prospect | None = await _ask(desk, ShowWin())
    if prospect is None:
        return
    if "moves" not in prospect:
        await _tell_prospect(desk, prospect)
        return
    round_ = desk.client.round

    async def play_out() -> None:
        for move in prospect["moves"]:
            await asyncio.sleep(SHOWN_TURN_S if move == "turn" else SHOWN_MOVE_S)
            await desk.client.request(Redo(round=round_))

    playing = asyncio.create_task(play_out())
    await _wait(desk, playing, "Playing the win out", "y then steps on, a move at a time")


async def _choose_winnable(desk: Desk) -> None:
    entries = [Entry("o", "Off", "o")]
    entries += [Entry(key, word.title(), key) for key, word in _WINNABLE.items()]
    if key := await desk.choose("Winnable deals only", entries, "It applies from your next deal."):
        desk.winnable = _WINNABLE.get(key)
        desk.remember(desk.last_table)


async def _ask(
    desk: Desk, question: Numbered, meanwhile: str = "Looking at the face-down cards…"
) -> Any:
    answer = desk.client.send(question)
    await asyncio.wait([answer], timeout=_BLINK_S)
    return await _wait(desk, answer, meanwhile)


async def _wait(desk: Desk, work: asyncio.Future[Any], heading: str, detail: str = "") -> Any:
    """The work's result, or nothing if the player stops it."""
    menu = Aside(heading, [Entry("s", "Stop", None, detail)])

    async def close_when_done() -> None:
        await asyncio.wait([work])
        menu.action_answer()

    try:
        if not work.done():
            await desk.choose_while(menu, close_when_done)
        return work.result() if work.done() else None
    finally:
        work.cancel()


async def _say(desk: Desk, heading: str, text: str, *sequels: Entry[Errand]) -> None:
    if sequel := await desk.push_screen_wait(Aside(heading, sequels, [text])):
        await sequel(desk)
