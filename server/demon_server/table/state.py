"""Everything that a table's log adds up to. Only `apply` changes it."""

from dataclasses import dataclass, field
from hashlib import blake2b
from typing import Final, Literal, NamedTuple, final

from demon_protocol.cards import Card
from demon_protocol.views import (
    AttemptKind,
    BotStyle,
    Figures,
    Phase,
    RuleValues,
    RulingKind,
    SheetRow,
    Winnable,
)
from demon_server.rules.game import Game
from demon_server.rules.position import Cards, Piles, Position
from demon_server.table.undo import Undoable
from demon_server.value import Stored, Value, restore_annotations

#: An evening of twelve fast players is a third of this. Solo logs are trimmed instead.
MAX_RACE_COMMITS: Final = 1_000_000


@final
class CommandId(Value):
    """Names one command of one client instance."""

    __slots__ = ("instance", "n")

    def __init__(self, instance: str, n: int) -> None:
        self.instance, self.n = instance, n

    def fields(self) -> tuple[object, ...]:
        return self.instance, self.n


@final
class Receipt(Value):
    """An instance's highest answered number. Bit i of `accepted` is for `highest - i`."""

    __slots__ = ("accepted", "highest")

    def __init__(self, highest: int, accepted: int) -> None:
        self.highest, self.accepted = highest, accepted

    def fields(self) -> tuple[object, ...]:
        return self.highest, self.accepted


@dataclass(slots=True)
class Seat(Stored):
    team: str
    #: `None` for a bot's own seat.
    player: str | None
    #: The level of the bot that plays here, whether in its own seat or as a stand-in.
    bot: int | None = None
    #: The nodes through which the player is connected.
    nodes: tuple[str, ...] = ()
    left: bool = False
    ready: bool = False
    auto_call: bool = False
    auto_found: bool = False
    round_trip_ms: int = 0
    vote: Literal["shift", "end"] | None = None
    #: When the player last sent a command, came or went, or began a round.
    active_at: int = 0
    #: As `active_at`, but a new round does not renew it.
    heard_at: int = 0
    bot_due_at: int = 0
    receipts: dict[str, Receipt] = field(default_factory=dict)
    #: Away, or silent in a round, for so long that the others no longer wait for them.
    idle: bool = False
    #: Told that they are about to forfeit a rated match.
    warned: bool = False
    #: They were away at the last deal, and have not been back since.
    sat_out: bool = False
    #: From earlier matches, in points a round.
    form: float | None = None
    #: A client that calls itself a program has sat here.
    program: bool = False
    #: At a refereed table: the least round trip that was confirmed for any of its connections.
    confirmed_ms: int | None = None
    #: The referee's count of its quick reactions, and the pile from which the latest came.
    marks: int = 0
    marked_pile: str = ""
    #: The referee has taken it for a script, and the operator has been told of that.
    scripted: bool = False
    reported: bool = False
    #: Of any bot that plays here.
    style: BotStyle = "plain"

    @property
    def present(self) -> bool:
        return bool(self.nodes) and not self.left


class Visit(NamedTuple):
    """Someone who has been at the table, and so is no newcomer to it."""

    #: The number of the commit that first let them in.
    since: int
    #: They have had a seat, and not only watched.
    seated: bool


class Claim(NamedTuple):
    """A foundation play that waits, in case a slower connection brings an earlier one."""

    seat: str
    card: Card
    source: str
    #: Its arrival less its credit.
    rank_at: int
    deadline_at: int
    command_id: CommandId | None


@final
class RecentPlay(Value):
    """A play that scored, remembered for as long as a rival's could have been meant before it."""

    __slots__ = ("finished_pile", "founded", "from_reserve", "rank_at", "seat")

    def __init__(
        self, seat: str, rank_at: int, founded: Card | None, finished_pile: bool, from_reserve: int
    ) -> None:
        self.seat, self.rank_at, self.founded = seat, rank_at, founded
        self.finished_pile, self.from_reserve = finished_pile, from_reserve

    def fields(self) -> tuple[object, ...]:
        return self.seat, self.rank_at, self.founded, self.finished_pile, self.from_reserve


class Out(NamedTuple):
    """The team that has gone out. The round closes once no slower play could rank before that."""

    team: str
    rank_at: int
    closes_at: int


@dataclass(slots=True)
class Round(Stored):
    id: int
    #: As dealt to this many teams.
    game: Game
    #: For bots' choices, so that every node computes the same ones.
    seed: int
    layouts: dict[str, Piles]
    foundations: tuple[Cards, ...]
    #: The team behind each founded card, and when each pile's top card landed.
    owners: list[list[str]]
    landed_at: list[int]
    recycles: dict[str, int]
    figures: dict[str, Figures]
    starts_at: int
    #: Time played before the last pause.
    earlier_ms: int = 0
    progress_at: dict[str, int] = field(default_factory=dict)
    #: When each team's piles last changed, since a bot needs time to notice its partner's move.
    touched_at: dict[str, dict[str, int]] = field(default_factory=dict)
    checked_at: int = 0
    shifted_at: int = 0
    shifts: int = 0
    claims: list[Claim] = field(default_factory=list)
    recent: list[RecentPlay] = field(default_factory=list)
    out: Out | None = None
    #: By team, under the automatic handicap.
    allowances: dict[str, int] = field(default_factory=dict)
    #: The host has struck it out.
    void: bool = False

    def position(self, team: str) -> Position:
        return Position(self.game, self.layouts[team], self.foundations, self.recycles[team])

    def founded(self, team: str) -> int:
        return self.position(team).cards_gone


