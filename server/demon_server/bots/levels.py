"""The levels: how fast each is and what it knows, and the styles that vary the lower ones."""

from typing import Final, NamedTuple

from demon_protocol.views import BotStyle


class Level(NamedTuple):
    #: The mean time from one command to the next.
    pace_ms: int
    #: The least time between a card's coming into view and a play that depends on it.
    reaction_ms: int
    #: The chance of missing a move at one look.
    oversight: float
    #: Moves a run aside to found the card under it.
    unburies: bool = False
    #: Builds a waste card only if it leads down to a card that needs a place.
    holds_back: bool = False
    #: Founds what it can before calling, and puts off a call that would lose the match.
    times_call: bool = False
    #: Keeps back a card that would let a rival found their reserve's top card.
    blocks: bool = False
    #: Remembers its stock, plans its plays from the waste, and reads its rivals' layouts.
    plans: bool = False
    #: Plays in bursts, with rests between that keep its mean pace.
    streaky: bool = False
    #: Overlooks no move to a column, but more of those to the foundations.
    watches_columns: bool = False


LEVELS: Final = {
    1: Level(4000, 1500, 0.6),
    2: Level(2000, 1000, 0.45, unburies=True),
    3: Level(1100, 700, 0.3, unburies=True, holds_back=True),
    4: Level(650, 450, 0.15, unburies=True, holds_back=True, times_call=True),
    5: Level(400, 320, 0.0, unburies=True, holds_back=True, times_call=True, blocks=True),
}
LEVELS[6] = LEVELS[5]._replace(plans=True)


def ability(level: int, style: BotStyle = "plain") -> Level:
    """A style gives up about as much as it gains, and never quickens a level's reaction."""
    plain = LEVELS[level]
    pace_ms, oversight = plain.pace_ms, plain.oversight
    if style == "hasty":
        return plain._replace(pace_ms=pace_ms * 3 // 4, oversight=oversight + (1 - oversight) / 4)
    if style == "careful":
        # It takes a second look wherever a first would have missed something.
        return plain._replace(pace_ms=round(pace_ms * (1 + oversight)), oversight=oversight**2)
    if style == "streaky":
        return plain._replace(streaky=True)
    if style == "builder":
        return plain._replace(holds_back=False, watches_columns=True)
    return plain
