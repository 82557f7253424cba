"""The messages of a club: its page, its members and its seasons.

A member sits down with an ordinary `join` of the club's code. What follows, tournaments included,
is in `party.py`. Dates are in milliseconds since 1970.
"""

from typing import Annotated, Final, Literal, NotRequired, TypeAlias

from pydantic import Field
from typing_extensions import TypedDict

from demon_protocol.phrase import SentText
from demon_protocol.requests import Numbered, Rules, Word
from demon_protocol.text import Name
from demon_protocol.views import RuleValues

#: Longer than a table's code, since a club's must stand years of guessing.
CLUB_CODE_LENGTH: Final = 10
#: Ten times a large club. At the limit, whoever never played and is longest gone makes way.
MAX_MEMBERS: Final = 1000
#: The clubs that one player may be in.
MAX_CLUBS: Final = 50
#: Ten years of a club's weekly evenings. A season closes by itself at this many.
MAX_SEASON_MATCHES: Final = 5000
#: The seasons that organisers may close: one a month for forty years.
MAX_SEASONS: Final = 500


class StartClub(Numbered):
    """Gives `ClubLink`. A repeat of its number gives the same club."""

    type: Literal["start_club"] = "start_club"
    name: Name
    game: Word = "nerts"
    rules: Rules = Field(default={})


class ListClubs(Numbered):
    """Gives a `ClubListing` for each of the player's clubs, the one last visited first."""

    type: Literal["clubs"] = "clubs"


class UnfollowClub(Numbered):
    type: Literal["unfollow_club"] = "unfollow_club"


class AboutClub(Numbered):
    #: The code in the club's link. One that has been replaced still works for members.
    club: Word


class FollowClub(AboutClub):
    """A `club` notice comes before the `ok`, and after each change. It replaces any other club."""

    type: Literal["follow_club"] = "follow_club"


class JoinClub(AboutClub):
    """Makes the player a member without sitting down. Gives `ClubLink`."""

    type: Literal["join_club"] = "join_club"


class LeaveClub(AboutClub):
    """Their record waits for their return. The last member to leave closes the club."""

    type: Literal["leave_club"] = "leave_club"


class StepIn(AboutClub):
    """For the club's `heir`, who becomes an organiser."""

    type: Literal["step_in"] = "step_in"


# For organisers


class ConfigureClub(AboutClub):
    """`rules` replaces them all. A match that is under way keeps its own."""

    type: Literal["configure_club"] = "configure_club"
    name: Name | None = None
    game: Word | None = None
    rules: Rules | None = None


class ReplaceLink(AboutClub):
    """Gives the new `ClubLink`. If `club` has been replaced already, it changes nothing."""

    type: Literal["replace_link"] = "replace_link"


class SetMember(AboutClub):
    type: Literal["set_member"] = "set_member"
    member: int
    #: Their name in this club. An empty one brings back the player's own.
    name: Name | Literal[""] | None = None
    organiser: bool | None = None
    #: False readmits them, with their record.
    removed: bool | None = None


class OfferPlace(AboutClub):
    """Gives a `PlaceOffer` for a member's new device. It cancels any earlier one for them."""

    type: Literal["offer_place"] = "offer_place"
    member: int


class CloseSeason(AboutClub):
    """It names the season, so that a repeat closes no other."""

    type: Literal["close_season"] = "close_season"
    season: int
    #: What to call the season that is closed.
    name: Name | None = None


# For a member's new device


class CheckPlace(Numbered):
    """Gives `Place`, and uses nothing up."""

    type: Literal["check_place"] = "check_place"
    secret: Word


class ClaimPlace(Numbered):
    """Makes the player that member, in place of whoever was. Gives `ClubLink`."""

    type: Literal["claim_place"] = "claim_place"
    secret: Word


# Seasons


class AboutSeason(AboutClub):
    #: From 1. Left out, the one that is open.
    season: int | None = None


class GetSeason(AboutSeason):
    """Gives `SeasonView`."""

    type: Literal["season"] = "season"


class GetEvening(AboutSeason):
    """Gives a `ClubMatch` for each of that evening's matches, oldest first."""

    type: Literal["evening"] = "evening"
    evening: int


class GetHeadToHead(AboutSeason):
    """Gives a `HeadToHead` for each rival of that member, the most often met first."""

    type: Literal["head_to_head"] = "head_to_head"
    member: int


class ExportSeason(AboutSeason):
    """Gives a `CsvPart`. The file has a line for each member, or for each player in each match."""

    type: Literal["export_season"] = "export_season"
    sheet: Literal["standings", "matches"] = "standings"
    #: A long file is too much for one message.
    part: Annotated[int, Field(ge=1)] = 1


ClubRequest: TypeAlias = (
    StartClub
    | ListClubs
    | FollowClub
    | UnfollowClub
    | JoinClub
    | LeaveClub
    | StepIn
    | ConfigureClub
    | ReplaceLink
    | SetMember
    | OfferPlace
    | CloseSeason
    | CheckPlace
    | ClaimPlace
    | GetSeason
    | GetEvening
    | GetHeadToHead
    | ExportSeason
)


