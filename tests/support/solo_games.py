"""Games of Canfield that are won. In the easy one, every card goes up as soon as it shows."""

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

#: After these moves, this deal of Canfield is plainly won.
WINNING_DEAL = 262
WINNING_MOVES = [
    *("3S t2 t4", "4H t4 t2", "3S t2 f", "4H t2 f", *["turn"] * 9, "4S w f", "5S t2 f", "5H w f"),
    *("turn", "turn", "3C w f", "4C t3 f", "6H w f", "7H t2 f", "9C t4 t2", "JC w t4", "TD t2 t4"),
    *(*["turn"] * 3, "8H w f", *["turn"] * 4, "AS w t1", "KD r t1", "6S r f", "3D r f", "4D t2 f"),
    "7S r f",
]


async def play(client, moves):
    for move in moves:
        await (client.turn() if move == "turn" else client.move(*move.split()))


async def win(client, moves=WINNING_MOVES):
    await play(client, moves)
    await client.finish()
    assert client.view["table"]["phase"] == "finished"
