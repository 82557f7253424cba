"""Deals that are known to be winnable, from the lists that ship with the game. Needs no numba."""

import json
import random
from dataclasses import replace
from datetime import date
from functools import cache
from pathlib import Path
from typing import Any, Final, Literal, TypeAlias, TypedDict, get_args

from demon_protocol.phrase import Phrase
from demon_protocol.refusal import Refusal
from demon_server.rules.catalogue import CATALOGUE
from demon_server.rules.game import Game

Difficulty: TypeAlias = Literal["easy", "medium", "hard"]
DIFFICULTIES: Final[tuple[Difficulty, ...]] = get_args(Difficulty)

#: A file for each game, which `racing-demon winnable` writes.
LISTS: Final = Path(__file__).with_name("winnable_deals")
#: Each game's daily deals. A game's list is written once and never again, since which deals the
#: search wins soonest changes with the search, and a day's deal must not.
DAILY_LISTS: Final = Path(__file__).with_name("daily_deals")


class Grade(TypedDict):
    #: The share of games on these deals that a casual player wins, and its mean of cards founded.
    casual_wins: float
    casual_founded: float
    numbers: list[int]


def has_list(game: Game) -> bool:
    """Whether the game has a list: a solo game's standard rules do, with any casino scoring."""
    return game.kind == "solo" and replace(game, casino="off") == CATALOGUE[game.name].game


def grades(game: Game) -> dict[Difficulty, Grade]:
    listed: dict[Difficulty, Grade] = _read(LISTS, game)
    return listed


def winnable_number(game: Game, difficulty: Difficulty | None, rng: random.Random) -> int:
    """A random winnable deal of this difficulty, or of any if none is given."""
    return rng.choice(grades(game)[difficulty or rng.choice(DIFFICULTIES)]["numbers"])


def daily_number(game: Game, day: date) -> int:
    """The day's deal, the same for everyone. None repeats until the whole list has been used."""
    numbers: list[int] = _read(DAILY_LISTS, game)
    return numbers[day.toordinal() % len(numbers)]


def _read(folder: Path, game: Game) -> Any:
    if not has_list(game):
        raise Refusal("bad_rules", Phrase("solo-standard-rules-only"))
    return _read_file(folder / f"{game.name}.json")


@cache
def _read_file(path: Path) -> Any:
    return json.loads(path.read_bytes())
