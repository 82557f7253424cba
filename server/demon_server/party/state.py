"""Everything that is kept about a party. It names players by id only."""

from dataclasses import dataclass, field
from typing import Final, Literal, NamedTuple

from demon_protocol.views import RuleValues

#: A phone that has slept for less than about one round is still dealt in.
DOZE_MS: Final = 5 * 60_000
#: Several rounds of the most tables, for a phone that wakes and asks for its old one.
_REMEMBERED_TABLES: Final = 500


@dataclass(slots=True)
class Guest:
    number: int
    away_since: int | None = None
    #: They went on purpose. Their points wait for them.
    left: bool = False

    def expected(self, now: int) -> bool:
        return not self.left and (self.away_since is None or now - self.away_since < DOZE_MS)


class Plan(NamedTuple):
    """What the host has chosen."""

    game: str
    rules: RuleValues
    rounds: int
    finals: int
    table_size: int
    round_ms: int
    break_ms: int


class Result(NamedTuple):
    """One player's round: the points for their place at the table, and the score that earned it."""

    points: int
    score: int


@dataclass(slots=True)
class Tournament:
    plan: Plan
    ends_at: int
    phase: Literal["break", "playing", "finished"] = "break"
    held: bool = False
    #: Each scored round, the final's too, by player.
    results: list[dict[str, Result]] = field(default_factory=list)
    finalists: list[str] = field(default_factory=list)

    @property
    def round(self) -> int:
        return len(self.results) + (self.phase != "finished")

    def has_played(self, player: str) -> bool:
        return any(player in results for results in self.results)


@dataclass(slots=True)
class Party:
    changed_at: int = 0
    #: By player, in the order of their arrival.
    guests: dict[str, Guest] = field(default_factory=dict)
    arrivals: int = 0
    removed: list[str] = field(default_factory=list)
    #: The codes of the tables in use, and of those before them.
    tables: list[str] = field(default_factory=list)
    old_tables: list[str] = field(default_factory=list)
    tournament: Tournament | None = None

    @property
    def in_free_play(self) -> bool:
        """Which goes on until a tournament's first deal."""
        tournament = self.tournament
        return tournament is None or (tournament.phase == "break" and not tournament.results)

    def expected(self, now: int) -> list[str]:
        return [player for player, guest in self.guests.items() if guest.expected(now)]

    def change_tables(self, codes: list[str]) -> None:
        retired = [code for code in self.tables if code not in codes]
        self.old_tables = [*self.old_tables, *retired][-_REMEMBERED_TABLES:]
        self.tables = codes
