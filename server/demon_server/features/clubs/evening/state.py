"""What is kept about a club's evening. It names players by id only.

Its times are on the evening's own clock, which `clock.py` describes.
"""

from dataclasses import dataclass, field
from typing import Final, Literal, NamedTuple, TypeAlias

from demon_protocol.views import RuleValues
from demon_server.features.clubs.seasons.state import Match

Where: TypeAlias = Literal["page", "table"]

#: A phone that has slept for less than about one round is still dealt in.
DOZE_MS: Final = 5 * 60_000


@dataclass(slots=True)
class Guest:
    #: As a member of the club.
    number: int
    away_since: int | None = None
    #: They went on purpose. Their points wait for them.
    left: bool = False

    def expected(self, now: int) -> bool:
        return not self.left and (self.away_since is None or now - self.away_since < DOZE_MS)


class Plan(NamedTuple):
    """What an organiser has chosen."""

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
    #: They played or turned a card.
    played: bool = True


@dataclass(slots=True)
class Tournament:
    plan: Plan
    #: When the break ends or, during a round, when it ended.
    ends_at: int
    phase: Literal["break", "playing", "finished"] = "break"
    held: bool = False
    #: Each scored round, the final's too, by player.
    results: list[dict[str, Result]] = field(default_factory=list)
    finalists: list[str] = field(default_factory=list)
    #: The results of this round's tables that have finished.
    early_results: dict[str, Result] = field(default_factory=dict)
    #: An organiser has ended this round.
    cut_short: bool = False
    #: The free-play tables that were in mid-round as it was started, and still are.
    finishing: list[str] = field(default_factory=list)
    #: The guests who were not there as it was started, and have not been back.
    called: list[str] = field(default_factory=list)
    #: Since when every table in `finishing` has been paused.
    paused_since: int | None = None
    #: Once it is finished, who was in the standings as it ended.
    placed: list[str] = field(default_factory=list)
    #: It has finished, and too few took part for it to count in the season.
    too_few: bool = False

    @property
    def round(self) -> int:
        return len(self.results) + (self.phase != "finished")

    @property
    def is_counting_down(self) -> bool:
        return self.phase == "break" and not (self.held or self.finishing)

    def takes_part(self, player: str) -> bool:
        """Whether they have been dealt in, or still can be."""
        return not self.finalists or player in self.finalists or self.keeps_place(player)

    def keeps_place(self, player: str) -> bool:
        """Whether they stay in the standings, however long they are away."""
        if self.phase == "finished":
            return player in self.placed
        return any(player in results for results in self.results)


@dataclass(slots=True)
class Evening:
    #: When a guest was last there, on the store's clock, or 0 if none has come yet.
    attended_at: int = 0
    #: By player, in the order of their arrival.
    guests: dict[str, Guest] = field(default_factory=dict)
    #: By player, the numbers of guests who are members no longer.
    removed: dict[str, int] = field(default_factory=dict)
    #: The codes of the tables in use, and of those whose matches wait for a tournament to end.
    tables: list[str] = field(default_factory=list)
    shelved: list[str] = field(default_factory=list)
    tournament: Tournament | None = None
    #: The evening's time when it was stored.
    now: int = 0
    #: By node and player, who is connected.
    present: dict[str, dict[str, Where]] = field(default_factory=dict)
    #: The version of the club's document that it has been brought into line with.
    club_version: int = 0
    #: The club's game and rules at that version, and the tables that have yet to take them up.
    rules: tuple[str, RuleValues] | None = None
    outdated: list[str] = field(default_factory=list)
    #: One of its tables has an unfinished match.
    unfinished: bool = False
    #: Finished tournaments that may not be in the season yet.
    uncounted: list[Match] = field(default_factory=list)

    @property
    def came(self) -> dict[str, int]:
        """By player, the number of everyone who has sat down this evening."""
        return {player: guest.number for player, guest in self.guests.items()} | self.removed

    @property
    def finalists(self) -> list[str]:
        """Without any who have been removed since the final's last deal."""
        chosen = self.tournament.finalists if self.tournament else []
        return [player for player in chosen if player in self.guests]

    @property
    def in_free_play(self) -> bool:
        """Free play goes on until a tournament's first deal."""
        tournament = self.tournament
        return tournament is None or (tournament.phase == "break" and not tournament.results)

    def expected(self, now: int) -> list[str]:
        return [player for player, guest in self.guests.items() if guest.expected(now)]

    def listed(self, now: int) -> list[str]:
        """The guests who are expected, or who keep a place in the standings."""
        tournament = self.tournament
        return [
            player
            for player, guest in self.guests.items()
            if guest.expected(now) or (tournament and tournament.keeps_place(player))
        ]
