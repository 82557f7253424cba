"""What a player cannot have seen. The coach is given nothing but the result of `masked`."""

from demon_protocol.cards import STOCK
from demon_server.rules.building import hidden_in_reserve
from demon_server.rules.position import Position


def unseen_counts(position: Position) -> dict[str, int]:
    """How many cards at the bottom of each pile are unseen. One pass shows the whole stock."""
    game, piles = position.game, position.piles
    counts = {name: hidden_in_reserve(game, len(piles[name])) for name in position.reserves}
    return counts | {STOCK: 0 if position.recycles else len(piles[STOCK])}


def masked(position: Position) -> Position:
    """The position with its unseen cards sorted. Which cards they are follows from the others."""
    counts, piles = unseen_counts(position), position.piles.copy()
    unseen = sorted(card for name, count in counts.items() for card in piles[name][:count])
    for name, count in counts.items():
        piles[name], unseen = (*unseen[:count], *piles[name][count:]), unseen[count:]
    return position.with_piles(piles)
