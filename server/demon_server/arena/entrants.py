"""The bots that a command names, and the speed at which each plays."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Final, NamedTuple, get_args

from demon_protocol.limits import DEFAULT_BOT_LEVEL, MAX_BOT_LEVEL, MAX_STYLED_LEVEL
from demon_protocol.refusal import Refusal
from demon_protocol.views import BotStyle
from demon_server.bots.levels import LEVELS, ability

_STYLES: Final[dict[str, BotStyle]] = {style: style for style in get_args(BotStyle)}


class BotFile(NamedTuple):
    #: Absolute, since a bot may change the working folder.
    path: Path
    #: The function or class to use, if it does not have the usual name.
    attribute: str


class Entrant(NamedTuple):
    """A bot file, or else one of our levels."""

    name: str
    file: BotFile | None = None
    level: int = DEFAULT_BOT_LEVEL
    style: BotStyle = "plain"
    pace_ms: int = 0
    reaction_ms: int = 0

    @property
    def is_usual(self) -> bool:
        """It is a level at its own speed, which a table plays by itself."""
        own = ability(self.level, self.style)
        return not self.file and (self.pace_ms, self.reaction_ms) == (own.pace_ms, own.reaction_ms)


def read_entrants(
    words: Sequence[str], pace_ms: int | None, reaction_ms: int | None
) -> list[Entrant]:
    """By default a file is as quick as the highest level, so that only their skill differs."""
    entrants = [*map(_read_entrant, words)]
    highest = max((each.level for each in entrants if not each.file), default=DEFAULT_BOT_LEVEL)
    timed = []
    for entrant in entrants:
        usual = ability(highest if entrant.file else entrant.level, entrant.style)
        pace = pace_ms or usual.pace_ms
        reaction = min(usual.reaction_ms, pace) if reaction_ms is None else reaction_ms
        if reaction > pace:
            raise Refusal(
                "bad_rules", f"--reaction cannot be more than the pace, which is {pace} ms."
            )
        timed.append(entrant._replace(pace_ms=pace, reaction_ms=reaction))
    return timed


def _read_entrant(word: str) -> Entrant:
    if found := re.fullmatch(r"([0-9]{1,9})(?:-([a-z]+))?", word.strip().lower()):
        return _read_level(int(found[1]), found[2] or "plain")
    path, _, attribute = word.rpartition(":")
    if not (path and attribute.isidentifier()):
        path, attribute = word, ""
    if not Path(path).is_file():
        raise Refusal(
            "bad_rules",
            f"There is no file {path!r}. "
            f"A bot is a Python file, or a level from 1 to {MAX_BOT_LEVEL}.",
        )
    return Entrant(word, BotFile(Path(path).resolve(), attribute))


def _read_level(level: int, style: str) -> Entrant:
    if level not in LEVELS:
        raise Refusal("bad_rules", f"The levels are 1 to {MAX_BOT_LEVEL}, not {level}.")
    if style not in _STYLES:
        raise Refusal("bad_rules", f"The styles are {', '.join(_STYLES)}, not {style}.")
    if style == "plain":
        return Entrant(f"level {level}", level=level)
    if level > MAX_STYLED_LEVEL:
        raise Refusal("bad_rules", f"Only a bot of level 1 to {MAX_STYLED_LEVEL} has a style.")
    return Entrant(f"level {level}-{style}", level=level, style=_STYLES[style])
