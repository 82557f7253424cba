"""The terse form of a play's update: an array of small numbers, at a sixth of the bytes.

A client asks for it in `hello`. `expand` needs nothing but the message, and gives the very update
that other clients are sent.
"""

from collections.abc import Iterable, Sequence
from typing import Any, Final, TypeAlias

from demon_protocol.cards import CARDS, EMPTY, FOUNDATION, RESERVE, STOCK, WASTE, Card
from demon_protocol.notices import Carried, Happening, Patch, Update
from demon_protocol.views import Offer

#: A pile as a step leaves it: how many cards are hidden, and then the visible ones. For a
#: foundation it is the size, the top card, when that landed, and how many the team has founded.
TerseEnd: TypeAlias = list[int]
#: `seq`, the seat, the team and the steps. Each step is the source, the target, the count, the
#: deepest card or 0, and the ends of source and target. The layout's owners also get `ack`, their
#: hand's `offers`, `waste`, `can_turn`, `next` and `can_call` (nil where unchanged), and any patch
#: of `solo`. Each of `offers` is a pile, and then that pile's offers.
TersePlay: TypeAlias = Sequence[Any]

_CARDS: Final = (EMPTY, *CARDS)
_PILES: Final = {
    0: STOCK,
    1: WASTE,
    2: RESERVE,
    **{2 + fan: f"{RESERVE}{fan}" for fan in range(1, 5)},
    **{10 + column: f"t{column}" for column in range(1, 20)},
    **{30 + pile: f"{FOUNDATION}{pile}" for pile in range(1, 100)},
}
CARD_NUMBERS: Final = {card: number for number, card in enumerate(_CARDS)}
PILE_NUMBERS: Final = {name: number for number, name in _PILES.items()}


def expand(play: TersePlay) -> Update:
    seq, seat, team, steps, *own = play
    seat, team = str(seat), str(team)
    piles: Patch = {}
    layout: Patch = {"piles": piles}
    patch: Patch = {"layouts": {team: layout}}
    happened: list[Happening] = []
    for source, target, count, card, *ends in steps:
        source, target = _PILES[source], _PILES[target]
        carried = Carried(
            kind="carried", seat=seat, team=team, source=source, target=target, count=count
        )
        if card:
            carried["card"] = _CARDS[card]
        happened.append(carried)
        for name, end in zip((source, target), ends, strict=True):
            if name[0] == FOUNDATION:
                size, top, at, layout["founded"] = end
                foundation = {"top": _CARDS[top], "size": size, "team": team, "at": at}
                patch.setdefault("foundations", {})[name] = foundation
            else:
                piles[name] = [end[0], _cards(end[1:])]
    update = Update(type="update", seq=seq, patch=patch, happened=happened)
    if own:
        ack, offers, waste, can_turn, coming, can_call, *solo = own
        hand = {
            "offers": {_PILES[pile]: [_offer(*each) for each in made] for pile, *made in offers},
            "waste": waste and _cards(waste),
            "can_turn": can_turn,
            "next": coming and _cards(coming),
            "can_call": can_call,
        }
        patch["hand"] = {key: value for key, value in hand.items() if value is not None}
        if solo:
            patch["solo"] = solo[0]
        if ack:
            update["ack"] = ack
    return update


def terse_offer(offer: Offer) -> tuple[object, ...]:
    under, full = offer.get("under"), offer.get("full")
    places = (offer["foundation"], offer["column"])
    terse = (CARD_NUMBERS[offer["card"]], *map(_numbers, places))
    if under is None and full is None:
        return terse
    return (*terse, under and _numbers(under), full and tuple(PILE_NUMBERS[name] for name in full))


def _offer(
    card: int,
    foundation: Iterable[int],
    column: Iterable[int],
    under: Iterable[int] | None = None,
    full: Iterable[int] | None = None,
) -> Offer:
    offer = Offer(card=_CARDS[card], foundation=_cards(foundation), column=_cards(column))
    if under is not None:
        offer["under"] = _cards(under)
    if full is not None:
        offer["full"] = [_PILES[number] for number in full]
    return offer


def _cards(numbers: Iterable[int]) -> list[Card]:
    return [_CARDS[number] for number in numbers]


def _numbers(cards: Iterable[Card]) -> tuple[int, ...]:
    return tuple(CARD_NUMBERS[card] for card in cards)
