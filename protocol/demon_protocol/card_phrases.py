"""Cards and piles as the arguments of messages. `web/board/cards.js` does the same for the page."""

from functools import cache
from typing import Final

from demon_protocol.cards import STOCK, Card, card_name, is_column, is_foundation, is_reserve
from demon_protocol.phrase import Phrase

_SUITS: Final = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}


@cache
def card_phrase(card: Card, pack: int = 52) -> Phrase:
    """`7♥`; in the 40-card pack `red 7`."""
    rank = _index(card[0], pack)
    if pack == 40:
        return Phrase("card-coloured", rank=rank, suit=_SUITS[card[1]])
    return Phrase("card-short", rank=rank, symbol=card_name(card)[-1])


def rank_phrase(rank: str, pack: int = 52) -> Phrase:
    """`Queen`, `10`; in the 40-card pack an Ace is `1`."""
    return Phrase("card-rank", rank=_index(rank, pack))


def suit_phrase(suit: str, pack: int = 52) -> Phrase:
    """`hearts`; in the 40-card pack `red`."""
    if pack == 40:
        return Phrase("card-colour", suit=_SUITS[suit])
    return Phrase("card-suit", suit=_SUITS[suit])


def pile_phrase(pile: str) -> Phrase:
    number = pile[1:]
    if is_column(pile):
        return Phrase("pile-column", number=number)
    if is_foundation(pile) and number:
        return Phrase("pile-numbered-foundation", number=number)
    if is_foundation(pile):
        return Phrase("pile-foundation")
    if is_reserve(pile):
        return Phrase("pile-fan", number=number) if number else Phrase("pile-reserve")
    return Phrase("pile-stock") if pile == STOCK else Phrase("pile-waste")


def pile_noun_phrase(pile: str) -> Phrase:
    """As it is called within a sentence: `the waste`, `column 2`, `a foundation`."""
    number = pile[1:]
    if is_column(pile):
        return Phrase("pile-noun-column", number=number)
    if is_foundation(pile):
        return Phrase("pile-noun-foundation")
    if is_reserve(pile):
        return Phrase("pile-noun-fan", number=number) if number else Phrase("pile-noun-reserve")
    return Phrase("pile-noun-stock") if pile == STOCK else Phrase("pile-noun-waste")


def _index(rank: str, pack: int) -> str:
    return "10" if rank == "T" else "1" if (pack, rank) == (40, "A") else rank