class Attempt(NamedTuple):
    """Why a table's one round has set cards."""

    kind: AttemptKind
    #: The id of the challenge or the daily race whose cards they are, if any.
    challenge: str = ""

    @property
    def counts(self) -> bool:
        return self.kind != "practice"


class Origin(NamedTuple):
    """Where a solo game's cards came from."""

    deck: Cards
    number: str | None = None
    daily: str | None = None
    winnable: Winnable | None = None
    #: The player's own house rules, for their next deal, if this one came with rules of its own.
    own_rules: RuleValues | None = None

    @property
    def digest(self) -> str:
        return blake2b("".join(self.deck).encode(), digest_size=8).hexdigest()


class Restart(NamedTuple):
    """What a restart took back, so that one redo can restore it."""

    undoables: int
    time_ms: int


@dataclass(slots=True)
class Patience(Stored):
    """What a solo game has beyond a round."""

    origin: Origin
    done: list[Undoable] = field(default_factory=list)
    undone: list[Undoable] = field(default_factory=list)
    move_count: int = 0
    #: The player has made a move, so giving the game up is a loss.
    started: bool = False
    assisted: bool = False
    elapsed_ms: int = 0
    running_since: int | None = None
    #: False for a game from a record or of cards seen before, and once the win has been shown.
    counts: bool = True
    #: Until the next move.
    restart: Restart | None = None
    #: Digests of its latest exports, by which it knows one that is imported again.
    exports: list[str] = field(default_factory=list)

    @property
    def seen(self) -> bool:
        """The player knows more of these cards than the deal shows."""
        return self.started or self.assisted

    def time_ms(self, now: int) -> int:
        return self.elapsed_ms + (0 if self.running_since is None else now - self.running_since)


class SoloResult(NamedTuple):
    id: str
    player: str
    game: str
    won: bool
    assisted: bool
    founded: int
    time_ms: int
    winnings: int
    #: Casino scoring changes no move, so it is standard too.
    standard_rules: bool = True
    #: The date, which format 1 did not store.
    ended_at: int = 0
    moves: int = 0
    deal: str | None = None
    daily: str | None = None
    #: It ended because the coach showed the win.
    shown: bool = False


class Finisher(NamedTuple):
    """One seat's place in a match: its player, its team and the team's total."""

    player: str | None
    team: str
    total: int
    left: bool
    #: Format 1 did not store it.
    seat: str = ""
    #: In a result, the form to start their next match from. Partners and the undealt have none.
    form: float | None = None
    #: The referee took it for a script.
    scripted: bool = False


class Ruling(NamedTuple):
    """Something that a host did to a match."""

    kind: RulingKind
    #: The host.
    player: str | None
    seat: str
    #: The number in the match of the round that was voided, or else of the last one scored.
    number: int
    #: A voided round's id, a reserve's size, or 1 for an option that was turned on.
    value: int
    #: Whose reserve was set.
    for_player: str | None
    for_seat: str


class MatchRecord(NamedTuple):
    """The rules and the players of a finished match, kept apart from later changes to the table."""

    game: Game
    finishers: tuple[Finisher, ...]


class Tally(NamedTuple):
    """One team's rounds in a match."""

    team: str
    #: How many it was dealt into.
    rounds: int
    #: Before any allowance.
    best_score: int
    #: The shortest round in which it went out.
    quickest_out_ms: int | None
    #: How much of its total the automatic handicap gave it.
    allowance: int


class MatchResult(NamedTuple):
    id: str
    game: str
    standard_rules: bool
    ended_at: int
    rounds: int
    winner: str
    finishers: tuple[Finisher, ...]
    rated: bool = False
    #: Of the rounds that counted. Format 1 did not store them, and voided none.
    round_ids: tuple[int, ...] = ()
    #: The host ended it as it stood.
    ended_early: bool = False
    tallies: tuple[Tally, ...] = ()
    attempt: AttemptKind | None = None


