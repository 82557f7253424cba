"""What an operator asks of a server, through `racing-demon admin` or the operator's page."""

from typing import Annotated, Final, Literal, NotRequired, TypeAlias

from pydantic import Field
from typing_extensions import TypedDict

from demon_protocol.moderating import Reason
from demon_protocol.requests import Numbered, Secret, Word
from demon_protocol.text import NoticeText
from demon_protocol.views import Phase

Action: TypeAlias = Literal[
    "status",
    "tables",
    "close",
    "clubs",
    "close-club",
    "leaders",
    "find",
    "bans",
    "ban",
    "unban",
    "mute",
    "unmute",
    "remove-name",
    "reports",
    "closed-reports",
    "close-report",
    "switch-on",
    "switch-off",
    "notice",
    "invite",
    "replace-invite",
    "reset-invite",
    "sign-in",
    "sign-out",
    "usage",
    "prune",
]
Switch: TypeAlias = Literal["chat", "public-tables"]

#: A year. For longer than that, there is a ban.
MAX_MUTE_MINUTES: Final = 365 * 24 * 60


class SignIn(Numbered):
    """Makes a key that the client has chosen at random good as the `secret` of `operate`."""

    type: Literal["sign_in"] = "sign_in"
    #: From `admin sign-in`.
    code: Word
    key: Secret


class Operate(Numbered):
    """The result of an action that changes something is a sentence."""

    type: Literal["operate"] = "operate"
    #: A key that has signed in, or the one in the data folder, which only its owner can read.
    secret: Word = ""
    action: Action
    #: A table's or a club's code, a player's or a report's id, a part of a name, or a `Switch`.
    subject: Word = ""
    #: For `notice`. Without it, the notice is taken down.
    text: NoticeText | None = None
    #: For `mute`.
    minutes: Annotated[int, Field(ge=1, le=MAX_MUTE_MINUTES)] = 60
    #: For the lists of reports.
    page: Annotated[int, Field(ge=1)] = 1
    #: For `prune`: the age and the total size of the replays to keep.
    days: Annotated[int, Field(ge=0)] | None = None
    megabytes: Annotated[int, Field(ge=0)] | None = None


class UsageRow(TypedDict):
    what: str
    count: int
    bytes: int


class Usage(TypedDict):
    store_bytes: int
    store_limit_bytes: NotRequired[int]
    #: Largest first.
    rows: list[UsageRow]


class Status(TypedDict):
    """The whole server, over all its nodes."""

    players: int
    matches: int
    store_bytes: int
    store_limit_bytes: NotRequired[int]
    open_reports: int
    switched_off: list[Switch]


class Named(TypedDict):
    id: str
    name: str
    banned: NotRequired[bool]
    muted_until: NotRequired[int]


class Found(Named):
    earlier_names: list[str]
    seen_at: NotRequired[int]
    table: NotRequired[str]


class PlayerReport(Named):
    present: bool


class LeaderReport(TypedDict):
    id: str
    name: str
    rating: int


class TableReport(TypedDict):
    code: str
    game: str
    phase: Phase
    public: bool
    players: list[PlayerReport]
    bots: int
    spectators: int
    watching: list[Named]


class ChatLine(TypedDict):
    at: int
    #: The author's id, and their name as they said it.
    id: str
    name: str
    text: str


class Complaint(TypedDict):
    """A report about a player."""

    id: str
    at: int
    reason: Reason
    about: Named
    #: The name that the table showed when it was filed, if that is not their name now.
    named_then: NotRequired[str]
    #: Left out if the server filed it.
    by: NotRequired[Named]
    note: NotRequired[str]
    table: NotRequired[str]
    #: The path of the round's replay, which works once the round is over.
    replay: NotRequired[str]
    chat: list[ChatLine]
    closed: bool


class ComplaintPage(TypedDict):
    reports: list[Complaint]
    total: int
    page: int
    pages: int


class ClubReport(TypedDict):
    code: str
    name: str
    members: int
    #: When a member was last there, to within a day.
    seen_at: int
    organisers: list[Named]


OperatingRequest: TypeAlias = SignIn | Operate
Outcome: TypeAlias = (
    Status
    | ComplaintPage
    | Usage
    | list[TableReport]
    | list[ClubReport]
    | list[LeaderReport]
    | list[Found]
    | list[Named]
    | str
)
