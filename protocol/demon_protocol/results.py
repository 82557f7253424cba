"""What an `ok` can carry as its result."""

from typing import NotRequired

from typing_extensions import TypedDict

from demon_protocol.notices import Happening, Patch
from demon_protocol.phrase import SentText
from demon_protocol.views import Kind, Phase, RuleValues, View


class Joined(TypedDict):
    #: What `join` takes to come back after a reconnect, for a solo table too.
    code: str


class Choice(TypedDict):
    value: int | str
    label: SentText


class OptionInfo(TypedDict):
    """An option takes one of its `choices`, or a number within `range`, ends included."""

    name: str
    label: SentText
    choices: list[Choice]
    range: NotRequired[tuple[int, int]]


class GameInfo(TypedDict):
    game: str
    kind: Kind
    title: SentText
    summary: SentText
    also_called: list[str]
    #: The standard value of each option.
    rules: RuleValues
    options: list[OptionInfo]


class Section(TypedDict):
    heading: SentText
    sentences: list[SentText]


class About(TypedDict):
    """A server, and what it stores about its players."""

    name: str
    contact: NotRequired[str]
    sections: list[Section]


class RulesPage(TypedDict):
    game: str
    title: SentText
    rules: RuleValues
    house_rules: list[SentText]
    sections: list[Section]


class TableListing(TypedDict):
    code: str
    title: SentText
    host: str
    phase: Phase
    people: int
    bots: int
    house_rules: list[SentText]


class Statistics(TypedDict):
    """A solo game counts once it is won, or given up after a move. One from a record never does."""

    played: int
    won: int
    #: How many of the wins were assisted.
    won_assisted: int
    streak: int
    best_streak: int
    #: Of the wins that were not.
    best_time_ms: NotRequired[int]
    founded: int


class ProfileInfo(TypedDict):
    name: str
    #: Play money from finished games under casino scoring, in dollars.
    balance: int
    #: By game: under its standard rules, and under any house rules but casino scoring.
    statistics: dict[str, Statistics]
    house_statistics: dict[str, Statistics]
    #: How many times the player has reset them.
    resets: int


class Frame(TypedDict):
    at: int
    patch: Patch
    happened: list[Happening]


class Replay(TypedDict):
    """The view as the round was dealt, and each change up to its score sheet."""

    view: View
    frames: list[Frame]
