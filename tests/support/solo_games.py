"""A game of Canfield that wins itself: every card goes up as soon as it shows."""

from demon_protocol.cards import RANKS, SUITS

_IN_ORDER = [rank + suit for rank in RANKS for suit in SUITS]
_BASE, _RESERVE, _COLUMNS, _STOCK = _IN_ORDER[0], _IN_ORDER[1:14], _IN_ORDER[14:18], _IN_ORDER[18:]
_TURNS = [_STOCK[i : i + 3] for i in range(0, len(_STOCK), 3)]

EASY_DECK = " ".join(
    [*_RESERVE[::-1], _BASE, *_COLUMNS, *(card for turn in _TURNS for card in turn[::-1])]
)
EASY_WIN = [
    *(f"{card} r f" for card in _RESERVE),
    *(f"{card} t{i} f" for i, card in enumerate(_COLUMNS, 1)),
    *(move for turn in _TURNS for move in ("turn", *(f"{card} w f" for card in turn))),
]
