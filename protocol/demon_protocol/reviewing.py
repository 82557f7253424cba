"""The messages for learning from races: a round's review, and a player's progress over time."""

from typing import Literal, NotRequired, TypeAlias

from typing_extensions import TypedDict

from demon_protocol.cards import Card
from demon_protocol.phrase import SentText
from demon_protocol.requests import Numbered, Word

MomentKind: TypeAlias = Literal[
    "reserve_up",
    "reserve_down",
    "gap",
    "merge",
    "card_up",
    "turned_past",
    "beaten",
    "late_call",
    "early_call",
]


class GetReview(Numbered):
    """The result is a `RoundReview` of one's own play in a finished round."""

    type: Literal["review"] = "review"
    code: Word
    round: int


class GetProgress(Numbered):
    """The result is one's own `Progress`."""

    type: Literal["progress"] = "progress"


class GetPublicRecord(Numbered):
    """The result is the `PublicRecord` of the player whose `Standing` has this `who`."""

    type: Literal["public_record"] = "public_record"
    who: Word


ReviewingRequest: TypeAlias = GetReview | GetProgress | GetPublicRecord


class MissedMove(TypedDict):
    card: Card
    source: str
    target: str


class Moment(TypedDict):
    kind: MomentKind
    #: From the start of the round, without its pauses, as in its replay.
    at_ms: int
    text: SentText
    move: NotRequired[MissedMove]


class TimeSpent(TypedDict):
    """These add up to the length of the round."""

    reacting_ms: int
    turning_ms: int
    moving_ms: int
    thinking_ms: int
    away_ms: int


class RoundReview(TypedDict):
    title: SentText
    #: The round's number in its match.
    number: int
    pack: int
    seat: str
    founded: int
    #: How many plays were missed or made late. `moments` has only the costliest.
    missed: int
    #: The median time from a rival's card to one's own on top of it.
    reaction_ms: NotRequired[int]
    time: TimeSpent
    #: The costliest first.
    moments: list[Moment]
    advice: SentText


class Period(TypedDict):
    """One or more rounds in a row."""

    ended_at: int
    rounds: int
    went_out: int
    cards_a_minute: float
    #: These two come from the rounds' reviews, if any has been made.
    missed_a_minute: NotRequired[float]
    reaction_ms: NotRequired[int]


class RatingPoint(TypedDict):
    at: int
    rating: int


class Progress(TypedDict):
    #: Oldest first, as `ratings` are.
    periods: list[Period]
    #: All the periods as one. Left out before the first round.
    overall: NotRequired[Period]
    ratings: list[RatingPoint]


class PublicRecord(TypedDict):
    name: str
    rank: int
    rating: int
    #: Of rated matches.
    played: int
    won: int
    you: bool
    #: Its times are rounded to the day.
    progress: Progress
