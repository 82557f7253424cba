"""Everything that a client may send.

After `hello`, each message carries a number `n` that rises for as long as the client instance
lives, and gets one answer: `ok`, `refused`, or an `update` whose `ack` is that number.
"""

from typing import Annotated, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field

from demon_protocol import limits
from demon_protocol.text import ChatText, Name
from demon_protocol.views import BotStyle, Winnable

CardText: TypeAlias = Annotated[str, Field(pattern=r"^[A2-9TJQK][CDHS]$")]
PileText: TypeAlias = Annotated[str, Field(pattern=r"^(r[1-4]?|s|w|f|[tf][1-9][0-9]?)$")]
Word: TypeAlias = Annotated[str, Field(max_length=64)]
Secret: TypeAlias = Annotated[str, Field(min_length=16, max_length=64)]
#: No option takes a boolean. One is let through, so that the refusal can say what it does take.
Rules: TypeAlias = dict[Word, int | bool | Word]
Level: TypeAlias = Annotated[int, Field(ge=1, le=limits.MAX_BOT_LEVEL)]


class Message(BaseModel):
    model_config = ConfigDict(strict=True, frozen=True, extra="forbid", defer_build=True)


class Hello(Message):
    """The first message on a socket. Without a token, the `welcome` brings a new one."""

    type: Literal["hello"] = "hello"
    version: int
    #: Random, and the same across the reconnects of one page load or one run of a program.
    #: A UUID fits.
    instance: Annotated[str, Field(min_length=8, max_length=36)]
    token: Secret | None = None
    #: Asks for plays in their terse form.
    terse: bool = False
    #: The `invite` of an invitation link. A closed server needs it once from each player.
    invitation: Word | None = None
    #: No person chooses the plays. Its seat is labelled, and it is kept out of rated matches.
    program: bool | None = None
    #: The language of the server's sentences, such as `de`. They are otherwise in English.
    language: Word | None = None


class Reach(Message):
    """Where the player's hand is: a pile, or nowhere. It is relayed, and never answered."""

    type: Literal["reach"] = "reach"
    pile: PileText | None = None


class Numbered(Message):
    n: Annotated[int, Field(ge=0, le=limits.MAX_REQUEST_NUMBER)] = 0


# Anywhere


class Ping(Numbered):
    """Does nothing, so that a client can tell that its socket is alive."""

    type: Literal["ping"] = "ping"


class Rename(Numbered):
    type: Literal["rename"] = "rename"
    name: Name


class SetLanguage(Numbered):
    """Changes this socket's language. At a table, a `snapshot` in that language comes first."""

    type: Literal["language"] = "language"
    language: Word


class GetProfile(Numbered):
    """The result is a `ProfileInfo`."""

    type: Literal["profile"] = "profile"


class GetOwnRules(Numbered):
    """The result is the house rules of the player's next random deal of a solo game."""

    type: Literal["own_rules"] = "own_rules"
    game: Word


class GetAbout(Numbered):
    """The result is an `About`."""

    type: Literal["about"] = "about"


class ListGames(Numbered):
    """The result is a list of `GameInfo`."""

    type: Literal["games"] = "games"


class Describe(Numbered):
    """Checks a choice of rules. The result is a `RulesPage`."""

    type: Literal["describe"] = "describe"
    game: Word
    rules: Rules = {}


class ListTables(Numbered):
    """The result is a list of `TableListing`, for the public tables."""

    type: Literal["tables"] = "tables"


class GetReplay(Numbered):
    """The result is a `Replay` of a finished round, as a spectator saw it."""

    type: Literal["replay"] = "replay"
    code: Word
    round: int
    #: Its views then have that seat's `hand`.
    seat: Word | None = None
    #: An operator's key, which opens a daily race's replay too.
    secret: Secret | None = None


# Going to a table. A `snapshot` arrives, and then an `ok` whose result is a `Joined`.


class Create(Numbered):
    """Opens a race table and takes its first seat. A repeat of its number leads to the same one."""

    type: Literal["create"] = "create"
    game: Word = "nerts"
    rules: Rules = {}
    bots: Annotated[int, Field(ge=0, lt=limits.MAX_SEATS)] = 0
    level: Level = limits.DEFAULT_BOT_LEVEL
    public: bool = False
    #: Deal at once, without waiting for anyone to be ready.
    start: bool = False
    #: Deal at once one short, easy round of Nerts against a slow bot. Other fields are unused.
    lesson: bool = False


class Join(Numbered):
    """Takes a seat, or one's own seat again. With no seat free, or with `watch`, it watches."""

    type: Literal["join"] = "join"
    code: Word
    watch: bool = False


class Solo(Numbered):
    """Goes to the player's own table for a solo game; each player has one for each game.

    With only `game`, it resumes the game under way there, or else deals one. `fresh`, `rules`,
    `deal` and `record` each ask for a new deal, unless that very deal is the one under way. If a
    game that has been started would be lost, that is refused as `unfinished` without `abandon`.
    """

    type: Literal["solo"] = "solo"
    game: Word = "canfield"
    fresh: bool = False
    #: Left out, a random deal keeps the last random deal's, and others take the standard ones.
    rules: Rules | None = None
    #: A deal's number, or `daily`.
    deal: Word | None = None
    #: The text of a record to go on from. It names its own game and rules.
    record: str | None = None
    #: If a random deal is needed, it is one that can be won.
    winnable: Winnable | None = None
    #: The refusal's reason gives up only the game that it describes. True gives up any.
    abandon: bool | Annotated[str, Field(max_length=limits.MAX_REASON_LENGTH)] = False
    #: Whether a random deal's `rules` become the player's own, for the deals after it.
    keep_rules: bool = True
    #: Asks for the daily deal of this day, as YYYY-MM-DD. Each day has a table of its own.
    day: Word | None = None


