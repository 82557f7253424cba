"""The messages of a club's tables and its tournament, and of a game on the local network.

A guest comes with an ordinary `join` of the club's code, which for a party is `PARTY`. From then
on the server takes them from table to table, with a `snapshot` of each.
"""

from typing import Annotated, Final, Literal, NotRequired, TypeAlias

from pydantic import Field
from typing_extensions import TypedDict

from demon_protocol.limits import MAX_SEATS
from demon_protocol.phrase import SentText
from demon_protocol.requests import Numbered, Rules, Word
from demon_protocol.text import Name

#: It has a vowel, so no table has it.
PARTY_CODE: Final = "PARTY"
PARTY_PATH: Final = "/party"
#: As many names as a television can show at once, and about what one home router carries.
MAX_GUESTS: Final = 60
#: With fewer seats, an odd number of guests would leave one of them alone at a table.
MIN_TABLE_SIZE: Final = 3
#: At about five minutes each, more rounds than fit in an evening.
MAX_ROUNDS: Final = 20
MAX_FINALS: Final = 5
MAX_ROUND_S: Final = 3600
MAX_BREAK_S: Final = 600


class Share(Numbered):
    """Opens a server that runs on this machine alone to the local network. Gives `Shared`."""

    type: Literal["share"] = "share"


class Unshare(Numbered):
    """Closes the server to the network again, and hangs up on everyone who came from there."""

    type: Literal["unshare"] = "unshare"


class OpenParty(Numbered):
    """As `share`, and has the server hold a party and announce it."""

    type: Literal["open_party"] = "open_party"
    name: Name
    #: One of the machine's IPv4 addresses, or an interface's name. Left out, the likeliest.
    address: Word | None = None


class AboutTables(Numbered):
    #: A club's code. Left out, the club at whose tables the client is, or else the party.
    club: Word | None = None


class StartTournament(AboutTables):
    """For an organiser. A round is one deal at every table."""

    type: Literal["start_tournament"] = "start_tournament"
    game: Word = "nerts"
    rules: Rules = Field(default={})
    rounds: Annotated[int, Field(ge=1, le=MAX_ROUNDS)] = 4
    #: The deals of the final, for the better half of the guests, or as many as a table seats.
    finals: Annotated[int, Field(ge=1, le=MAX_FINALS)] = 2
    table_size: Annotated[int, Field(ge=MIN_TABLE_SIZE, le=MAX_SEATS)] = 6
    #: A deal that lasts this long is scored as it stands.
    round_s: Annotated[int, Field(ge=1, le=MAX_ROUND_S)] = 360
    #: The break before each round.
    break_s: Annotated[int, Field(ge=0, le=MAX_BREAK_S)] = 20


class Hurry(AboutTables):
    """For an organiser. It names what it ends, so that a late one ends nothing else."""

    type: Literal["hurry"] = "hurry"
    round: int
    #: The break before that round, or the round itself, which is then scored as it stands.
    phase: Literal["break", "playing"]


class HoldBreak(AboutTables):
    """For an organiser: this break, or the next, lasts until a `hurry`."""

    type: Literal["hold_break"] = "hold_break"


class EndTournament(AboutTables):
    """For an organiser: takes everyone back to free play. Only a finished one is in the season."""

    type: Literal["end_tournament"] = "end_tournament"


class RemoveGuest(AboutTables):
    """For an organiser."""

    type: Literal["remove_guest"] = "remove_guest"
    guest: int


class ReadmitGuest(AboutTables):
    """For an organiser: undoes a `remove_guest`."""

    type: Literal["readmit_guest"] = "readmit_guest"
    guest: int


class GetCall(AboutTables):
    """For a guest who is elsewhere on the server, as in the guided round. Gives `Call`."""

    type: Literal["get_call"] = "get_call"


TournamentOrder: TypeAlias = StartTournament | Hurry | HoldBreak | EndTournament
PartyRequest: TypeAlias = (
    Share | Unshare | OpenParty | GetCall | TournamentOrder | RemoveGuest | ReadmitGuest
)


class Shared(TypedDict):
    url: str


class Call(TypedDict):
    #: A tournament began while the guest was not there, and they have not been back since.
    called: bool


class RemovedGuest(TypedDict):
    guest: int
    name: str


class RacerView(TypedDict):
    """A line of the big screen's list: a bot's, or the start of a guest's."""

    name: str
    #: The table at which they have a seat, counted from 1.
    table: NotRequired[int]
    #: For watchers only: the cards left in their reserve, while their table plays.
    reserve: NotRequired[int]
    #: In free play, their total at their table. In a tournament, that of its rounds.
    score: int
    #: In a tournament or, in free play, at their table once it has scored a round.
    place: NotRequired[int]


class GuestView(RacerView):
    #: Their `member` in the club.
    guest: int
    away: bool
    #: The rest are for a tournament.
    points: NotRequired[int]
    #: The points that the last scored round gave them, if they were dealt into it.
    gained: NotRequired[int]
    #: Until the final is dealt: they would play in it, as things stand.
    qualifies: NotRequired[bool]
    #: A finalist's score in the final.
    final: NotRequired[int]


class PartyTable(TypedDict):
    code: str
    playing: bool
    paused: NotRequired[bool]
    #: In free play, the names of those in first place in a finished match, until the next deal.
    winners: NotRequired[list[str]]


class TournamentView(TypedDict):
    phase: Literal["break", "playing", "finished"]
    title: SentText
    #: The one under way, or the next. Those after `rounds` are the final's.
    round: int
    rounds: int
    finals: int
    #: A deal is scored as it stands this long after its round's `starts_at`, on its table's clock.
    round_s: int
    #: How many play the final. Until it begins, how many would if none were tied.
    finalists: int
    #: What is left of the break, or at most of the round. Left out while a break waits, and for a
    #: guest who is playing.
    left_s: NotRequired[int]
    held: bool
    #: The free-play tables whose rounds are played out before the first break begins.
    finishing: list[str]
    #: Only tables whose players are all away are left, and `left_s` is the wait for them.
    deserted: NotRequired[bool]
    #: Every table in `finishing` is paused, and `left_s` is the wait for one to play on.
    paused: NotRequired[bool]
    #: It has finished, and too few took part for it to count in the season.
    uncounted: NotRequired[bool]


class PartyNotice(TypedDict):
    """The whole party. It follows a `join` of the party, and each change."""

    type: Literal["party"]
    #: The code in the club's present link.
    club: str
    name: str
    #: In the order of the standings, or in free play by table and place. A finished tournament
    #: keeps those who have been removed since. Whoever came too late to be dealt in has no place.
    guests: list[GuestView]
    #: For watchers only: the bots at the free-play tables.
    bots: NotRequired[list[RacerView]]
    tables: list[PartyTable]
    tournament: NotRequired[TournamentView]
    #: The receiver's own `guest`. Left out for a watcher.
    you: NotRequired[int]
    #: Whether the receiver is an organiser or, at a party, is at the serving machine.
    host: bool
    #: For the host only.
    removed: NotRequired[list[RemovedGuest]]
