"""The messages about a player's daily deals and past solo games. Days are in UTC, as YYYY-MM-DD."""

from typing import Annotated, Final, Literal, NotRequired, TypeAlias

from pydantic import Field
from typing_extensions import TypedDict

from demon_protocol.phrase import SentText
from demon_protocol.requests import Numbered, Word

#: How many days before today can still be played.
PAST_DAYS: Final = 365
#: Several weeks of steady play.
LOGGED_GAMES: Final = 200


class GetCalendar(Numbered):
    """The result is a `Calendar`."""

    type: Literal["calendar"] = "calendar"
    game: Word = "canfield"
    #: How many days to give, counting back from today.
    days: Annotated[int, Field(ge=1, le=PAST_DAYS + 1)] = PAST_DAYS + 1


class GetPastGames(Numbered):
    """The result is a list of `PastGame`, latest first."""

    type: Literal["past_games"] = "past_games"


class ResetStatistics(Numbered):
    """Clears the solo statistics, the balance and the past games. The calendar stays."""

    type: Literal["reset_statistics"] = "reset_statistics"
    #: From the `ProfileInfo` that the player saw, so that a repeat clears nothing more.
    resets: int


DiaryRequest: TypeAlias = GetCalendar | GetPastGames | ResetStatistics


class DailyWin(TypedDict):
    time_ms: int
    moves: int
    assisted: bool
    #: The days in a row that it made, or 0 if it was won too late for a streak.
    streak: int
    #: The result in a line that tells nothing of the cards.
    share: SentText


class CalendarDay(TypedDict):
    #: Once the coach has shown the win, the day cannot be won.
    state: Literal["opened", "won", "shown"]
    win: NotRequired[DailyWin]


class Calendar(TypedDict):
    today: str
    #: The earliest day that can be played.
    first: str
    #: Until tomorrow's deal.
    next_in_ms: int
    #: The days won in a row, up to today or yesterday.
    streak: int
    best_streak: int
    #: All the days ever won, late ones too.
    won: int
    #: The days that the player has opened.
    days: dict[str, CalendarDay]


class PastGame(TypedDict):
    game: str
    title: SentText
    ended_at: int
    won: bool
    assisted: bool
    house_rules: bool
    founded: int
    moves: int
    time_ms: int
    deal: NotRequired[str]
    #: Its day, if it was a daily deal.
    daily: NotRequired[str]
