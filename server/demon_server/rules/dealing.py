"""From a deal's number to a deck, and from a deck to a layout."""

import random
import re
import unicodedata
from collections.abc import Sequence
from itertools import islice
from typing import Final

from demon_protocol.cards import RANKS, STOCK, SUITS, WASTE, Card
from demon_protocol.phrase import Phrase
from demon_protocol.refusal import Refusal
from demon_server.rules.game import Game
from demon_server.rules.position import Piles, Position

MAX_DEAL_DIGITS: Final = 20
#: One-pack deals below this number use the generator that Microsoft FreeCell made familiar.
_CLASSIC_DEALS: Final = 32000
#: A point that is followed by fewer than three digits starts a fraction, and groups nothing.
_DEAL_NUMBER: Final = re.compile(
    r"#?(?P<ms>ms)?(?P<groups>\d+(?:(?:[-,_'\u2019]|\.(?=\d{3}))\d+)*)"
)


def deal(game: Game, deck: Sequence[Card]) -> Position:
    """Lays out a deck, which lists every card in dealing order."""
    placed = game.placed_rank
    foundations = [(card,) for card in deck if card[0] == placed]
    cards = iter([card for card in deck if card[0] != placed])
    shape = Position(game, {})
    piles: Piles = {
        name: tuple(islice(cards, game.reserve // game.fans)) for name in shape.reserves
    }
    if game.base == "dealt":
        foundations.append((next(cards),))
    piles |= {name: (next(cards),) for name in shape.columns}
    piles |= {STOCK: tuple(cards)[::-1], WASTE: ()}
    return Position(game, piles, tuple(foundations))


def shuffled(game: Game, rng: random.Random) -> list[Card]:
    deck = game.cards
    rng.shuffle(deck)
    return deck


def read_deal_number(text: str) -> int:
    """A deal's number as people write it, in groups or as PySolFC's `#ms617`."""
    # Only full-width signs are narrowed: the same folding would make a 2 of `²`.
    narrow = (sign if sign.isdigit() else unicodedata.normalize("NFKC", sign) for sign in text)
    written = _DEAL_NUMBER.fullmatch("".join("".join(narrow).lower().split()))
    digits = re.sub(r"\D", "", written["groups"]) if written else ""
    if not written or len(digits) > MAX_DEAL_DIGITS:
        raise Refusal(
            "bad_rules",
            Phrase("record-bad-number", most=MAX_DEAL_DIGITS, typed=repr(text[:40])),
        )
    number = int(digits)
    if written["ms"] and number >= _CLASSIC_DEALS:
        raise Refusal(
            "bad_rules",
            Phrase("record-ms-number", first=str(_CLASSIC_DEALS), number=str(number)),
        )
    return number


def numbered_deck(number: int, packs: int = 1) -> list[Card]:
    """The deck whose Canfield layout is that of PySolFC's deal of the same number."""
    classic = number < _CLASSIC_DEALS
    if classic and packs == 1:
        cards = [rank + suit for rank in RANKS for suit in SUITS]
    else:
        cards = [rank + suit for suit in "CSHD" for rank in RANKS] * packs
    state, rng = number, random.Random(number)
    for i in range(len(cards) - 1, 0, -1):
        if classic:
            state = (state * 214013 + 2531011) % 2**31
            j = (state >> 16) % (i + 1)
        else:
            j = int(rng.random() * (i + 1))
        cards[i], cards[j] = cards[j], cards[i]
    base, *rest = reversed(cards)
    reserve, columns, stock = rest[:13], rest[13:17], rest[17:]
    return [*reserve, base, *reversed(columns), *stock]
