"""What a viewer sees of a table. A view never holds nil: what does not apply is left out.

Seats and teams are named `"1"` to `"12"`. A team is one player, or two partners, with one layout,
one colour and one score. Times are milliseconds on the table's own clock, which stands still while
nobody can play.
"""

from typing import Literal, NotRequired, TypeAlias

from typing_extensions import TypedDict

from demon_protocol.cards import Card
from demon_protocol.phrase import SentText

Kind: TypeAlias = Literal["solo", "race"]
RuleValues: TypeAlias = dict[str, int | str]

#: `scored` is between the rounds of a match; `finished` is after a match or a solo win. A race
#: counts down with its cards dealt, and again after a pause.
AttemptKind: TypeAlias = Literal["daily", "challenge", "practice"]
Phase: TypeAlias = Literal["lobby", "countdown", "playing", "paused", "scored", "finished"]

#: The habits of a bot of one of the lower levels.
BotStyle: TypeAlias = Literal["plain", "hasty", "careful", "streaky", "builder"]

#: A deal that is known to be winnable: of any difficulty, or of one.
Winnable: TypeAlias = Literal["any", "easy", "medium", "hard"]

#: Why being ready deals nothing: half or more of the people are away, or the rest have all left.
HeldUp: TypeAlias = Literal["away", "alone"]

#: What a host did to a match. The last three changed a handicap or the marking between rounds.
RulingKind: TypeAlias = Literal["voided", "adjourned", "ended", "handicap", "reserve", "marking"]

#: How many cards are hidden, and the visible ones that lie on them, bottom to top.
Pile: TypeAlias = tuple[int, list[Card]]


class TableView(TypedDict):
    code: str
    kind: Kind
    game: str
    title: SentText
    #: The value of every option.
    rules: RuleValues
    #: A phrase for each option that differs from the standard game.
    house_rules: list[SentText]
    phase: Phase
    public: bool
    locked: bool
    lesson: bool
    spectators: int
    host: NotRequired[str]
    #: The seat that the host is standing in for. It cannot be removed.
    owner: NotRequired[str]
    #: A party decides who may come, so the host can neither lock nor list it, nor remove a person.
    supervised: NotRequired[bool]
    #: There is no seat for a newcomer.
    full: NotRequired[bool]
    #: The clock and the bots are waiting for one of the table's people to come back.
    halted: NotRequired[bool]
    held_up: NotRequired[HeldUp]
    #: The team that has won the match. Left out if first place is shared.
    winner: NotRequired[str]
    #: The match counts for ratings.
    rated: NotRequired[bool]
    #: When the next round is dealt at the latest, after a rated break or a wait for someone away.
    deals_at: NotRequired[int]
    #: The option `rounds` is `auto`, and `rules` holds what that comes to at this table.
    auto_rounds: NotRequired[bool]
    #: Between matches, roughly how long the next will take.
    minutes: NotRequired[int]
    #: The match waits, with everyone's seat, until its next round is dealt.
    adjourned: NotRequired[bool]
    #: A client must not mark the cards that can go to a foundation.
    no_marking: NotRequired[bool]
    #: Its one round has set cards. Only `practice` can be paused.
    attempt: NotRequired[AttemptKind]
    #: The id of the challenge or the daily race whose cards they are.
    challenge: NotRequired[str]


class SeatView(TypedDict):
    name: str
    team: str
    #: The level of the bot that plays this seat, whether its own or as a stand-in.
    bot: NotRequired[int]
    #: That bot's style, unless it is plain.
    style: NotRequired[BotStyle]
    person: bool
    #: A client that calls itself a program has sat here.
    program: NotRequired[bool]
    #: Once a rated match or a daily race is over: it played faster than hands can.
    scripted: NotRequired[bool]
    ready: bool
    #: Not connected. `left` is also set once they have left on purpose or been removed.
    away: bool
    left: bool
    #: The team's points in this match, and the size of its next reserve.
    total: int
    reserve: int
    #: Under the automatic handicap, the points that it gets for this round, or else for the next.
    allowance: NotRequired[int]
    #: How much earlier than their arrival this seat's plays rank, to make up for its round trip.
    credit_ms: int
    vote: NotRequired[Literal["shift", "end"]]
    #: In a rated match, for someone who is away or has long been idle.
    forfeits_at: NotRequired[int]
    #: With `forfeits_at`, while no rival is playing either: when the match is called off instead.
    called_off_at: NotRequired[int]


class RoundView(TypedDict):
    #: What plays must name. It keeps rising over all the matches at a table.
    id: int
    #: Counted from 1 within the match.
    number: int
    #: 52 or 40.
    pack: int
    #: How many foundations there can be.
    foundations: int
    #: The rank that starts a foundation. Left out until it is chosen, and in Beehive.
    base: NotRequired[str]
    #: When play starts or started, after the last countdown.
    starts_at: int
    #: The shifts of the stocks since anyone last made progress.
    shifts: int
    #: The team that has gone out.
    out: NotRequired[str]
    #: While a race is being played, the seats that must agree for a vote to carry.
    voters: NotRequired[list[str]]


