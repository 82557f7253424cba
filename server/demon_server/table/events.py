"""The facts that a table's log is made of.

An event is stored as its tag and then its fields in order, so neither may change. A new field goes
last and has a default, and any change that an older node could not read raises `FORMAT`.
"""

from dataclasses import dataclass
from typing import Literal

from demon_protocol.cards import Card
from demon_protocol.views import BotStyle, RuleValues, SheetRow
from demon_server.rules.position import Cards, Piles, Steps
from demon_server.table.commit import Answered as Answered
from demon_server.table.commit import Commit as Commit
from demon_server.table.commit import Did as Did
from demon_server.table.commit import Event as Event
from demon_server.table.commit import Events as Events
from demon_server.table.commit import Played as Played
from demon_server.table.state import Attempt, Claim, MatchResult, Origin, Out, Ruling, SoloResult
from demon_server.table.undo import Undoable

# The table


@dataclass(slots=True)
class Opened(Event):
    tag = "Opened"

    code: str
    lesson: bool


@dataclass(slots=True)
class RulesSet(Event):
    tag = "RulesSet"

    game: str
    #: Every option, so that the log does not depend on what is standard.
    rules: RuleValues


@dataclass(slots=True)
class AccessSet(Event):
    tag = "AccessSet"

    public: bool
    locked: bool


@dataclass(slots=True)
class Directed(Event):
    """From now on the table has no host and takes no newcomers, as in a tournament."""

    tag = "Directed"

    #: With `players`, a round is still dealt when everyone is ready.
    by: Literal["server", "players"] = "server"


@dataclass(slots=True)
class Rated(Event):
    """The coming match counts for ratings. A rematch will not."""

    tag = "Rated"


@dataclass(slots=True)
class Refereed(Event):
    """The coming match is checked for scripts and for bought credit, as a rated one always is."""

    tag = "Refereed"


@dataclass(slots=True)
class AttemptSet(Event):
    """The table's one round will have set cards, and nobody but its player may come."""

    tag = "AttemptSet"

    attempt: Attempt


@dataclass(slots=True)
class Supervised(Event):
    """From now on the host can neither lock nor list the table, nor remove a person."""

    tag = "Supervised"

    #: The id of the club that decides who may come.
    club: str = ""


@dataclass(slots=True)
class Closed(Event):
    tag = "Closed"
    unseats = True


@dataclass(slots=True)
class ClockSet(Event):
    """From now on the table's clock is this far behind the store's."""

    tag = "ClockSet"
    changes_view = False

    behind_ms: int


@dataclass(slots=True)
class Ticked(Event):
    """Nothing has happened, but the table was being served up to this time."""

    tag = "Ticked"
    changes_view = False
    needs_hooks = False


@dataclass(slots=True)
class Admitted(Event):
    """A player has come to watch for the first time."""

    tag = "Admitted"
    changes_view = False

    player: str


@dataclass(slots=True)
class Watched(Event):
    """How many spectators one node now has at the table."""

    tag = "Watched"

    node: str
    spectators: int


@dataclass(slots=True)
class Filed(Event):
    """These results have been counted in their players' profiles, and are no longer pending."""

    tag = "Filed"

    result_ids: tuple[str, ...]


# Seats


@dataclass(slots=True)
class Seated(Event):
    """If the seat is taken, it changes hands, and keeps its scores."""

    tag = "Seated"
    changes_names = True
    unseats = True

    seat: str
    team: str
    player: str | None
    bot: int | None


@dataclass(slots=True)
class Unseated(Event):
    tag = "Unseated"
    unseats = True

    seat: str


@dataclass(slots=True)
class Connected(Event):
    """The nodes through which a seat is now connected, which may be none."""

    tag = "Connected"

    seat: str
    nodes: tuple[str, ...]


@dataclass(slots=True)
class Left(Event):
    tag = "Left"
    unseats = True

    seat: str
    left: bool


@dataclass(slots=True)
class Idled(Event):
    tag = "Idled"

    seat: str


@dataclass(slots=True)
class Warned(Event):
    """The seat will forfeit its rated match, unless it is heard from."""

    tag = "Warned"

    seat: str


@dataclass(slots=True)
class Barred(Event):
    """The player may not come back to this table."""

    tag = "Barred"
    unseats = True

    player: str


@dataclass(slots=True)
class Silenced(Event):
    """The host has stopped the player from chatting and reacting, or lets them again."""

    tag = "Silenced"
    changes_view = False

    player: str
    silenced: bool


@dataclass(slots=True)
class WatchersChanged(Event):
    """These players have begun, and those have ceased, to watch through one node."""

    tag = "WatchersChanged"
    changes_view = False

    node: str
    came: list[str]
    went: list[str]


@dataclass(slots=True)
class Renamed(Event):
    """The name itself is in the player's profile, so that it can be erased."""

    tag = "Renamed"
    changes_names = True

    #: Empty if they are named only in the record of the last match.
    seat: str


@dataclass(slots=True)
class Readied(Event):
    tag = "Readied"

    seat: str
    ready: bool


@dataclass(slots=True)
class Preferred(Event):
    tag = "Preferred"

    seat: str
    auto_call: bool
    auto_found: bool


@dataclass(slots=True)
class Measured(Event):
    """A seat's round trip has changed, and with it the seat's credit in a contest."""

    tag = "Measured"

    seat: str
    round_trip_ms: int


@dataclass(slots=True)
class Confirmed(Event):
    """Evidence other than its pongs supports this much of a seat's round trip."""

    tag = "Confirmed"
    changes_view = False

    seat: str
    round_trip_ms: int


@dataclass(slots=True)
class Declared(Event):
    """A program plays this seat."""

    tag = "Declared"

    seat: str


