"""The message for a plain play: the views of the piles that it touched, written as numbers.

`demon_protocol.terse.expand` turns it into the update that other clients get.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Final

from demon_protocol.cards import FOUNDATION, STOCK, WASTE
from demon_protocol.notices import Patch
from demon_protocol.terse import (
    CARD_NUMBERS,
    PILE_NUMBERS,
    PublicPlay,
    TerseEnd,
    TerseHand,
    TerseOffers,
    TersePlay,
    TerseStep,
    terse_offer,
)
from demon_server.rules.moves import why_not_turn
from demon_server.rules.offers import (
    REMEMBERED_PILES,
    Liftable,
    Surroundings,
    liftable,
    offers_from,
    sources,
)
from demon_server.rules.position import Position, Steps, foundation_index
from demon_server.table.state import Round
from demon_server.table.view import views

_number: Final = CARD_NUMBERS.__getitem__


@dataclass(slots=True)
class PlayMessage:
    public: PublicPlay
    #: Whether it reaches a foundation, so that rivals can act on it.
    founds: bool
    #: The players whose layout it is, and what only they see. There is no hand without them.
    holders: tuple[str, ...]
    hand: TerseHand | None = None
    solo: Patch | None = None

    def for_holder(self, ack: int) -> TersePlay:
        assert self.hand
        play = (*self.public, ack, *self.hand)
        return play if self.solo is None else (*play, self.solo)


def public_steps(round_: Round, position: Position, steps: Steps) -> list[TerseStep]:
    return [
        (
            PILE_NUMBERS[step.source],
            PILE_NUMBERS[step.target],
            step.size,
            _number(views.carried_card(step)),
            _end(round_, position, step.source),
            _end(round_, position, step.target),
        )
        for step in steps
    ]


def hand_changes(
    round_: Round, position: Position, steps: Steps, before: Surroundings, around: Surroundings
) -> TerseHand:
    """The parts of the holders' `HandView` that the play may have changed."""
    touched: Sequence[str] = steps[0][:2]
    if len(steps) > 1:
        touched = [*dict.fromkeys(name for step in steps for name in step[:2])]
    waste = can_turn = coming = can_call = None
    if WASTE in touched:
        waste = [*map(_number, views.waste_shown(position))]
        can_turn = not why_not_turn(position)
    if STOCK in touched and (turned := views.next_turn(position)) is not None:
        coming = [*map(_number, turned)]
    if around is not before:
        can_call = views.can_call(position, anyone_out=bool(round_.out))
        touched = sources(position)
    offers = [
        _terse_offers(around, liftable(position, name))
        for name in touched
        if name != STOCK and name[0] != FOUNDATION
    ]
    return offers, waste, can_turn, coming, can_call


def _end(round_: Round, position: Position, pile: str) -> TerseEnd:
    if pile[0] == FOUNDATION:
        view = views.foundation_view(round_, foundation_index(pile))
        return view["size"], _number(view["top"]), view["at"], position.cards_gone
    hidden, visible = views.pile_view(position.game, pile, position.piles[pile])
    return hidden, *map(_number, visible)


@lru_cache(REMEMBERED_PILES)
def _terse_offers(around: Surroundings, cards: Liftable) -> TerseOffers:
    return PILE_NUMBERS[cards[0]], *map(terse_offer, offers_from(around, cards))
