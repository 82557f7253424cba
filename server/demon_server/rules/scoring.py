"""Points in a race, and dollars under casino scoring."""

from collections.abc import Mapping
from typing import Final

from demon_server.rules.game import Game

CASINO_PAYS_A_CARD: Final = 5
#: The automatic handicap keeps a reserve within these sizes.
HANDICAP_RESERVES: Final = range(5, 21)
#: Twice what the highest target takes. Every view and snapshot holds the whole score sheet, so a
#: match in which nobody scores must not go on for ever.
MAX_ROUNDS: Final = 200


def bonus(game: Game, *, kings: int, went_out: bool) -> int:
    return kings * game.king_bonus + went_out * game.out_bonus


def points(game: Game, *, founded: int, left: int, bonus: int) -> int:
    return founded - left * game.penalty + bonus


def winner(game: Game, totals: Mapping[str, int], rounds_played: int) -> str | None:
    """The team that has won the match, if it is over. A tie for first plays on."""
    best = max(totals.values())
    over = best >= game.target if game.rounds == "target" else rounds_played >= game.rounds
    leaders = [team for team, total in totals.items() if total == best]
    return leaders[0] if (over and len(leaders) == 1) or rounds_played >= MAX_ROUNDS else None


def handicapped(reserve: int, score: int, top_score: int) -> int:
    """A team's next reserve under the automatic handicap. One set by hand may start outside it."""
    wanted = reserve + (score == top_score) - (score < 0)
    return max(min(reserve, HANDICAP_RESERVES[0]), min(wanted, max(reserve, HANDICAP_RESERVES[-1])))


def winnings(game: Game, founded: int) -> int | None:
    """What a solo game pays less what it cost, if it is played under casino scoring."""
    if game.casino == "off":
        return None
    return founded * CASINO_PAYS_A_CARD - game.packs * game.casino
