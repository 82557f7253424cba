"""The levels: how fast each is, and what it knows."""

from typing import Final, NamedTuple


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


LEVELS: Final = {
    1: Level(4000, 1500, 0.6),
    2: Level(2000, 1000, 0.45, unburies=True),
    3: Level(1100, 700, 0.3, unburies=True, holds_back=True),
    4: Level(650, 450, 0.15, unburies=True, holds_back=True, times_call=True),
    5: Level(400, 320, 0.0, unburies=True, holds_back=True, times_call=True, blocks=True),
    6: Level(400, 320, 0.0, unburies=True, holds_back=True, times_call=True, blocks=True),
}
