"""Who runs a club once its organisers have gone.

It goes by seniority, which a stranger who has found the link cannot have while anyone else comes.
"""

from collections.abc import Container
from typing import Final

from demon_protocol.phrase import Phrase
from demon_protocol.refusal import Refusal
from demon_server.features.clubs.model.state import DAY_MS, Club, Member

#: Longer than most holidays.
ABSENCE_MS: Final = 30 * DAY_MS
#: Longer than a club's summer break. A member keeps their precedence for this long, and one whom
#: no organiser can have seen must wait as long.
BREAK_MS: Final = 90 * DAY_MS


def organisers(club: Club) -> list[Member]:
    return [member for member in club.active.values() if member.organiser]


def by_seniority(club: Club) -> list[int]:
    return sorted(club.active, key=lambda number: (club.members[number].joined_at, number))


def heir(club: Club, here: Container[str], now: int) -> int | None:
    """The member who may step in, if no organiser has been for a long time."""
    visits = [now if each.player in here else each.seen_at for each in organisers(club)]
    # A visit may have been up to a day after the one that was noted.
    if not visits or now - (max(visits) + DAY_MS) < ABSENCE_MS:
        return None
    number = _senior_regular(club, now)
    if number is None:
        return None
    joined_at = club.members[number].joined_at
    return number if joined_at <= max(visits) + DAY_MS or now - joined_at >= BREAK_MS else None


def step_in(club: Club, player: str, here: Container[str], now: int) -> None:
    """The organisers stay, in case they come back."""
    number = club.active_number_of(player)
    if number and club.members[number].organiser:
        return
    if number is None or number != heir(club, here, now):
        raise Refusal("not_host", Phrase("club-not-heir", days=ABSENCE_MS // DAY_MS))
    club.members[number].organiser = True


def next_organiser(club: Club, now: int) -> int:
    """For a club that has members and no organiser."""
    return _senior_regular(club, now) or by_seniority(club)[0]


def _senior_regular(club: Club, now: int) -> int | None:
    for number in by_seniority(club):
        member = club.members[number]
        if not member.organiser and now - member.seen_at < BREAK_MS:
            return number
    return None
