"""The cards that may move, each with what it may lie on, so that clients need hold no rules."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from typing import Final, TypeAlias

from demon_protocol.cards import EMPTY, WASTE, Card, is_column
from demon_protocol.offers import Possible, matching_moves
from demon_protocol.views import Offer
from demon_server.rules import building
from demon_server.rules.building import Surroundings, surroundings
from demon_server.rules.position import Cards, Position

#: Races bring up about half as many different piles. These take about a megabyte.
REMEMBERED_PILES: Final = 4096


#: A pile's name, the cards that could be lifted from it, and whether those are all that it has.
Liftable: TypeAlias = tuple[str, Cards, bool]


def sources(position: Position) -> tuple[str, ...]:
    return *position.reserves, WASTE, *position.columns


def offers(position: Position, piles: Sequence[str] = ()) -> dict[str, list[Offer]]:
    """The offers by pile. They depend on the base rank and the layout, never on rivals' plays."""
    around = surroundings(position)
    return {
        name: offers_from(around, liftable(position, name)) for name in piles or sources(position)
    }


def liftable(position: Position, source: str) -> Liftable:
    pile = position.piles[source]
    return (source, pile, True) if is_column(source) else (source, pile[-1:], len(pile) <= 1)


def legal_moves(position: Position, piles: Sequence[str] = ()) -> Iterator[Possible]:
    """Every move but a turn, from these piles or else from all, as a client would find them."""
    return _matching(position, offers(position, piles))


def has_a_place(position: Position, cards: Iterable[Card]) -> bool:
    """Whether any of these cards could be played if it were on top of the waste."""
    around = surroundings(position)
    found = [offer for card in cards for offer in offers_from(around, (WASTE, (card,), False))]
    return any(_matching(position, {WASTE: found}))


def _matching(position: Position, found: dict[str, list[Offer]]) -> Iterator[Possible]:
    columns = {name: position.piles[name] for name in position.columns}
    return matching_moves(found, [pile[-1] for pile in position.foundations], columns)


@lru_cache(REMEMBERED_PILES)
def offers_from(around: Surroundings, cards: Liftable) -> list[Offer]:
    """One pile's offers. They are cached by the arguments and shared, so do not change them."""
    source, pile, is_all = cards
    if not pile or building.why_not_playable(around, source, is_last=is_all and len(pile) == 1):
        return []
    found = []
    for depth, card in enumerate(pile):
        size = len(pile) - depth
        stays = is_column(source) and building.why_not_between_columns(around.game, size, len(pile))
        to_columns = not (around.choosing or stays)
        # A card that is twice in a column means the upper one.
        if size == 1 or (to_columns and card not in pile[depth + 1 :]):
            is_whole = is_all and not depth
            found.append(_offer(around, source, card, size, is_whole, to_columns=to_columns))
    return found


def _offer(
    around: Surroundings, source: str, card: Card, size: int, is_whole: bool, *, to_columns: bool
) -> Offer:
    game = around.game
    top = building.foundation_top(around, card) if size == 1 else None
    if not to_columns:
        return _shared_offer(card, top, (), False)
    into_gap = not building.why_not_into_gap(around, source, is_whole=is_whole)
    offer = _shared_offer(card, top, building.column_tops(around, card), into_gap)
    if not building.why_not_under(around, size):
        under = [lower for lower in game.cards if card in building.column_tops(around, lower)]
        offer = {**offer, "under": under}
    if game.column_limit:
        full = [
            name for name, held in around.column_sizes if not building.has_room(game, held, size)
        ]
        offer = {**offer, "full": full}
    return offer


@cache
def _shared_offer(card: Card, top: Card | None, column_tops: Cards, into_gap: bool) -> Offer:
    """One offer. There are few different ones, and nobody changes one, so all tables share them."""
    column = [*column_tops, EMPTY] if into_gap else list(column_tops)
    return Offer(card=card, foundation=[] if top is None else [top], column=column)
