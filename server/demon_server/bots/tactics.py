"""Which move a bot makes, if any.

A bot does not recall its moves, yet never shuffles cards to and fro: a move between columns either
empties a column or uncovers a card that can be founded, and never covers such a card.
"""

from enum import IntEnum, auto
from typing import Final

from demon_protocol.cards import FOUNDATION, RESERVE, WASTE, is_column
from demon_protocol.offers import Possible
from demon_server.bots.levels import Level
from demon_server.bots.planner.search import planned_move
from demon_server.bots.view import FOUNDED_ON, RANK, Sight

#: Blocking a rival costs tempo, so it lasts only until the stock has had nothing better to offer.
BLOCKING_PASSES: Final = 1
#: Waste cards bury the columns, and building them sooner than this jams more rounds than it frees.
#: At first a bot builds only those that are within this many ranks of a card that needs a place.
NEAR_RANKS: Final = 4
#: After this many fruitless passes, or a fruitless shift, it builds those at any distance.
PASSES_UNTIL_FAR: Final = 4
#: After this many, or a second shift, it builds whatever fits.
PASSES_UNTIL_ANY: Final = 12
#: To a bot that plans, a fruitless shift counts as this many fruitless passes.
PASSES_A_SHIFT: Final = 2


class Worth(IntEnum):
    """Why a move is made, from the weakest reason to the strongest."""

    NOTHING = 0
    BUILD_WASTE = auto()
    UNBURY = auto()
    FOUND = auto()
    #: A waste card that the reserve's top card, or a whole column, can go straight onto.
    BRIDGE = auto()
    FILL_GAP = auto()
    MAKE_GAP = auto()
    SLIDE_RESERVE = auto()
    BUILD_RESERVE = auto()
    #: It makes a gap, or the reserve's top card can follow it.
    FOUND_FOR_RESERVE = auto()
    FOUND_RESERVE = auto()


def best_move(sight: Sight, level: Level) -> Possible | None:
    passes = sight.fruitless_ms / _pass_ms(sight)
    moves = sight.moves()
    if level.plans and moves and _can_plan(sight, moves, passes):
        choices = _choices(moves, sight, level)
        return planned_move(sight, choices, passes + PASSES_A_SHIFT * sight.shifts)
    best, best_rating = None, (Worth.NOTHING, 0)
    for move in moves:
        worth = _worth(move, sight, level, passes)
        # Of two columns, the one with the higher first card is less likely to become a gap.
        height = RANK[sight.columns[move.target][0]] if worth == Worth.BUILD_RESERVE else 0
        if (worth, height) > best_rating and sight.rng.random() >= _oversight(move, level):
            best, best_rating = move, (worth, height)
    return best


def _oversight(move: Possible, level: Level) -> float:
    chance = level.oversight
    if not level.watches_columns:
        return chance
    return chance + 0.6 * chance * (1 - chance) if move.target == FOUNDATION else 0.0


def _can_plan(sight: Sight, moves: list[Possible], fruitless_passes: float) -> bool:
    """A plan aims at the reserve, needs every pile in mind, and knows nothing of sliding under."""
    if sight.reserve_top is None or sight.unseen or any(move.under for move in moves):
        return False
    return fruitless_passes < PASSES_UNTIL_ANY and sight.shifts < 2


def _choices(moves: list[Possible], sight: Sight, level: Level) -> list[Possible]:
    """The moves worth weighing. If the reserve's card can go without a gap, it goes at once."""
    digging = [move for move in moves if move.source == RESERVE]
    if founding := [move for move in digging if move.target == FOUNDATION]:
        return founding
    if building := [move for move in digging if sight.columns[move.target]]:
        return building
    return [
        move
        for move in moves
        if not (is_column(move.source) and is_column(move.target))
        or _between_columns(move, sight, level) != Worth.NOTHING
    ]


def _pass_ms(sight: Sight) -> float:
    """About how long this bot takes to turn through its stock and turn the waste over."""
    face_down = sight.stock_size + max(0, sight.waste_size - 1)
    return (face_down / sight.draw + 2) * sight.pace_ms


def _worth(move: Possible, sight: Sight, level: Level, fruitless_passes: float) -> Worth:
    if move.target == FOUNDATION:
        return _founding(move, sight, blocking=level.blocks and fruitless_passes < BLOCKING_PASSES)
    if move.source == RESERVE:
        if move.under:
            return Worth.SLIDE_RESERVE
        return Worth.BUILD_RESERVE if sight.columns[move.target] else Worth.FILL_GAP
    if move.source == WASTE:
        return _from_waste(move, sight, level, fruitless_passes)
    return _between_columns(move, sight, level)


def _founding(move: Possible, sight: Sight, *, blocking: bool) -> Worth:
    card, source, _, _ = move
    if source == RESERVE:
        return Worth.FOUND_RESERVE
    if (top := sight.reserve_top) is None:
        return Worth.FOUND
    if FOUNDED_ON[top] == card or sight.columns.get(source) == [card]:
        return Worth.FOUND_FOR_RESERVE
    if blocking and any(FOUNDED_ON[rival] == card for rival in sight.rival_reserve_tops()):
        return Worth.NOTHING
    return Worth.FOUND


def _from_waste(move: Possible, sight: Sight, level: Level, fruitless_passes: float) -> Worth:
    if sight.reserve_top is None:
        return Worth.BUILD_WASTE
    if not sight.columns[move.target]:
        return Worth.NOTHING
    waiting = () if move.under else sight.waiting_cards(but=move.target)
    ranks = min(filter(None, [sight.ranks_down(move.card, card) for card in waiting]), default=None)
    if ranks == 1:
        return Worth.BRIDGE
    shifts = sight.shifts
    if not level.holds_back or fruitless_passes >= PASSES_UNTIL_ANY or shifts > 1:
        return Worth.BUILD_WASTE
    if ranks and (ranks <= NEAR_RANKS or fruitless_passes >= PASSES_UNTIL_FAR or shifts):
        return Worth.BUILD_WASTE
    return Worth.NOTHING


def _between_columns(move: Possible, sight: Sight, level: Level) -> Worth:
    source, target = sight.columns[move.source], sight.columns[move.target]
    if target and sight.has_foundation_for(move.card if move.under else target[-1]):
        return Worth.NOTHING
    depth = source.index(move.card)
    if depth == 0:
        return Worth.MAKE_GAP
    # The reserve needs the gap more, unless founding the card gives one back.
    spends_gap = not target and depth > 1 and sight.reserve_top
    if level.unburies and not spends_gap and sight.sees_foundation_for(source[depth - 1]):
        return Worth.UNBURY
    return Worth.NOTHING
