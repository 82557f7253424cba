"""Everything that the server may send."""

from typing import Any, Literal, NotRequired, TypeAlias

from typing_extensions import TypedDict

from demon_protocol.cards import Card
from demon_protocol.clubs import ClubLost, ClubNotice
from demon_protocol.operating import Switch
from demon_protocol.party import PartyNotice
from demon_protocol.phrase import SentText
from demon_protocol.refusal import Code
from demon_protocol.views import View

#: Maps merge key by key, nil removes a key, and any other value replaces the old one.
Patch: TypeAlias = dict[str, Any]


class Carried(TypedDict):
    """Cards went from one pile to another. `card` is the deepest, unless they were turned over."""

    kind: Literal["carried"]
    seat: str
    team: str
    source: str
    target: str
    count: int
    card: NotRequired[Card]


class Beaten(TypedDict):
    """`seat` lost a contest for a foundation to the seat `by`."""

    kind: Literal["beaten"]
    seat: str
    by: str
    card: Card
    margin_ms: int


class Announced(TypedDict):
    kind: Literal["dealt", "shifted"]


Happening: TypeAlias = Carried | Beaten | Announced


class Welcome(TypedDict):
    type: Literal["welcome"]
    version: int
    #: The secret that owns the player's seats and statistics. Keep it, and show it to nobody.
    token: str
    name: str
    #: False while the name is one that the server made up.
    named: bool
    #: Where others reach this server, if it knows better than the address that the client used.
    public_url: NotRequired[str]
    #: This client may send `share`.
    can_share: NotRequired[bool]
    #: This server is running a party.
    party: NotRequired[bool]
    server_name: NotRequired[str]
    #: The operator's notice to all players.
    announcement: NotRequired[str]
    #: Nobody can follow this player's links without an invitation to the server.
    invited_only: NotRequired[bool]
    switched_off: NotRequired[list[Switch]]


class Announcement(TypedDict):
    """The operator has changed the notice to all players. `text` is empty if there is none now."""

    type: Literal["announcement"]
    text: str


class Switched(TypedDict):
    """The operator has switched something on or off. The list is of all that is off now."""

    type: Literal["switched"]
    switched_off: list[Switch]


class Renamed(TypedDict):
    """The player's name has changed, by any of their connections or by an operator."""

    type: Literal["renamed"]
    name: str
    #: As in `Welcome`.
    named: bool


class Ok(TypedDict):
    type: Literal["ok"]
    n: int
    result: NotRequired[Any]


class Refused(TypedDict):
    type: Literal["refused"]
    #: 0 when the message's own number could not be read.
    n: int
    code: Code
    reason: SentText


class Snapshot(TypedDict):
    """Replaces the client's view. One follows each join, and one may come at any other time."""

    type: Literal["snapshot"]
    seq: int
    now: int
    #: This instance's last command that the view includes, or 0.
    ack: int
    view: View


class Update(TypedDict):
    type: Literal["update"]
    #: Rises with each update, by more than one where this viewer had nothing to see.
    seq: int
    patch: Patch
    #: For animation and sound only: the patch alone keeps the view right.
    happened: NotRequired[list[Happening]]
    #: The command of this instance that the update carries out.
    ack: NotRequired[int]


class Said(TypedDict):
    """Chat, or a reaction with its emoji as the text. A spectator has no seat.

    After a join, recent chat comes again as `said_earlier`, which the client may have already.
    """

    type: Literal["said", "said_earlier", "reacted"]
    name: str
    #: The author's alias at this table, by which they can be muted or reported.
    who: str
    seat: NotRequired[str]
    text: str
    #: The same each time that the line is sent.
    id: str
    #: The date on the server, in milliseconds since 1970, and the table's `seq`, as it was said.
    at: int
    seq: int


class Reached(TypedDict):
    type: Literal["reached"]
    seat: str
    pile: NotRequired[str]


class Waiting(TypedDict):
    """The table has lost, or regained, its store. Commands sent meanwhile wait for it."""

    type: Literal["waiting"]
    waiting: bool


class Routed(TypedDict):
    """A socket opened at `/ws?route=` this number reaches the node that serves the table best."""

    type: Literal["route"]
    route: int


class Dismissed(TypedDict):
    """The client is no longer at the table. Its socket stays open."""

    type: Literal["dismissed"]
    reason: SentText


Notice: TypeAlias = (
    Welcome
    | Announcement
    | Switched
    | Renamed
    | Ok
    | Refused
    | Snapshot
    | Update
    | Said
    | Reached
    | Waiting
    | Routed
    | Dismissed
    | PartyNotice
    | ClubNotice
    | ClubLost
)
