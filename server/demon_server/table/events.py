"""The facts that a table's log is made of.

They are stored by class name and field order. A new field goes last and has a default, and any
change that an older node could not read raises `encoding.FORMAT`.
"""

from typing import Literal, NamedTuple, TypeAlias

from demon_protocol.cards import Card
from demon_protocol.refusal import Code
from demon_protocol.views import RuleValues, SheetRow
from demon_server.rules.position import Cards, Piles, Steps
from demon_server.table.deeds import Deed
from demon_server.table.state import Claim, MatchResult, Origin, Out, SoloResult, Ticket

# The table


class Opened(NamedTuple):
    code: str
    lesson: bool


class RulesSet(NamedTuple):
    game: str
    #: Every option, so that the log does not depend on what is standard.
    rules: RuleValues


class AccessSet(NamedTuple):
    public: bool
    locked: bool


class Directed(NamedTuple):
    """From now on the table has no host and takes no newcomers, as in a tournament."""

    #: With `players`, a round is still dealt when everyone is ready.
    by: Literal["server", "players"] = "server"


class Rated(NamedTuple):
    """The coming match counts for ratings. A rematch will not."""


class Supervised(NamedTuple):
    """From now on the host can neither lock nor list the table, nor remove a person."""


class Closed(NamedTuple):
    pass


class ClockSet(NamedTuple):
    """From now on the table's clock is this far behind the store's."""

    behind_ms: int


class Ticked(NamedTuple):
    """Nothing has happened, but the table was being served up to this time."""


class Admitted(NamedTuple):
    """A player has come to watch for the first time."""

    player: str


class Watched(NamedTuple):
    node: str
    spectators: int


class Answered(NamedTuple):
    """A client's command is dealt with: accepted, unless there is a refusal."""

    seat: str
    ticket: Ticket
    refusal: tuple[Code, str] | None = None


class Filed(NamedTuple):
    result_ids: tuple[str, ...]


# Seats


class Seated(NamedTuple):
    seat: str
    team: str
    player: str | None
    bot: int | None


class Unseated(NamedTuple):
    seat: str


class Connected(NamedTuple):
    """The nodes through which a seat is now connected, which may be none."""

    seat: str
    nodes: tuple[str, ...]


class Left(NamedTuple):
    seat: str
    left: bool


class Idled(NamedTuple):
    seat: str


class Warned(NamedTuple):
    """The seat will forfeit its rated match, unless it is heard from."""

    seat: str


class Barred(NamedTuple):
    player: str


class Renamed(NamedTuple):
    """The name itself is in the player's profile, so that it can be erased."""

    #: Empty if they are named only in the record of the last match.
    seat: str


class Readied(NamedTuple):
    seat: str
    ready: bool


class Preferred(NamedTuple):
    seat: str
    auto_call: bool
    auto_found: bool


class Measured(NamedTuple):
    seat: str
    round_trip_ms: int


class Teamed(NamedTuple):
    seat: str
    team: str


class Handicapped(NamedTuple):
    team: str
    reserve: int


class BotSet(NamedTuple):
    seat: str
    level: int | None


# Rounds


class Dealt(NamedTuple):
    layouts: dict[str, Piles]
    foundations: tuple[Cards, ...]
    columns: int
    starts_at: int
    seed: int = 0
    #: Only a solo game has one.
    origin: Origin | None = None


class Cleared(NamedTuple):
    """In logs of format 1: the finished match is put away, and the table is a lobby again."""


class Began(NamedTuple):
    pass


class Paused(NamedTuple):
    pass


class Resumed(NamedTuple):
    starts_at: int


# Races


class Played(NamedTuple):
    seat: str
    steps: Steps
    rank_at: int


class Claimed(NamedTuple):
    claim: Claim


class Released(NamedTuple):
    """The seat's claim is settled, as the events beside this one say."""

    seat: str


class Lost(NamedTuple):
    seat: str
    to_seat: str
    card: Card
    margin_ms: int


class WentOut(NamedTuple):
    out: Out


class Voted(NamedTuple):
    seat: str
    choice: Literal["shift", "end"] | None


class FoundUnstuck(NamedTuple):
    pass


class Shifted(NamedTuple):
    steps: dict[str, Steps]


class BotPaced(NamedTuple):
    seat: str
    due_at: int


class Scored(NamedTuple):
    row: SheetRow


class MatchWon(NamedTuple):
    result: MatchResult


# Solo


class Did(NamedTuple):
    deed: Deed


class Imported(NamedTuple):
    """A record's moves, one to a deed. The `Dealt` before it has the cards as they left them."""

    deeds: tuple[Deed, ...]
    recycles: int


class Undid(NamedTuple):
    deeds: int


class Redid(NamedTuple):
    deeds: int = 1


class Restarted(NamedTuple):
    """Every move is taken back, and the clock waits at 0."""


class Exported(NamedTuple):
    digest: str


class Restored(NamedTuple):
    """One of the game's own exports has been imported, and these replace the deeds done."""

    deeds: tuple[Deed, ...]


class Helped(NamedTuple):
    """The coach has answered a question. Any deeds are a win, for `Redid` to play out."""

    shown: tuple[Deed, ...] = ()


class Clocked(NamedTuple):
    elapsed_ms: int
    running_since: int | None


class Conceded(NamedTuple):
    """The game is scored as it stands, since its win has been shown. It can still be played out."""

    result: SoloResult | None


class SoloEnded(NamedTuple):
    #: `None` for a game that does not count.
    result: SoloResult | None


Event: TypeAlias = (
    Opened
    | RulesSet
    | AccessSet
    | Directed
    | Rated
    | Supervised
    | Closed
    | ClockSet
    | Ticked
    | Admitted
    | Watched
    | Answered
    | Filed
    | Seated
    | Unseated
    | Connected
    | Left
    | Idled
    | Warned
    | Barred
    | Renamed
    | Readied
    | Preferred
    | Measured
    | Teamed
    | Handicapped
    | BotSet
    | Dealt
    | Cleared
    | Began
    | Paused
    | Resumed
    | Played
    | Claimed
    | Released
    | Lost
    | WentOut
    | Voted
    | FoundUnstuck
    | Shifted
    | BotPaced
    | Scored
    | MatchWon
    | Did
    | Imported
    | Undid
    | Redid
    | Restarted
    | Exported
    | Restored
    | Helped
    | Clocked
    | Conceded
    | SoloEnded
)
Events: TypeAlias = list[Event]


class Commit(NamedTuple):
    """Events that happen together or not at all."""

    #: On the table's own clock.
    at: int
    events: Events