# At a table, outside its log


class Leave(Numbered):
    """Leaves the table. A race seat is given up; a solo game waits."""

    type: Literal["leave"] = "leave"


class Export(Numbered):
    """The result is the solo game so far, as the text of a record."""

    type: Literal["export"] = "export"


class Chat(Numbered):
    type: Literal["chat"] = "chat"
    text: ChatText


class React(Numbered):
    type: Literal["react"] = "react"
    emoji: Literal["👏", "😂", "😱", "😈", "🔥", "🐢"]


# Commands: what a seated player asks of the table


class Command(Numbered):
    """It takes effect once, however often it is sent under one instance and number."""


class Ready(Command):
    """A deal comes when everyone present is ready, unless the view says that it is `held_up`."""

    type: Literal["ready"] = "ready"
    ready: bool = True


class Prefer(Command):
    """Settings of one's own seat."""

    type: Literal["prefer"] = "prefer"
    #: In a race, call as soon as the reserve is empty.
    auto_call: bool | None = None
    #: In solo, follow each move by sending safe cards to the foundations.
    auto_found: bool | None = None


class Pause(Command):
    """For a solo player, or the host of a private race."""

    type: Literal["pause"] = "pause"
    paused: bool = True


class Start(Command):
    """For the host: deal without waiting for the others. Whoever is away sits it out."""

    type: Literal["start"] = "start"


class Configure(Command):
    """For the host. The game and rules change between matches only; `rules` replaces them all."""

    type: Literal["configure"] = "configure"
    game: Word | None = None
    rules: Rules | None = None
    public: bool | None = None
    locked: bool | None = None
    #: Each of these sets one option, and may do so between rounds.
    handicap: Literal["off", "auto"] | None = None
    marking: Literal["allowed", "forbidden"] | None = None


class AddBot(Command):
    """For the host."""

    type: Literal["add_bot"] = "add_bot"
    level: Level = limits.DEFAULT_BOT_LEVEL


class SetSeat(Command):
    """For the host."""

    type: Literal["set_seat"] = "set_seat"
    seat: Word
    #: Two seats of one team are partners. Teams are `"1"` to `"12"`, and change between matches.
    team: Word | None = None
    #: A handicap, from the next deal on.
    reserve: Annotated[int, Field(ge=1, le=limits.MAX_RACE_RESERVE)] | None = None
    #: A bot's level.
    level: Level | None = None
    #: Have a bot play for a person who is away, until they return.
    stand_in: bool | None = None
    #: For a bot of a level up to `MAX_STYLED_LEVEL`.
    style: BotStyle | None = None


class Remove(Command):
    """For the host. A person who is removed cannot come back to this table."""

    type: Literal["remove"] = "remove"
    seat: Word


class Ruling(Command):
    """For the host of an unrated match. It names a round, so that a repeat does nothing more."""

    round: int


class Void(Ruling):
    """Strikes out the round under way or, between rounds, the last one on the sheet."""

    type: Literal["void"] = "void"


class Adjourn(Ruling):
    """Keeps the match and its seats for another day. It voids any round under way."""

    type: Literal["adjourn"] = "adjourn"


class EndMatch(Ruling):
    """Ranks the match as it stands on the sheet. It voids any round under way."""

    type: Literal["end_match"] = "end_match"


class Play(Command):
    """It names its round, so that a late one can never touch the next deal."""

    round: int


class Move(Play):
    """Moves a card and all that lie on it. Any foundation as the target means `f`."""

    type: Literal["move"] = "move"
    card: CardText
    source: PileText
    target: PileText
    #: Slide the card under the target column, where the house rule allows it.
    under: bool = False


class Turn(Play):
    """Turns cards from the stock or, when it is empty, turns the waste over."""

    type: Literal["turn"] = "turn"


class Call(Play):
    """Ends a race's round. It needs an empty reserve."""

    type: Literal["call"] = "call"


class Vote(Play):
    """Asks for the stocks to shift or for the round to end. No choice withdraws the vote."""

    type: Literal["vote"] = "vote"
    choice: Literal["shift", "end"] | None = None


class Undo(Play):
    type: Literal["undo"] = "undo"


class Redo(Play):
    type: Literal["redo"] = "redo"


class Restart(Play):
    """Undoes every move of a solo game, and resets its clock. One `redo` reverses that."""

    type: Literal["restart"] = "restart"


class Finish(Play):
    """Plays out a solo game that is plainly won."""

    type: Literal["finish"] = "finish"


GameRequest: TypeAlias = (
    Hello
    | Reach
    | Ping
    | Rename
    | SetLanguage
    | GetProfile
    | GetOwnRules
    | GetAbout
    | ListGames
    | Describe
    | ListTables
    | GetReplay
    | Create
    | Join
    | Solo
    | Leave
    | Export
    | Chat
    | React
    | Ready
    | Prefer
    | Pause
    | Start
    | Configure
    | AddBot
    | SetSeat
    | Remove
    | Void
    | Adjourn
    | EndMatch
    | Move
    | Turn
    | Call
    | Vote
    | Undo
    | Redo
    | Restart
    | Finish
)
