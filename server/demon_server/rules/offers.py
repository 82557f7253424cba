"""The cards that may move, each with what it may lie on, so that clients need hold no rules."""

from collections.abc import Iterator, Sequence

from demon_protocol.cards import EMPTY, WASTE, Card, is_column
from demon_protocol.offers import Possible, matching_moves
from demon_protocol.views import Offer
from demon_server.rules import building
from demon_server.rules.position import Position


def offers(position: Position, sources: Sequence[str] = ()) -> dict[str, list[Offer]]:
    """They depend on the base rank and the player's own layout, never on what rivals play."""
    sources = sources or (*position.reserves, WASTE, *position.columns)
    return {source: _offers_from(position, source) for source in sources}


def legal_moves(position: Position, sources: Sequence[str] = ()) -> Iterator[Possible]:
    """Every move but a turn, from these piles or else from all, as a client would find them."""
    columns = {name: position.piles[name] for name in position.columns}
    tops = [pile[-1] for pile in position.foundations]
    return matching_moves(offers(position, sources), tops, columns)


def _offers_from(position: Position, source: str) -> list[Offer]:
    pile = position.piles[source]
    if not pile or building.why_not_playable(position, source):
        return []
    if not is_column(source):
        return [_offer(position, source, pile[-1], 1, to_columns=not position.choosing)]
    found = []
    for depth, card in enumerate(pile):
        size = len(pile) - depth
        to_columns = not (
            position.choosing or building.why_not_between_columns(position.game, size, len(pile))
        )
        # A card that is twice in a column means the upper one.
        if size == 1 or (to_columns and card not in pile[depth + 1 :]):
            found.append(_offer(position, source, card, size, to_columns=to_columns))
    return found


def _offer(position: Position, source: str, card: Card, size: int, *, to_columns: bool) -> Offer:
    game = position.game
    top = building.foundation_top(position, card) if size == 1 else None
    offer = Offer(card=card, foundation=[] if top is None else [top], column=[])
    if not to_columns:
        return offer
    offer["column"] += building.column_tops(position, card)
    if not building.why_not_into_gap(position, source, size):
        offer["column"].append(EMPTY)
    if not building.why_not_under(position, size):
        offer["under"] = [
            lower for lower in game.cards if card in building.column_tops(position, lower)
        ]
    if game.column_limit:
        offer["full"] = [
            name
            for name in position.columns
            if not building.has_room(game, position.piles[name], size)
        ]
    return offer
