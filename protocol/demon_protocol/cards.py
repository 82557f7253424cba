"""Cards and piles, by the names that messages and records use.

A card is a rank and a suit: `7H`, `TS`. The 40-card pack is Ace to ten, shown as 1 to 10 in four
colours. Piles are `r` (the reserve; fans are `r1` to `r4`), `s` (stock), `w` (waste), `t1` and up
(columns) and `f1` and up (foundations). As a target, `f` is whichever foundation takes the card.
"""

from typing import Final, TypeAlias

Card: TypeAlias = str

RANKS: Final = "A23456789TJQK"
SUITS: Final = "CDHS"
CARDS: Final = tuple(rank + suit for suit in SUITS for rank in RANKS)

#: Stands for the top card of a pile that has none: a gap, or a foundation not yet started.
EMPTY: Final[Card] = ""

RESERVE: Final = "r"
STOCK: Final = "s"
WASTE: Final = "w"
FOUNDATION: Final = "f"

_SUIT_SIGNS: Final = dict(zip(SUITS, "♣♦♥♠", strict=True))
_RANK_WORDS: Final = {"A": "Ace", "T": "10", "J": "Jack", "Q": "Queen", "K": "King"}

#: The colours of the 40-card pack. Diamonds and hearts are the warm pair, the others the cool pair.
COLOURS: Final = {"C": "green", "D": "yellow", "H": "red", "S": "blue"}


def is_red(card: Card) -> bool:
    return card[1] in "DH"


def is_column(pile: str) -> bool:
    return pile[0] == "t"


def is_reserve(pile: str) -> bool:
    return pile[0] == "r"


def is_foundation(pile: str) -> bool:
    return pile[0] == "f"


def rank_name(rank: str, pack: int = 52) -> str:
    """`Queen`, `10`, `7`; in the 40-card pack an Ace is `1`."""
    return "1" if (pack, rank) == (40, "A") else _RANK_WORDS.get(rank, rank)


def card_name(card: Card, pack: int = 52) -> str:
    """`7♥`, `10♠`, `Q♦`; in the 40-card pack `red 7`."""
    rank, suit = card[0], card[1]
    if pack == 40:
        return f"{COLOURS[suit]} {rank_name(rank, pack)}"
    return ("10" if rank == "T" else rank) + _SUIT_SIGNS[suit]
