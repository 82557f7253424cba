"""The share of a game's deals that can be won, and the most cards that can be founded."""

import math
from dataclasses import dataclass
from statistics import NormalDist
from typing import Final, NamedTuple

from demon_server.rules.dealing import deal, numbered_deck
from demon_server.rules.game import Game
from demon_server.rules.scoring import CASINO_PAYS_A_CARD
from demon_server.solver.solving import solve

CONFIDENCE: Final = 0.95
_Z: Final = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
_USUAL_PRICE: Final = 52


class Outcome(NamedTuple):
    winnable: bool | None
    #: The most cards that can be founded is between these two, which are equal once it is proved.
    at_least: int
    at_most: int


def deal_outcome(
    game: Game, seconds: float, memory_mb: int, number: int, best_seconds: float | None = None
) -> Outcome:
    """Asks whether the deal can be won and, if it cannot, for its best, by default in as long."""
    position, cards = deal(game, numbered_deck(number, game.packs)), len(game.cards)
    verdict = solve(position, seconds, memory_mb)
    if verdict.winnable is not False:
        return Outcome(verdict.winnable, verdict.founded, cards)
    best = solve(position, best_seconds or seconds, memory_mb, most=True)
    founded = max(best.founded, verdict.founded)
    return Outcome(False, founded, founded if best.winnable is False else cards - 1)


@dataclass
class _Mean:
    count: int = 0
    total: int = 0
    squares: int = 0

    def add(self, value: int) -> None:
        self.count += 1
        self.total += value
        self.squares += value**2

    @property
    def value(self) -> float:
        return self.total / self.count

    @property
    def margin(self) -> float:
        if self.count < 2:
            return math.inf
        variance = (self.squares - self.total**2 / self.count) / (self.count - 1)
        return _Z * math.sqrt(variance / self.count)


class Odds:
    """A running tally. Each interval holds whichever way the undecided deals would fall."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.won = self.lost = self.undecided = 0
        #: Deals whose most cards are not known exactly.
        self.unproved = 0
        self._at_least, self._at_most = _Mean(), _Mean()

    def add(self, outcome: Outcome) -> None:
        self._at_least.add(outcome.at_least)
        self._at_most.add(outcome.at_most)
        self.unproved += outcome.at_least != outcome.at_most
        self.won += outcome.winnable is True
        self.lost += outcome.winnable is False
        self.undecided += outcome.winnable is None

    @property
    def deals(self) -> int:
        return self.won + self.lost + self.undecided

    @property
    def winnable(self) -> float:
        return self.won / self.deals

    @property
    def interval(self) -> tuple[float, float]:
        return wilson(self.won, self.deals)[0], wilson(self.won + self.undecided, self.deals)[1]

    @property
    def mean_founded(self) -> float:
        return self._at_least.value

    @property
    def founded_interval(self) -> tuple[float, float]:
        low, high = self._at_least, self._at_most
        return max(0, low.value - low.margin), min(len(self.game.cards), high.value + high.margin)

    @property
    def casino_edge(self) -> float:
        """The share of the stake that the house keeps. Below zero, the player gains."""
        price = _USUAL_PRICE if self.game.casino == "off" else self.game.casino
        return 1 - self.mean_founded * CASINO_PAYS_A_CARD / (price * self.game.packs)


def wilson(hits: int, trials: int) -> tuple[float, float]:
    """Wilson's score interval for a share."""
    centre = (hits + _Z**2 / 2) / (trials + _Z**2)
    margin = _Z * math.sqrt(hits * (trials - hits) / trials + _Z**2 / 4) / (trials + _Z**2)
    return max(0, centre - margin), min(1, centre + margin)
