"""What a layout is worth, in points of lead at the end of the round.

The weights were fitted to the results of two-player rounds of Nerts against level 5. Each suits
the others, so measure any change with `racing-demon arena 6 5`.
"""

from typing import Final

from demon_server.bots.planner.card_sets import (
    BIT,
    RANK_BITS,
    CardSet,
    lying_on,
    rank_of,
    successors,
)
from demon_server.bots.planner.layout import Layout
from demon_server.bots.planner.reading import Reading

_FROM_RESERVE: Final = 2.6
_FOUNDED: Final = 0.67
_GAP: Final = 2.2
_COLUMN_CARD: Final = 0.1
#: A high end has room under it, and an Ace or a two has next to none. A low first card is the more
#: likely to find a place, and so leave a gap.
_END: Final = {c: 0.08 * rank_of(c) - (0.38 if rank_of(c) < 2 else 0) for c in BIT.values()}
_FIRST: Final = {card: -0.11 * rank_of(card) for card in BIT.values()}


def worth(layout: Layout, reading: Reading) -> float:
    points = _FROM_RESERVE * layout.from_reserve + _FOUNDED * layout.founded
    ends = firsts = 0
    for column in layout.columns:
        if column:
            ends |= column[-1]
            firsts |= column[0]
            points += _END[column[-1]] + _FIRST[column[0]] + _COLUMN_CARD * (len(column) - 1)
        else:
            points += _GAP
    order = layout.order
    #: The cards that the next pass would leave on top of the waste.
    coming = sum(order[reading.draw - 1 :: reading.draw]) | order[-1] if order else 0
    return (
        points
        + _building(layout, reading, ends, firsts, coming)
        + _founding(layout, reading, ends, firsts, coming)
        - _help_to_rivals(layout, reading) * reading.rivalry
    )


def _building(
    layout: Layout, reading: Reading, ends: CardSet, firsts: CardSet, coming: CardSet
) -> float:
    """For the cards that fit a column now, or would after one or two from the stock."""
    build, top, stock = reading.build, layout.reserve_top, sum(layout.order)
    if 0 in layout.order:
        stock |= reading.unknown
    now = lying_on(ends, build)
    bridges = now & stock
    soon = lying_on(bridges, build) & ~now
    later = lying_on(soon & stock, build) & ~(now | soon)
    points = 0.23 * (coming & now).bit_count() + _each(firsts, now, soon, later, 1.0, 0.95, 0.55)
    if top & soon:
        # It is better still if either of two cards would do.
        points += 0.9 if _has_one_bridge(top, bridges, build) else 1.3
    elif top & (now | later):
        points += 3.0 if top & now else 0.55
    return points + _next_in_reserve(
        layout, reading, _each(reading.unknown, now, soon, later, 1.0 if top else 2.7, 0.56, 0.33)
    )


def _has_one_bridge(card: CardSet, bridges: CardSet, build: str) -> bool:
    # This card lies on just those that lie on the card two higher in its suit.
    return (lying_on(card << 2 * RANK_BITS, build) & bridges).bit_count() <= 1


def _founding(
    layout: Layout, reading: Reading, ends: CardSet, firsts: CardSet, coming: CardSet
) -> float:
    """For the cards that a foundation would take now, or after one or two more from anyone."""
    top, lone, now = layout.reserve_top, ends & firsts, layout.wanted
    soon = successors(now) & ~now
    later = successors(soon) & ~(now | soon)
    near = now | soon | later
    points = (
        _each(lone, now, soon, later, 1.1, 1.3, 0.6)
        + _each(ends & ~lone, now, soon, later, 0.77, 0.46, 0.2)
        + _each(coming, now, soon, later, 0.18, 0.15, 0.0)
        + 0.24 * (successors(coming & near) & lone).bit_count()
        - 0.3 * layout.wanted_twice.bit_count()
    )
    if top & near:
        points += 3.0 if top & now else 1.43 if top & soon else 0.8
    elif top & successors(later):
        points += 0.36
    if top & successors(coming & near):
        points += 0.33
    return points + _next_in_reserve(
        layout, reading, _each(reading.unknown, now, soon, later, 0.8 if top else 1.9, 1.08, 0.92)
    )


def _help_to_rivals(layout: Layout, reading: Reading) -> float:
    now = layout.wanted
    soon = successors(now) & ~now
    later = successors(soon) & ~(now | soon)
    return (
        _each(reading.rival_reserves, now, soon, later, 2.75, 1.05, 0.4)
        + _each(reading.rival_lone, now, soon, later, 3.1, 0.74, 0.0)
        + _each(reading.rival_ends, now, soon, later, 0.92, 0.16, 0.0)
        + 1.13 * (reading.rival_leads & now).bit_count()
        + 0.53 * (reading.rival_wastes & now).bit_count()
        # Only a rival can use a foundation that wants a card that the bot has founded already.
        + 1.0 * (now & ~layout.held).bit_count()
    )


def _next_in_reserve(layout: Layout, reading: Reading, for_all_unknown: float) -> float:
    """The reserve's next card, if it has one, is as likely to be one unknown card as another."""
    has_next = layout.reserve_left > (1 if layout.reserve_top else 0)
    return for_all_unknown / reading.unknown.bit_count() if has_next and reading.unknown else 0.0


def _each(
    cards: CardSet,
    now: CardSet,
    soon: CardSet,
    later: CardSet,
    for_now: float,
    for_soon: float,
    for_later: float,
) -> float:
    """So many points for each of the cards that is in each of the three sets."""
    if not cards & (now | soon | later):
        return 0.0
    return (
        for_now * (cards & now).bit_count()
        + for_soon * (cards & soon).bit_count()
        + for_later * (cards & later).bit_count()
    )
