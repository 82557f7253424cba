"""The flow that shows a game's keys and rules."""

from typing import Final

from textual.content import Content

from demon_client.terminal import palette
from demon_client.terminal.context import AppContext
from demon_client.terminal.text import plain
from demon_protocol.results import Section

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


async def show_help(context: AppContext) -> None:
    view = context.client.view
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
    page = await context.client.describe(table["game"], table["rules"])
    await context.read(f"How to play {page['title']}", lines + section_lines(page["sections"]))


def section_lines(sections: list[Section]) -> list[Content]:
    """Each section begins with an empty line."""
    lines = []
    for section in sections:
        heading = plain(section["heading"], f"bold {palette.BRASS}")
        lines += [Content(), heading, plain(" ".join(section["sentences"]))]
    return lines
