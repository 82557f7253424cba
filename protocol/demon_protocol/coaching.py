"""The messages with which a solo player asks for help. Any help marks the game as assisted.

A question is answered when its search ends, and the requests after it do not wait for that.
"""

from typing import Annotated, Literal, NotRequired, TypeAlias

from pydantic import Field
from typing_extensions import TypedDict

from demon_protocol.phrase import SentText
from demon_protocol.requests import Numbered, Play


class GetHint(Numbered):
    """The result is a `Hint`, which rests only on cards that the player could have seen."""

    type: Literal["hint"] = "hint"


class CanWin(Numbered):
    """The result is a `Prospect`. It looks at the face-down cards, as do the next two."""

    type: Literal["can_win"] = "can_win"


class FindMistake(Numbered):
    """The result is a `Review`."""

    type: Literal["find_mistake"] = "find_mistake"


class ShowWin(Numbered):
    """The result is a `Prospect`. Its moves take the place of those that `redo` would make."""

    type: Literal["show_win"] = "show_win"


class Rewind(Play):
    """Undoes moves until no more than this many stand."""

    type: Literal["rewind"] = "rewind"
    moves: Annotated[int, Field(ge=0)]


class Hint(TypedDict):
    #: As a record writes it. Left out if the coach sees no way on.
    move: NotRequired[str]
    #: The move in words, and the reason for it.
    text: SentText
    why: SentText


class Prospect(TypedDict):
    #: Left out if the search ran out of time.
    winnable: NotRequired[bool]
    text: SentText
    #: After `show_win`, the rest of a winning game.
    moves: NotRequired[list[str]]


class Review(TypedDict):
    text: SentText
    #: For `rewind`: the latest point from which the game is known to be winnable.
    resume_at: NotRequired[int]
    #: The move that was made there, if it is proved to be the one that lost the game.
    mistake: NotRequired[str]


CoachingRequest: TypeAlias = GetHint | CanWin | FindMistake | ShowWin | Rewind
