"""Sets of cards as the bits of an integer, so that a plan can ask about many cards at once.

Each rank has four bits, the black suits' and then the red suits'. One card is a set of one.
"""

from collections.abc import Iterable
from typing import Final, TypeAlias

from demon_protocol.cards import RANKS, Card

CardSet: TypeAlias = int

#: Shifting a set left by this gives the next higher card of each suit.
RANK_BITS: Final = 4
BIT: Final[dict[Card, CardSet]] = {
    rank + suit: 1 << (RANK_BITS * row + place)
    for row, rank in enumerate(RANKS)
    for place, suit in enumerate("CSDH")
}
PACK: Final[CardSet] = (1 << len(BIT)) - 1
ACES: Final[CardSet] = 0b1111
_CLUBS: Final[CardSet] = PACK // ACES


def card_set(cards: Iterable[Card]) -> CardSet:
    found = 0
    for card in cards:
        found |= BIT[card]
    return found


def rank_of(card: CardSet) -> int:
    """From 0, for an Ace."""
    return (card.bit_length() - 1) // RANK_BITS


def successors(cards: CardSet) -> CardSet:
    """The cards that follow these on a foundation."""
    return cards << RANK_BITS & PACK


def lying_on(cards: CardSet, build: str) -> CardSet:
    """The cards that may lie on any of these in a column."""
    lower = cards >> RANK_BITS
    if build == "suit":
        return lower
    colours = lower | lower >> 1
    black, red = colours & _CLUBS, colours >> 2 & _CLUBS
    if build == "alternate":
        return black * 0b1100 | red * 0b0011
    return (black | red) * 0b1111 if build == "any" else 0
