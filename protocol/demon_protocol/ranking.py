"""The messages for finding a game, and for a player's standing and identity."""

from typing import Annotated, Final, Literal, NotRequired, TypeAlias

from pydantic import Field
from typing_extensions import TypedDict

from demon_protocol.phrase import SentText
from demon_protocol.requests import Numbered, Secret, Word

#: 57 bits in the alphabet of table codes: beyond guessing in the minutes that a code lasts.
TRANSFER_CODE_LENGTH: Final = 12


class QuickMatch(Numbered):
    """Looks for rivals, and gives a `Search` within a second. Send it again until it has a code."""

    type: Literal["quick_match"] = "quick_match"
    #: For a player who is racing bots meanwhile. It answers at once, and books them no table.
    busy: bool | None = None


class GetActivity(Numbered):
    """The result is an `Activity`."""

    type: Literal["activity"] = "activity"


class StopSearch(Numbered):
    type: Literal["stop_search"] = "stop_search"


class GetLeaderboard(Numbered):
    """The result is a `Leaderboard`."""

    type: Literal["leaderboard"] = "leaderboard"


class GetHistory(Numbered):
    """The result is a `History` of one's own matches: the latest, or else an earlier page."""

    type: Literal["history"] = "history"
    page: Annotated[int, Field(ge=1)] | None = None


class OfferIdentity(Numbered):
    """The result is a `Transfer`. It needs the player's token, since the server keeps none."""

    type: Literal["offer_identity"] = "offer_identity"
    token: Secret


class CheckOffer(Numbered):
    """The result is the `OfferState` of the `Transfer` with this id."""

    type: Literal["check_offer"] = "check_offer"
    id: Annotated[str, Field(pattern=r"^[0-9a-f]{32}$")]


class ClaimIdentity(Numbered):
    """The result is an `Identity`. The socket then closes, for a `hello` with that token."""

    type: Literal["claim_identity"] = "claim_identity"
    code: Word


class EraseIdentity(Numbered):
    """Erases all that is kept about the connection's own player. The socket then closes."""

    type: Literal["erase_identity"] = "erase_identity"
    #: Named, so that if this is sent again after a reconnect it cannot erase the next identity.
    token: Secret


RankingRequest: TypeAlias = (
    QuickMatch
    | StopSearch
    | GetActivity
    | GetLeaderboard
    | GetHistory
    | OfferIdentity
    | CheckOffer
    | ClaimIdentity
    | EraseIdentity
)


class Search(TypedDict):
    waited_ms: int
    #: How many other people are looking.
    others: int
    #: The wait has been long enough to suggest a race against bots.
    offer_bots: bool
    #: The server's store is not answering, so the search stands still.
    stalled: NotRequired[bool]
    #: The table to `join`, at which a seat is kept.
    code: NotRequired[str]
    #: For a `busy` player: a rival is ready, if they now search without `busy`.
    called: NotRequired[bool]


class Activity(TypedDict):
    """How many people are at a game, and how many are looking for a quick match."""

    playing: int
    searching: int


class Standing(TypedDict):
    #: From 1. Equal ratings share a rank.
    rank: int
    name: str
    rating: int
    you: bool
    #: For `public_record`.
    who: str


class Leaderboard(TypedDict):
    #: How many players have a rank.
    players: int
    top: list[Standing]
    #: Left out until the player's first rated match.
    own: NotRequired[Standing]


class Placing(TypedDict):
    #: From 1. Partners and equal totals share a place, and whoever left is last.
    place: int
    name: str
    total: int
    left: bool
    #: It tells two players of one name apart.
    seat: str
    #: Partners have the same one.
    team: str
    you: bool


class PastMatch(TypedDict):
    id: str
    title: SentText
    ended_at: int
    code: str
    #: The `round` of each `replay` that can still be had.
    replays: list[int]
    placings: list[Placing]
    #: What a rated match did to the player's rating.
    change: NotRequired[int]
    #: Its host ended it as it stood.
    ended_early: NotRequired[bool]


class History(TypedDict):
    rating: int
    #: Of rated matches.
    played: int
    won: int
    #: Of all the matches in the history, rated or not, but for practice.
    all_played: int
    all_won: int
    #: Latest first.
    matches: list[PastMatch]
    #: The `page` of the matches before these.
    earlier: NotRequired[int]


class Transfer(TypedDict):
    code: str
    lasts_ms: int
    #: For `check_offer`. The code cannot be worked out from it.
    id: str


class OfferState(TypedDict):
    used: bool
    #: 0 once the code is used or out of date.
    lasts_ms: int


class Identity(TypedDict):
    token: str
