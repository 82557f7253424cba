"""A club's matches and seasons, as they are kept. They name members only by number.

Matches are numbered from 0 in the order of their counting. Each full page of them is a document
that never changes, and the ledger holds the rest.
"""

from dataclasses import dataclass, field
from typing import Final, NamedTuple

from demon_server.features.clubs.model.state import NumberKey

#: Counting a match rewrites up to this many, and a full season is read as fifty pages.
PAGE_MATCHES: Final = 100
#: In place of the number of a player who was erased before their match was counted.
NOBODY: Final = 0


class Line(NamedTuple):
    """One player in a match."""

    #: `None` for a bot, which is named after its seat.
    member: int | None
    seat: str
    team: str
    place: int
    total: int
    #: `None` if the match does not count for them.
    points: int | None = None
    best_score: int | None = None
    quickest_out_ms: int | None = None


class Match(NamedTuple):
    id: str
    at: int
    game: str
    rounds: int
    tournament: bool
    #: Best first.
    lines: tuple[Line, ...]


@dataclass(slots=True)
class Page:
    matches: list[Match] = field(default_factory=list)


class Closing(NamedTuple):
    """How a season ended, so that no later change of members alters its standings."""

    at: int
    champions: tuple[int, ...]
    #: How many of the club's merges there had been, and who had played and was no longer in it.
    merges: int
    gone: tuple[int, ...]


@dataclass(slots=True)
class Season:
    #: The number of its first match, and how many it has.
    first: int = 0
    count: int = 0
    name: str | None = None
    closing: Closing | None = None


class Form(NamedTuple):
    """A member's points a round, for the handicap, and when the match ended that last showed it."""

    at: int
    value: float


@dataclass(slots=True)
class Ledger:
    #: The last is open.
    seasons: list[Season] = field(default_factory=lambda: [Season()])
    #: For each full page, the latest date in it.
    pages: list[int] = field(default_factory=list)
    recent: list[Match] = field(default_factory=list)
    #: Every member who is in a match, with their form if that is known.
    played: dict[NumberKey, Form | None] = field(default_factory=dict)

    @property
    def count(self) -> int:
        return len(self.pages) * PAGE_MATCHES + len(self.recent)