@dataclass(slots=True)
class Marked(Event):
    """The referee's count of a seat's quick reactions has changed."""

    tag = "Marked"
    changes_view = False
    needs_hooks = False

    seat: str
    marks: int
    pile: str


@dataclass(slots=True)
class Flagged(Event):
    """The referee takes the seat for a script. Nobody at the table is told until the match ends."""

    tag = "Flagged"
    changes_view = False

    seat: str


@dataclass(slots=True)
class Reported(Event):
    """The operator has a report on the flagged seat."""

    tag = "Reported"
    changes_view = False

    seat: str


@dataclass(slots=True)
class Teamed(Event):
    tag = "Teamed"

    seat: str
    team: str


@dataclass(slots=True)
class Handicapped(Event):
    tag = "Handicapped"

    team: str
    reserve: int


@dataclass(slots=True)
class BotSet(Event):
    tag = "BotSet"

    seat: str
    level: int | None


@dataclass(slots=True)
class Styled(Event):
    tag = "Styled"

    seat: str
    style: BotStyle


@dataclass(slots=True)
class FormSet(Event):
    """The seat's form from earlier matches, from which the automatic handicap starts."""

    tag = "FormSet"

    seat: str
    form: float


# Rounds


@dataclass(slots=True)
class Dealt(Event):
    tag = "Dealt"

    layouts: dict[str, Piles]
    foundations: tuple[Cards, ...]
    columns: int
    starts_at: int
    seed: int = 0
    #: Only a solo game has one.
    origin: Origin | None = None


@dataclass(slots=True)
class LengthSet(Event):
    """The match that has just been dealt has this many rounds, because of the table's size."""

    tag = "LengthSet"

    rounds: int


@dataclass(slots=True)
class AllowancesSet(Event):
    """By team, the points that the automatic handicap gives for the round just dealt."""

    tag = "AllowancesSet"

    allowances: dict[str, int]


@dataclass(slots=True)
class Cleared(Event):
    """In logs of format 1: the finished match is put away, and the table is a lobby again."""

    tag = "Cleared"


@dataclass(slots=True)
class Began(Event):
    tag = "Began"


@dataclass(slots=True)
class Paused(Event):
    tag = "Paused"


@dataclass(slots=True)
class Resumed(Event):
    tag = "Resumed"

    starts_at: int


# Races


@dataclass(slots=True)
class Claimed(Event):
    tag = "Claimed"
    changes_view = False
    needs_hooks = False

    claim: Claim


@dataclass(slots=True)
class Released(Event):
    """The seat's claim is settled, as the events beside this one say."""

    tag = "Released"
    changes_view = False
    needs_hooks = False

    seat: str


@dataclass(slots=True)
class Lost(Event):
    """A seat's card was beaten to a foundation by a rival's."""

    tag = "Lost"
    needs_hooks = False

    seat: str
    to_seat: str
    card: Card
    margin_ms: int


@dataclass(slots=True)
class WentOut(Event):
    tag = "WentOut"

    out: Out


@dataclass(slots=True)
class Voted(Event):
    tag = "Voted"

    seat: str
    choice: Literal["shift", "end"] | None


@dataclass(slots=True)
class FoundUnstuck(Event):
    """The stuck rule has looked, and someone can still make progress."""

    tag = "FoundUnstuck"
    changes_view = False
    needs_hooks = False


@dataclass(slots=True)
class Shifted(Event):
    tag = "Shifted"

    steps: dict[str, Steps]


@dataclass(slots=True)
class BotPaced(Event):
    """When a bot next acts."""

    tag = "BotPaced"
    changes_view = False
    needs_hooks = False

    seat: str
    due_at: int


@dataclass(slots=True)
class Scored(Event):
    tag = "Scored"

    row: SheetRow


@dataclass(slots=True)
class Ruled(Event):
    """Records what a host did to the match. The events beside this one carry it out."""

    tag = "Ruled"

    ruling: Ruling


@dataclass(slots=True)
class Voided(Event):
    """The round of this id does not count, whether it was scored or is under way."""

    tag = "Voided"

    round: int


@dataclass(slots=True)
class Adjourned(Event):
    tag = "Adjourned"


@dataclass(slots=True)
class MatchWon(Event):
    tag = "MatchWon"

    result: MatchResult


# Solo


@dataclass(slots=True)
class Imported(Event):
    """A record's moves, each undone singly. The `Dealt` before it has the cards after them all."""

    tag = "Imported"

    undoables: tuple[Undoable, ...]
    recycles: int


@dataclass(slots=True)
class Undid(Event):
    tag = "Undid"

    undoables: int


@dataclass(slots=True)
class Redid(Event):
    tag = "Redid"

    undoables: int = 1


@dataclass(slots=True)
class Restarted(Event):
    """Every move is taken back, and the clock waits at 0."""

    tag = "Restarted"


@dataclass(slots=True)
class Exported(Event):
    tag = "Exported"

    digest: str


@dataclass(slots=True)
class Restored(Event):
    """One of the game's own exports has been imported, and these replace the moves made."""

    tag = "Restored"

    undoables: tuple[Undoable, ...]


@dataclass(slots=True)
class Helped(Event):
    """The coach has answered a question. `shown` is any win, for `Redid` to play out."""

    tag = "Helped"

    shown: tuple[Undoable, ...] = ()


@dataclass(slots=True)
class Clocked(Event):
    """A solo game's clock has started or stopped."""

    tag = "Clocked"

    elapsed_ms: int
    running_since: int | None


@dataclass(slots=True)
class Conceded(Event):
    """The game is scored as it stands, since its win has been shown. It can still be played out."""

    tag = "Conceded"

    result: SoloResult | None


@dataclass(slots=True)
class SoloEnded(Event):
    tag = "SoloEnded"

    #: `None` for a game that does not count.
    result: SoloResult | None
