"""Errands at any table: its menu, help, chat, the vote and leaving."""

from typing import Final, Literal, get_args

from rich.cells import cell_len
from textual.content import Content

from demon_client.terminal import palette
from demon_client.terminal.choosing import list_key
from demon_client.terminal.commentary import spoken
from demon_client.terminal.desk import Desk, Errand
from demon_client.terminal.dialogs import Entry
from demon_client.terminal.hosting import asking, set_up_table
from demon_client.terminal.sheet import sheet_lines
from demon_client.terminal.solo import solo_entries
from demon_client.terminal.standings import standings_lines
from demon_client.terminal.words import is_host, may_sit, plain
from demon_protocol import limits
from demon_protocol.requests import Join, Prefer, React, Vote

#: The room for earlier chat above the line that is being typed, allowing for ragged ends.
_CHAT_ROWS: Final = 14
_CHAT_WIDTH: Final = 64

_PILE_KEYS: Final = {
    "space": "Turn the stock.",
    "r w 1-0": "Play from the reserve, the waste or a column. A card goes to a",
    "": "foundation if it can; with a choice, press the column's key.",
    "m": "Pick up the next pile's card, and choose its place yourself.",
    "↑ ↓": "Take more or less of the column that you have picked up.",
    "enter": "Put the card that you have picked up on a foundation.",
    "mouse": "Click to play. Drag, or right-click, to choose.",
}
_KEYS: Final = {
    "solo": {
        **_PILE_KEYS,
        "h": "A hint. The menu has the coach's other help.",
        "z y": "Undo and redo.",
        "n": "A new deal.",
        "e": "Play out a game that is plainly won.",
        "p": "Pause.",
    },
    "race": {
        **_PILE_KEYS,
        "c": "Call, once your reserve is empty.",
        "v": "Vote when everyone is stuck.",
        "/": "Chat.",
        "p": "Pause, as the host of a private table.",
    },
}


async def open_menu(desk: Desk) -> None:
    view = desk.client.view
    entries = solo_entries(desk) if "solo" in view else _race_entries(desk)
    entries += [
        Entry("?", "Keys and rules", show_help),
        Entry("l", "Leave the table", _leave),
        Entry("q", "Quit", quit_game, "your place is kept"),
    ]
    await desk.choose_errand(view["table"]["title"], entries)


async def quit_game(desk: Desk) -> None:
    desk.exit()


async def show_help(desk: Desk) -> None:
    view = desk.client.view
    table = view["table"]
    in_fans = any("r1" in layout["piles"] for layout in view["layouts"].values())
    meanings = _KEYS[table["kind"]] | ({"a s d f": "Play from that fan."} if in_fans else {})
    lines = [
        Content.assemble((f"{keys:<9}", f"bold {palette.BRASS}"), meaning)
        for keys, meaning in meanings.items()
    ]
    if table["house_rules"]:
        heading = plain("House rules", f"bold {palette.BRASS}")
        lines += [Content(), heading, *map(plain, table["house_rules"])]
    page = await desk.client.describe(table["game"], table["rules"])
    for section in page["sections"]:
        heading = plain(section["heading"], f"bold {palette.BRASS}")
        lines += [Content(), heading, plain(" ".join(section["sentences"]))]
    await desk.read(f"How to play {page['title']}", lines)


async def show_sheet(desk: Desk) -> None:
    if party := desk.tournament:
        await desk.read(f"Standings of {party['name']}", standings_lines(party))
    else:
        await desk.read("Score sheet", sheet_lines(desk.client.view))


async def take_seat(desk: Desk) -> None:
    await desk.client.request(Join(code=desk.client.view["table"]["code"]))
    if "you" not in desk.client.view and desk.client.view["table"]["locked"]:
        desk.tell("The table is locked, so you can only watch.")


async def chat(desk: Desk) -> None:
    recent = [spoken(said) for said in desk.talk]
    while sum(1 + cell_len(line) // _CHAT_WIDTH for line in recent) > _CHAT_ROWS:
        del recent[0]
    if text := await desk.ask("Say", *recent, max_length=limits.MAX_CHAT_LENGTH):
        await desk.client.chat(text)


async def vote(desk: Desk) -> None:
    choices: list[tuple[str, str, Literal["shift", "end"] | None]] = [
        ("s", "Shift the stocks by one card", "shift"),
        ("e", "End the round as it stands", "end"),
        ("n", "No vote", None),
    ]
    entries = [
        Entry(key, label, asking(Vote(round=desk.client.round, choice=choice)))
        for key, label, choice in choices
    ]
    await desk.choose_errand("Stuck?", entries, "Everyone who is still playing must agree.")


async def choose_name(desk: Desk) -> None:
    note = f"Press enter alone to be {desk.client.name}."
    if name := await desk.ask("Your name", note, max_length=limits.MAX_NAME_LENGTH):
        await desk.client.rename(name)


def _race_entries(desk: Desk) -> list[Entry[Errand]]:
    view = desk.client.view
    entries: list[Entry[Errand]] = [
        Entry("t", "Score sheet", show_sheet),
        Entry("e", "React", _react),
        Entry("m", "Unmute the chat" if desk.muted else "Mute the chat", _toggle_mute),
        Entry("n", "Your name", choose_name, desk.client.name),
    ]
    if "you" in view:
        auto_call = view["you"]["auto_call"]
        toggle = asking(Prefer(auto_call=not auto_call))
        entries.append(Entry("a", "Call for me", toggle, "on" if auto_call else "off"))
    elif may_sit(view):
        entries.append(Entry("j", "Take a seat", take_seat))
    if is_host(view):
        entries.append(Entry("o", "Set up the table", set_up_table))
    return entries


async def _react(desk: Desk) -> None:
    entries = [
        Entry(list_key(position), emoji, asking(React(emoji=emoji)))
        for position, emoji in enumerate(get_args(React.model_fields["emoji"].annotation))
    ]
    await desk.choose_errand("React", entries)


async def _toggle_mute(desk: Desk) -> None:
    desk.muted = not desk.muted
    desk.talk.clear()


async def _leave(desk: Desk) -> None:
    view = desk.client.view
    in_match = "solo" not in view and "you" in view and view["table"]["phase"] != "finished"
    rated = view["table"].get("rated")
    notes = ["This match is rated, so leaving counts as a loss."] if rated else []
    question = "Leave in the middle of a match?"
    if not (in_match and "round" in view) or await desk.confirm(question, *notes):
        await desk.leave()
