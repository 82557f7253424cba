"""The flow that shows a game's keys and rules."""

from typing import Final

from textual.content import Content

from demon_client.terminal import palette
from demon_client.terminal.context import AppContext
from demon_client.terminal.dialogs import DIALOG_ROOM
from demon_client.terminal.text import plain, wrapped
from demon_client.terminal.words import say, t
from demon_protocol.phrase import Phrase, Text
from demon_protocol.results import Section

_PILE_KEYS: Final[dict[Text, Phrase]] = {
    Phrase("terminal-key-space"): Phrase("terminal-help-turn"),
    "r w 1-0": Phrase("terminal-help-piles"),
    "m": Phrase("terminal-help-pick-up"),
    "↑ ↓": Phrase("terminal-help-depth"),
    Phrase("terminal-key-enter"): Phrase("terminal-help-found"),
    Phrase("terminal-help-mouse"): Phrase("terminal-help-click"),
}
_KEYS: Final[dict[str, dict[Text, Phrase]]] = {
    "solo": {
        "h": Phrase("terminal-help-hint"),
        "z y": Phrase("terminal-help-undo"),
        "n": Phrase("terminal-help-new-deal"),
        "e": Phrase("terminal-help-finish"),
        "p": Phrase("terminal-help-pause"),
    },
    "race": {
        "c": Phrase("terminal-help-call"),
        "v": Phrase("terminal-help-vote"),
        "/": Phrase("terminal-help-chat"),
        "p": Phrase("terminal-help-host-pause"),
    },
}


async def show_help(context: AppContext) -> None:
    view = context.client.view
    table = view["table"]
    in_fans = any("r1" in layout["piles"] for layout in view["layouts"].values())
    meanings = _PILE_KEYS | _KEYS[table["kind"]]
    if in_fans:
        meanings["a s d f"] = Phrase("terminal-help-fan")
    width = max(len(say(keys)) for keys in meanings) + 2
    lines = [
        Content.assemble((("" if row else say(keys)).ljust(width), f"bold {palette.BRASS}"), line)
        for keys, meaning in meanings.items()
        for row, line in enumerate(wrapped(say(meaning), DIALOG_ROOM - width))
    ]
    if table["house_rules"]:
        heading = plain(t("setup-house-rules"), f"bold {palette.BRASS}")
        lines += [Content(), heading, *map(plain, table["house_rules"])]
    page = await context.client.describe(table["game"], table["rules"])
    title = t("board-help-title", title=page["title"])
    await context.read(title, lines + section_lines(page["sections"]))


def section_lines(sections: list[Section]) -> list[Content]:
    """Each section begins with an empty line."""
    lines = []
    for section in sections:
        heading = plain(section["heading"], f"bold {palette.BRASS}")
        lines += [Content(), heading, plain(" ".join(section["sentences"]))]
    return lines