class ClubLink(TypedDict):
    #: The club's page is at `/c/CODE`.
    code: str


class ClubListing(ClubLink):
    name: str
    members: int
    #: How many other members are there now.
    here: int
    organiser: bool
    #: It is keeping an unfinished match.
    unfinished: bool


class ClubPlayer(TypedDict):
    #: Their number in the club. Left out for a bot, and for a member who has been erased.
    member: NotRequired[int]
    name: str


class MemberView(TypedDict):
    member: int
    name: str
    organiser: bool
    #: They have the club's page open, or are at its tables.
    here: NotRequired[Literal["page", "table"]]
    #: When they were last there, to within a day.
    seen_at: int
    #: An organiser gave them this name.
    renamed: NotRequired[bool]


class ClubSeat(ClubPlayer):
    #: Their total in the unfinished match, once they have played in it, or in a tournament's deal.
    total: NotRequired[int]


class ClubTable(TypedDict):
    code: str
    title: SentText
    #: A deal is being played.
    playing: bool
    #: How many rounds its unfinished match has had, or 0.
    rounds: int
    #: It is for one deal of a tournament.
    tournament: NotRequired[bool]
    #: Those who are at it, and those whose place in its unfinished match is waiting for them.
    players: list[ClubSeat]


class SeasonListing(TypedDict):
    season: int
    name: SentText
    started_at: int
    matches: int
    closed_at: NotRequired[int]
    #: Once it is closed. Members who tie share the title.
    champions: NotRequired[list[ClubPlayer]]


class ClubNotice(TypedDict):
    """A club's page, but for its seasons' results. Each replaces the last."""

    type: Literal["club"]
    #: The code in its present link.
    code: str
    name: str
    game: str
    title: SentText
    #: The options that differ from the standard game, and a phrase for each.
    rules: RuleValues
    house_rules: list[SentText]
    #: The longest-standing first.
    members: list[MemberView]
    #: The receiver's own `member`, if they are one.
    you: NotRequired[int]
    #: Whether the receiver runs the club.
    organiser: bool
    #: For organisers only.
    removed: NotRequired[list[ClubPlayer]]
    #: While no organiser has been for a long time, the member who may send `step_in`.
    heir: NotRequired[int]
    #: Those that somebody is at, or that have an unfinished match.
    tables: list[ClubTable]
    #: Set while there is a tournament.
    tournament: NotRequired[Literal["break", "playing", "finished"]]
    #: Oldest first. The last is open.
    seasons: list[SeasonListing]
    #: It changes whenever a season's results or names may have. Then ask for them again.
    revision: str


class ClubLost(TypedDict):
    """The client follows the club no longer: it is closed, or is closed to this player."""

    type: Literal["club_lost"]
    reason: SentText


class PlaceOffer(TypedDict):
    #: The one-time link is `/place/SECRET`.
    secret: str
    expires_at: int


class Place(TypedDict):
    #: The names of the club, and of the member whose place it is.
    club: str
    name: str
    #: The name under which this player has joined already. A claim makes the two records one.
    joined_as: NotRequired[str]


class MemberStanding(ClubPlayer):
    #: Left out until they have played the season's `needed` matches. Equals share a place.
    place: NotRequired[int]
    #: Their average points for a match, from 0 to 100, to one decimal.
    average: float
    matches: int
    wins: int
    evenings: int
    #: For each of the season's last 30 evenings on which they played, its number and their average.
    form: list[tuple[int, int]]


class EveningListing(TypedDict):
    #: From 1 within the season.
    evening: int
    #: When its first match ended.
    at: int
    matches: int
    players: int
    #: Those with the best average that evening.
    best: list[ClubPlayer]


class Best(TypedDict):
    #: The highest score in a round, the quickest going out in milliseconds, the widest winning
    #: margin, or the most wins in a row.
    kind: Literal["round", "out", "margin", "streak"]
    value: int
    holders: list[ClubPlayer]
    at: int


class SeasonView(SeasonListing):
    #: How many matches earn a place in the standings.
    needed: int
    #: How the standings are worked out, as a sentence for players.
    method: SentText
    standings: list[MemberStanding]
    #: Oldest first.
    evenings: list[EveningListing]
    bests: list[Best]


class MatchPlayer(ClubPlayer):
    #: Among everyone who played, bots included.
    place: int
    #: Their score or, in a tournament, their points before the final.
    total: int
    #: For the standings. Left out for a bot, and for whoever missed more than half of the rounds.
    points: NotRequired[int]


class ClubMatch(TypedDict):
    at: int
    title: SentText
    rounds: int
    tournament: bool
    #: Best first.
    players: list[MatchPlayer]


class CsvPart(TypedDict):
    text: str
    #: The file goes on in the next `part`.
    more: bool


class HeadToHead(ClubPlayer):
    """How often the member finished ahead of this rival, behind them and level with them."""

    ahead: int
    behind: int
    level: int
