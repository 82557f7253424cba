"""Points in a race, and dollars under casino scoring."""

from collections.abc import Mapping
from typing import Final

from demon_server.rules.catalogue import CATALOGUE
from demon_server.rules.game import Game

CASINO_PAYS_A_CARD: Final = 5
#: With this many seats, a round's mean score is near 0, and a target takes dozens of rounds.
LARGE_TABLE_SEATS: Final = 6
LARGE_TABLE_ROUNDS: Final = 8
#: Twice what the highest target takes. Every view and snapshot holds the whole score sheet, so a
#: match in which nobody scores must not go on for ever.
MAX_ROUNDS: Final = 200


def bonus(game: Game, *, kings: int, went_out: bool) -> int:
    return kings * game.king_bonus + went_out * game.out_bonus


def points(game: Game, *, founded: int, left: int, bonus: int) -> int:
    return founded - left * game.penalty + bonus


def set_rounds(game: Game, seats: int) -> int | None:
    """How many rounds a match of this many seats has, or `None` if it is played to the target.

    Whoever has chosen a target of their own means to play to it.
    """
    if game.rounds != "auto":
        return None if game.rounds == "target" else game.rounds
    is_standard = game.target == CATALOGUE[game.name].game.target
    return LARGE_TABLE_ROUNDS if seats >= LARGE_TABLE_SEATS and is_standard else None


def winner(game: Game, totals: Mapping[str, int], rounds_played: int) -> str | None:
    """The team that has won the match, if it is over. A tie for first plays on."""
    best = max(totals.values())
    over = rounds_played >= game.rounds if isinstance(game.rounds, int) else best >= game.target
    leaders = [team for team, total in totals.items() if total == best]
    return leaders[0] if (over and len(leaders) == 1) or rounds_played >= MAX_ROUNDS else None


def winnings(game: Game, founded: int) -> int | None:
    """What a solo game pays less what it cost, if it is played under casino scoring."""
    if game.casino == "off":
        return None
    return founded * CASINO_PAYS_A_CARD - game.packs * game.casino