@dataclass(slots=True)
class Table(Stored):
    #: Empty until the table is opened.
    code: str = ""
    opened_at: int = 0
    game: Game = field(default_factory=lambda: Game("canfield"))
    public: bool = False
    locked: bool = False
    lesson: bool = False
    closed: bool = False
    rated: bool = False
    #: Who starts the rounds of a table that has no host and takes no newcomers.
    directed_by: Literal["server", "players"] | None = None
    #: The table's time at the last commit, and how many there have been.
    now: int = 0
    commits: int = 0
    phase: Phase = "lobby"
    #: In the order of their arrival.
    seats: dict[str, Seat] = field(default_factory=dict)
    removed: list[str] = field(default_factory=list)
    #: By node.
    spectators: dict[str, int] = field(default_factory=dict)
    #: By team, where a handicap has set it.
    reserves: dict[str, int] = field(default_factory=dict)
    totals: dict[str, int] = field(default_factory=dict)
    sheet: list[SheetRow] = field(default_factory=list)
    winner: str | None = None
    rounds_dealt: int = 0
    round: Round | None = None
    patience: Patience | None = None
    #: Results that no node has yet carried to the players' profiles.
    unfiled_solos: list[SoloResult] = field(default_factory=list)
    unfiled_matches: list[MatchResult] = field(default_factory=list)
    #: How far the table's clock is behind the store's, and how long it has stood still in all.
    behind_ms: int = 0
    stopped_ms: int = 0
    #: The first player to have had a seat.
    founder: str | None = None
    #: By player, oldest first.
    visits: dict[str, Visit] = field(default_factory=dict)
    #: Who may come is decided elsewhere, as at a party, and not by the table's host.
    supervised: bool = False
    #: From the end of a match until the next deal.
    record: MatchRecord | None = None
    #: Digests of the latest solo deals whose cards the player has played or been shown.
    seen_deals: list[str] = field(default_factory=list)
    #: The players whom the host has stopped from chatting.
    silenced: list[str] = field(default_factory=list)
    #: By node, the players who are watching.
    watchers: dict[str, list[str]] = field(default_factory=dict)
    #: The length of this match, if the table's size set one.
    set_rounds: int | None = None
    #: From the host's adjourning a match until its next deal. The phase is `scored` meanwhile.
    adjourned: bool = False
    rulings: list[Ruling] = field(default_factory=list)
    #: The id of the club whose table it is.
    club: str = ""
    #: Its people are held to what hands can do, and get only the credit that evidence supports.
    refereed: bool = False
    #: When its clock last ran on after standing still.
    clock_set_at: int = 0
    #: Its one person races bots for one round, with set cards.
    attempt: Attempt | None = None

    @property
    def people(self) -> dict[str, Seat]:
        """The seats of people who have not left, with the founder's first."""
        seats = [(name, seat) for name, seat in self.seats.items() if seat.player and not seat.left]
        return dict(sorted(seats, key=lambda each: each[1].player != self.founder))

    @property
    def owner(self) -> str | None:
        """The seat that hosts whenever its player is there."""
        return None if self.directed_by else next(iter(self.people), None)

    @property
    def host(self) -> str | None:
        """The owner or, while they are gone for more than a moment, the next in line."""
        here = (name for name, seat in self.people.items() if seat.nodes or not seat.idle)
        return None if self.directed_by else next(here, None)

    @property
    def named_players(self) -> list[str]:
        """Everyone whose name the table shows."""
        finishers = self.record.finishers if self.record else ()
        players = [seat.player for seat in self.seats.values()] + [f.player for f in finishers]
        return [*dict.fromkeys(filter(None, players))]

    @property
    def at_stake(self) -> bool:
        """A rated match is about to start, or under way."""
        return self.rated and self.phase != "finished"

    @property
    def teaching(self) -> bool:
        """The round is a lesson's first, whose cards are arranged."""
        return self.lesson and self.rounds_dealt == 1

    @property
    def log_is_full(self) -> bool:
        return self.commits >= MAX_RACE_COMMITS and not self.patience

    @property
    def kept_for_good(self) -> bool:
        """It has a club's unfinished match. One person's against bots is kept only if adjourned."""
        if not self.club or self.between_matches or self.directed_by:
            return False
        teams = self.totals.keys() | self.dealt.layouts.keys()
        people = sum(bool(seat.player) and seat.team in teams for seat in self.seats.values())
        return (people > 1 or self.adjourned) and not (self.closed or self.log_is_full)

    @property
    def between_matches(self) -> bool:
        return self.phase in ("lobby", "finished")

    @property
    def between_rounds(self) -> bool:
        return self.phase in ("lobby", "scored", "finished")

    @property
    def dealt(self) -> Round:
        """The round, in the phases that have one."""
        assert self.round is not None
        return self.round

    @property
    def solo(self) -> Patience:
        """The solo game, at a solo table."""
        assert self.patience is not None
        return self.patience

    @property
    def nodes(self) -> set[str]:
        return {node for seat in self.seats.values() for node in seat.nodes} | set(self.spectators)

    def seat_of(self, player: str, likely: str = "") -> str | None:
        if (seat := self.seats.get(likely)) is not None and seat.player == player:
            return likely
        for name, seat in self.seats.items():
            if seat.player == player:
                return name
        return None

    def reserve_of(self, team: str) -> int:
        return self.reserves.get(team, self.game.reserve)

    def credit_ms(self, seat: Seat) -> int:
        return min(seat.round_trip_ms, self.game.credit_ms) if seat.present else 0

    def result_id(self) -> str:
        """Unique for good, though a table's code may be given out again."""
        return f"{self.code}.{self.opened_at}.{self.dealt.id}"


restore_annotations(globals())