class LayoutView(TypedDict):
    #: `r` (or `r1` to `r4`), `s`, `w` and the columns. The waste shows only its top card.
    piles: dict[str, Pile]
    founded: int


class FoundationView(TypedDict):
    top: Card
    size: int
    #: Whose the top card is, and when it landed.
    team: str
    at: int


class Offer(TypedDict):
    """A card that may be lifted, and the top cards that it may lie on. `""` is an empty place."""

    card: Card
    foundation: list[Card]
    column: list[Card]
    #: First cards of the columns that it may slide under.
    under: NotRequired[list[Card]]
    #: Columns that have no room for it, whatever their top card.
    full: NotRequired[list[str]]


class HandView(TypedDict):
    """What only the owners of a layout see."""

    team: str
    #: By pile, from the deepest card up. A pile with nothing to lift has an empty list.
    offers: dict[str, list[Offer]]
    #: The top of the waste, as many cards as one turn shows, bottom to top.
    waste: list[Card]
    #: In a race, the cards that the next turn will show, with the one that ends on top last.
    next: NotRequired[list[Card]]
    can_turn: bool
    can_call: bool


class YouView(TypedDict):
    seat: str
    auto_call: bool
    auto_found: bool


class SoloView(TypedDict):
    #: The deal's number, unless it came from a record, and its date if it is the daily deal.
    deal: NotRequired[str]
    daily: NotRequired[str]
    #: What was asked for, if it was dealt as one that can be won.
    winnable: NotRequired[Winnable]
    moves: int
    #: Which pass through the stock this is, from 1.
    stock_pass: int
    #: The clock shows `elapsed_ms`, plus the time since `running_since` while it runs.
    elapsed_ms: int
    running_since: NotRequired[int]
    can_undo: bool
    can_redo: bool
    can_finish: bool
    #: No useful move is left.
    stuck: bool
    #: Undo, the coach or an export was used, or the game came from a record.
    assisted: bool
    #: False for a game from a record or of cards seen before, and once the win has been shown.
    counts: bool
    #: It has just been restarted, and one `redo` brings back every move and the clock.
    restarted: NotRequired[bool]
    #: Under casino scoring, this game's winnings less its stake, in dollars.
    winnings: NotRequired[int]


class Score(TypedDict):
    founded: int
    left: int
    bonus: int
    score: int
    #: Under the automatic handicap, what the total gained beside the score.
    allowance: NotRequired[int]
    total: int


class Figures(TypedDict):
    """One seat's play in one round."""

    founded: int
    commands: int
    contests_won: int
    contests_lost: int
    closest_ms: NotRequired[int]


class SheetRow(TypedDict):
    #: The round's `id`.
    round: int
    ended: Literal["out", "stuck"]
    out: NotRequired[str]
    duration_ms: int
    #: By team, and by seat.
    scores: dict[str, Score]
    figures: dict[str, Figures]


class StandingPlayer(TypedDict):
    #: The seat that they had in this match, by which the sheet lists their figures.
    seat: str
    name: str
    person: bool


class StandingView(TypedDict):
    #: From 1. Equal totals share a place, and teams that have left share the last.
    place: int
    team: str
    total: int
    left: bool
    players: list[StandingPlayer]


class ResultView(TypedDict):
    """The game that a finished match was played under."""

    game: str
    title: SentText
    rules: RuleValues
    house_rules: list[SentText]


class RulingView(TypedDict):
    """Something that a host did to the match. `by` is their name, and `text` a sentence."""

    kind: RulingKind
    by: SentText
    text: SentText


class View(TypedDict):
    table: TableView
    seats: dict[str, SeatView]
    #: The finished rounds of this match.
    sheet: list[SheetRow]
    #: Every team that has been dealt into this match, best first.
    standings: NotRequired[list[StandingView]]
    #: From the end of a match to the next deal. The sheet and the standings stay as long.
    result: NotRequired[ResultView]
    #: Oldest first. They stay as long as the sheet.
    rulings: NotRequired[list[RulingView]]
    #: The round under way, or else the last one.
    round: NotRequired[RoundView]
    #: By team.
    layouts: dict[str, LayoutView]
    #: Those that have been started, as `f1` and up. Each keeps its name for the whole round.
    foundations: dict[str, FoundationView]
    #: Left out for a spectator.
    you: NotRequired[YouView]
    #: Left out for whoever has no layout in this round.
    hand: NotRequired[HandView]
    solo: NotRequired[SoloView]
