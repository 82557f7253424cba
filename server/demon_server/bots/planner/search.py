"""Chooses between the moves on offer and turning on, by the best plan that follows each.

A plan is a few waste cards, played as the turns bring them up. Each card that leaves the waste
shifts the threes behind it, so a play is judged by the cards that it brings up and those it hides.
"""

from collections.abc import Sequence
from typing import Final

from demon_protocol.cards import FOUNDATION, RESERVE, WASTE, is_column
from demon_protocol.offers import Possible
from demon_server.bots.planner.card_sets import lying_on
from demon_server.bots.planner.layout import FOUNDATIONS, Layout, layout_in
from demon_server.bots.planner.reading import Reading
from demon_server.bots.planner.worth import worth
from demon_server.bots.view import RANK, Sight

#: A plan has three waste cards. This many of the best first and second ones are followed further.
_FOLLOWED: Final = (2, 1, 0)
#: Only this many of the coming plays are weighed, which bounds the work under any house rules.
_NEAREST: Final = 10
#: What is left of a gain for each action that must come first, while rivals change the table.
_DISCOUNT: Final = 0.935
#: Added to a play's gain in choosing which to follow, so that a near play that only shifts the
#: threes can beat a distant one that gains a little.
_HOPE: Final = 2.0
#: Holding out for something better costs this much for each fruitless pass, up to a limit.
_IMPATIENCE: Final = 0.28
_MOST_PASSES: Final = 6.0


def planned_move(
    sight: Sight, moves: Sequence[Possible], fruitless_passes: float
) -> Possible | None:
    """The best of these moves, or `None` if it is better to turn. A reserve card never waits."""
    if not moves:
        return None
    must_play = any(move.source == RESERVE for move in moves)
    if must_play and len(moves) == 1:
        return moves[0]
    reading = Reading(sight)
    layout, names = layout_in(sight, reading), list(sight.columns)
    present = worth(layout, reading)
    impatience = _IMPATIENCE * min(fruitless_passes, _MOST_PASSES)
    best: Possible | None = None
    most = float("-inf") if must_play else present + _gain(layout, present, reading, 0, turns=1)
    for move in moves:
        after = _after(layout, move, sight, names)
        after.follow_up(reading)
        points = worth(after, reading)
        points += _DISCOUNT**after.plays * _gain(after, points, reading, 0)
        points += _leaning(move, sight) + impatience
        if points > most:
            best, most = move, points
    return best


def _leaning(move: Possible, sight: Sight) -> float:
    """Fitted with the weights, for what a plan does not show of each kind of move."""
    if move.source == WASTE:
        return -0.3 if move.target == FOUNDATION else -0.36 if sight.columns[move.target] else -0.5
    if move.source == RESERVE:
        # Of two columns, the one with the higher first card is less likely to become a gap.
        column = sight.columns.get(move.target)
        return 0.01 * RANK[column[0]] if column else 0.0
    if move.target == FOUNDATION:
        return 0.5
    return 0.0 if move.card == sight.columns[move.source][0] else -0.4


def _after(layout: Layout, move: Possible, sight: Sight, names: list[str]) -> Layout:
    after = layout.copy()
    target = names.index(move.target) if is_column(move.target) else FOUNDATIONS
    if move.source == RESERVE:
        after.play_reserve(target)
    elif move.source == WASTE:
        after.play_waste(after.waste_size, target)
    else:
        depth = sight.columns[move.source].index(move.card)
        after.play_column(names.index(move.source), depth, target)
    return after


def _gain(layout: Layout, present: float, reading: Reading, depth: int, turns: int = 0) -> float:
    """What the best plan adds to the `present` worth. It begins with at least this many turns."""
    options: list[tuple[float, float, float, Layout]] = []
    for wait, waste_size, target in _coming_plays(layout, reading, turns):
        after = layout.copy()
        after.play_waste(waste_size, target)
        after.follow_up(reading)
        points, share = worth(after, reading), _DISCOUNT**wait
        options.append((share * (points - present + _HOPE), share, points, after))
    options.sort(key=_promise, reverse=True)
    best = 0.0
    for place, (_, share, points, after) in enumerate(options):
        gain = points - present
        if place < _FOLLOWED[depth]:
            later = _gain(after, points, reading, depth + 1)
            gain += _DISCOUNT ** (after.plays - layout.plays) * later
        best = max(best, share * gain)
    return best


def _promise(option: tuple[float, float, float, Layout]) -> float:
    return option[0]


def _coming_plays(layout: Layout, reading: Reading, least_turns: int) -> list[tuple[int, int, int]]:
    """For the rest of this pass and the next: the turns to wait, the waste's size and a target."""
    order, size, build = layout.order, layout.waste_size, reading.build
    fitting = lying_on(layout.ends(), build)
    untried = layout.wanted | fitting
    plays: list[tuple[int, int, int]] = []
    turns, recycled = 0, False
    while len(plays) < _NEAREST:
        card = order[size - 1] & untried if size and turns >= least_turns else 0
        if card:
            untried &= ~card
            if card & layout.wanted:
                plays.append((turns, size, FOUNDATIONS))
            # Building a card that could be founded keeps it from opening a foundation to a rival.
            if card & fitting and (card & reading.helpful or not card & layout.wanted):
                plays.append((turns, size, layout.column_for(card, build)))
        if size < len(order):
            size = min(size + reading.draw, len(order))
        elif recycled:
            break
        else:
            size, recycled = 0, True
        turns += 1
    return plays
