"""The daily race: its days, which are in UTC, and its cards."""

from dataclasses import replace
from datetime import date, timedelta
from functools import partial
from typing import Final

from demon_protocol.limits import DEFAULT_BOT_LEVEL
from demon_server.features.challenges.secret import Secret
from demon_server.features.challenges.storage import Terms
from demon_server.rules.catalogue import CATALOGUE
from demon_server.rules.dealing import deal
from demon_server.rules.options import rule_values
from demon_server.settings import DAY_MS
from demon_server.table.race.set_deal import SetDeal

#: How long a day's board is kept after the day.
KEPT_DAYS: Final = 7
_GAME: Final = replace(CATALOGUE["nerts"].game, rounds=1)
#: With four players a round takes under two minutes, and is almost never stuck.
_SEATS: Final = ("1", "2", "3", "4")
_EPOCH: Final = date(1970, 1, 1)

#: All that a day's race has but its cards.
UNDEALT: Final = SetDeal(
    game_name=_GAME.name,
    rules=rule_values(_GAME),
    seat=_SEATS[0],
    teams={seat: seat for seat in _SEATS},
    bots=dict.fromkeys(_SEATS[1:], DEFAULT_BOT_LEVEL),
    layouts={},
)


def at(time_ms: int) -> Terms:
    days = time_ms // DAY_MS
    closes_at = (days + 1) * DAY_MS
    return Terms((_EPOCH + timedelta(days)).isoformat(), closes_at, closes_at + KEPT_DAYS * DAY_MS)


def before(terms: Terms) -> Terms:
    return at(terms.closes_at - 2 * DAY_MS)


def named(text: str) -> Terms | None:
    """The race of this date, if the text is one."""
    try:
        return at((date.fromisoformat(text) - _EPOCH).days * DAY_MS)
    except ValueError:
        return None


def cards_of(secret: Secret, day: str) -> SetDeal:
    """Each pack is sorted by a keyed hash, so no card says anything of another, or of tomorrow."""
    game = _GAME.for_teams(len(_SEATS))
    layouts = {
        team: deal(game, sorted(game.cards, key=partial(secret.number, "daily", day, team))).piles
        for team in _SEATS
    }
    return UNDEALT._replace(layouts=layouts)
