"""The arranged deal of a newcomer's first round."""

from dataclasses import replace
from random import Random
from typing import Final

from demon_protocol.cards import Card
from demon_server.rules.dealing import deal, shuffled
from demon_server.rules.game import Game
from demon_server.rules.options import configure
from demon_server.rules.position import Piles

GAME: Final = configure("nerts", {"rounds": 1})
BOT_LEVEL: Final = 1

# From the top: an Ace starts a foundation, the 8 builds on the 9, the two follows its Ace, the
# Queen needs the gap that the 5 leaves by moving onto the 6, and the last two needs the Ace that
# the first turn of the stock shows.
_RESERVE: Final = ["2D", "QC", "2H", "8H", "AH"]
_COLUMNS: Final = ["9S", "6D", "KS", "5C"]
_FIRST_TURN: Final = ["JS", "3C", "AD"]
#: These lie at the bottom of the bot's reserve, so that it cannot take the learner's places.
_BURIED: Final = ["2D", "2H", "AD"]


def layouts(game: Game, rng: Random) -> list[Piles]:
    """The learner's, and the bot's."""
    learner = _starting_with([*_RESERVE, *_COLUMNS, *_FIRST_TURN], game, rng)
    return [
        deal(replace(game, reserve=len(_RESERVE)), learner).piles,
        deal(game, _starting_with(_BURIED, game, rng)).piles,
    ]


def _starting_with(first: list[Card], game: Game, rng: Random) -> list[Card]:
    return first + [card for card in shuffled(game, rng) if card not in first]
