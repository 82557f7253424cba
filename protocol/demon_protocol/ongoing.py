"""The messages about what a player has going, which the first page shows."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from demon_protocol.phrase import SentText
from demon_protocol.requests import Numbered


class GetOngoing(Numbered):
    """The result is an `Ongoing`."""

    type: Literal["ongoing"] = "ongoing"


class OngoingMatch(TypedDict):
    code: str
    title: SentText
    #: The round under way, or the next. Left out before the first deal.
    round: NotRequired[int]
    adjourned: bool
    #: The names of the other people who have a seat.
    others: list[str]
    bots: int
    used_at: int


class OngoingSolo(TypedDict):
    game: str
    title: SentText
    moves: int
    used_at: int


class Ongoing(TypedDict):
    #: Those with other people come first. Otherwise, the last to be used does.
    matches: list[OngoingMatch]
    solo: list[OngoingSolo]
