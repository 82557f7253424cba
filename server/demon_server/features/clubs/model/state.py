"""What is kept about a club, but for its evening and its matches. Dates are the store's."""

from dataclasses import dataclass, field
from typing import Annotated, Final, NamedTuple, TypeAlias

from pydantic import PlainSerializer

from demon_protocol.party import PARTY_CODE
from demon_protocol.views import RuleValues

#: A member's number as the key of a map. Stored maps have text for their keys.
NumberKey: TypeAlias = Annotated[int, PlainSerializer(str)]

DAY_MS: Final = 24 * 3600 * 1000
#: Of a club's id, in the letters of a code. No two of a million clubs are likely to share one.
ID_LENGTH: Final = 12


class Offer(NamedTuple):
    """A one-time link to a member's place. Only a digest of its secret is kept."""

    digest: str
    expires_at: int
    #: The organiser who made it. A party's host need not be a member.
    by: int | None
    used: bool = False


@dataclass(slots=True)
class Member:
    player: str
    joined_at: int
    #: It is renewed once a day.
    seen_at: int
    organiser: bool = False
    left: bool = False
    removed: bool = False
    offer: Offer | None = None
    #: The players who had this place before, whose seats and results go with it.
    former: list[str] = field(default_factory=list)

    @property
    def active(self) -> bool:
        return not (self.left or self.removed)


@dataclass(slots=True)
class Club:
    #: It never changes, and opens nothing. Empty until the club is started.
    id: str = ""
    #: In its present link.
    code: str = ""
    name: str = ""
    game: str = "nerts"
    rules: RuleValues = field(default_factory=dict)
    started_at: int = 0
    closed: bool = False
    #: By number. Matches name members only by that, and no number is given out again.
    members: dict[NumberKey, Member] = field(default_factory=dict)
    arrivals: int = 0
    #: Pairs of a member who was merged into another, and that other, oldest first.
    merges: list[tuple[int, int]] = field(default_factory=list)
    #: The players, members or not, who may not chat at its tables, and who may not even watch.
    silenced: list[str] = field(default_factory=list)
    barred: list[str] = field(default_factory=list)

    @property
    def is_party(self) -> bool:
        return self.id == PARTY_CODE

    @property
    def active(self) -> dict[int, Member]:
        return {number: member for number, member in self.members.items() if member.active}

    def number_of(self, player: str) -> int | None:
        """Their number, even if they have left or been removed."""
        return next((n for n, member in self.members.items() if member.player == player), None)

    def active_number_of(self, player: str) -> int | None:
        number = self.number_of(player)
        return number if number and self.members[number].active else None

    def numbers(self) -> dict[str, int]:
        """By player, present or former, the member whose place they have or had."""
        return {p: n for n, each in self.members.items() for p in (*each.former, each.player)}

    def merged(self, count: int | None = None) -> dict[int, int]:
        """By number, the member that it has become through the first `count` merges, or all."""
        into: dict[int, int] = {}
        for gone, kept in reversed(self.merges[:count]):
            into[gone] = into.get(kept, kept)
        return into
