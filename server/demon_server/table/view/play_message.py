"""The message for a plain play: the views of the piles that it touched, written as numbers.

`demon_protocol.terse.expand` turns it into the update that other clients get.
"""

from functools import lru_cache
from typing import Final, final

from msgspec import Raw

from demon_protocol.cards import STOCK, WASTE, is_foundation
from demon_protocol.codec import pack
from demon_protocol.notices import Patch
from demon_protocol.terse import CARD_NUMBERS, PILE_NUMBERS, TerseEnd, terse_offer
from demon_server.rules.building import Surroundings
from demon_server.rules.moves import why_not_turn
from demon_server.rules.offers import (
    REMEMBERED_PILES,
    Liftable,
    liftable,
    offers_from,
    sources,
)
from demon_server.rules.position import Cards, Position, Steps, foundation_index
from demon_server.table.state import Round, Table
from demon_server.table.view import views

_NUMBERS: Final = {name: int(name) for name in map(str, range(100))}


@final
class PlayMessage:
    __slots__ = ("founds", "hand", "holders", "public", "solo", "team")

    def __init__(
        self,
        table: Table,
        seat: str,
        team: str,
        position: Position,
        steps: Steps,
        holders: tuple[str, ...],
    ) -> None:
        round_ = table.dealt
        carried: list[object] = [
            (
                PILE_NUMBERS[step.source],
                PILE_NUMBERS[step.target],
                step.size,
                CARD_NUMBERS[views.carried_card(step)],
                _end(round_, position, step.source),
                _end(round_, position, step.target),
            )
            for step in steps
        ]
        #: What everyone gets.
        self.public: list[object] = [table.commits, _NUMBERS[seat], _NUMBERS[team], carried]
        #: Whether it reaches a foundation, so that rivals can act on it.
        self.founds = False
        self.team = team
        #: The players whose layout it is, and what only they see. There is no hand without them.
        self.holders = holders
        self.hand: list[object] | None = None
        self.solo: Patch | None = None

    def for_all(self) -> bytes:
        return pack(self.public)

    def for_holder(self, ack: int) -> bytes:
        assert self.hand is not None
        play = self.public + [ack] + self.hand  # noqa: RUF005
        if self.solo is not None:
            play.append(self.solo)
        return pack(play)


def hand_changes(
    round_: Round, position: Position, steps: Steps, before: Surroundings, around: Surroundings
) -> list[object]:
    """The parts of the holders' `HandView` that the play may have changed, in terse form."""
    touched: list[str] = []
    for step in steps:
        if step.source not in touched:
            touched.append(step.source)
        if step.target not in touched:
            touched.append(step.target)
    waste = can_turn = coming = can_call = None
    if WASTE in touched:
        waste = _numbers(views.waste_shown(position))
        can_turn = why_not_turn(position) is None
    if STOCK in touched and (turned := views.next_turn(position)) is not None:
        coming = _numbers(turned)
    if around is not before:
        can_call = views.can_call(position, anyone_out=round_.out is not None)
        touched = list(sources(position))
    offers = [
        _terse_offers(around, liftable(position, name))
        for name in touched
        if name != STOCK and not is_foundation(name)
    ]
    return [offers, waste, can_turn, coming, can_call]


def _end(round_: Round, position: Position, pile: str) -> TerseEnd:
    if is_foundation(pile):
        view = views.foundation_view(round_, foundation_index(pile))
        return [view["size"], CARD_NUMBERS[view["top"]], view["at"], position.cards_gone]
    cards = position.piles[pile]
    end = [views.hidden_in(position.game, pile, len(cards))]
    for index in range(end[0], len(cards)):
        end.append(CARD_NUMBERS[cards[index]])
    return end


def _numbers(cards: Cards) -> list[int]:
    return [CARD_NUMBERS[card] for card in cards]


@lru_cache(REMEMBERED_PILES)
def _terse_offers(around: Surroundings, cards: Liftable) -> Raw:
    """The pile, and then each of its offers. Packed, they are small and are read in one go."""
    return Raw(pack((PILE_NUMBERS[cards[0]], *map(terse_offer, offers_from(around, cards)))))
