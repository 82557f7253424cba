"""The messages about set deals: racing a round's cards again, challenges and the daily race."""

from typing import Annotated, Final, Literal, NotRequired, TypeAlias

from pydantic import Field
from typing_extensions import TypedDict

from demon_protocol.phrase import SentText
from demon_protocol.requests import Numbered, Word

#: The `id` that stands for today's daily race. Each day's own is its date in UTC.
DAILY: Final = "daily"
#: A few screens. Everyone below them is shown their own rank.
MAX_BOARD_ROWS: Final = 50

#: How far a player is with a challenge. It is `closed` if the day ended before they raced.
ChallengeState: TypeAlias = Literal["open", "racing", "raced", "closed"]


class RaceAgain(Numbered):
    """Deals the cards of one of the player's finished rounds, against bots. Gives a `Joined`."""

    type: Literal["race_again"] = "race_again"
    code: Word
    round: int


class MakeChallenge(Numbered):
    """Makes a challenge of one of the player's finished rounds. The result is its `id`."""

    type: Literal["make_challenge"] = "make_challenge"
    code: Word
    round: int


class GetChallenge(Numbered):
    """The result is a `Challenge`."""

    type: Literal["challenge"] = "challenge"
    id: Word = DAILY
    #: A club's code, for a board of only its members.
    club: Word | None = None
    rows: Annotated[int, Field(ge=0, le=MAX_BOARD_ROWS)] = MAX_BOARD_ROWS


class RaceChallenge(Numbered):
    """Deals the player's one attempt, or goes back to it. The result is a `Joined`."""

    type: Literal["race_challenge"] = "race_challenge"
    id: Word
    #: Deals a race that does not count, once the attempt has been made or the day is over.
    practice: bool = False


class ListChallenges(Numbered):
    """The result is a `Challenge`, with its first two rows, for each of the player's latest."""

    type: Literal["challenges"] = "challenges"


ChallengeRequest: TypeAlias = (
    RaceAgain | MakeChallenge | GetChallenge | RaceChallenge | ListChallenges
)


class BoardRow(TypedDict):
    name: str
    you: bool
    #: From 1, and shared by equals. Left out of a result that is kept off the board.
    rank: NotRequired[int]
    #: Why it is kept off the board.
    unranked: NotRequired[SentText]
    points: int
    founded: int
    left: int
    duration_ms: int
    went_out: bool
    program: bool
    #: They had played these cards before.
    seen: bool
    #: Another player had been dealt that day's race at the same network address.
    shared_network: bool
    #: For its replay, once the cards are no secret from the viewer. The round is 1.
    code: NotRequired[str]


class Challenge(TypedDict):
    id: str
    daily: bool
    #: Who made it, and whether that is the viewer.
    by: NotRequired[str]
    yours: bool
    title: SentText
    house_rules: list[SentText]
    #: The level of each.
    bots: list[int]
    state: ChallengeState
    #: How long it stays open to first attempts.
    closes_in_ms: int
    #: How many have a rank.
    players: int
    rows: list[BoardRow]
    own: NotRequired[BoardRow]
    #: The result of whoever made it.
    challenger: NotRequired[BoardRow]
    #: The `id` of the day before, while that is kept.
    earlier: NotRequired[str]
