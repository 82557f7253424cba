"""From a move to its steps, or to the reason why it is not allowed."""

from functools import cache
from itertools import pairwise
from typing import Final, Literal, TypeAlias

from demon_protocol.card_phrases import card_phrase, pile_noun_phrase, rank_phrase
from demon_protocol.cards import (
    RESERVE,
    STOCK,
    SUITS,
    WASTE,
    Card,
    is_column,
    is_foundation,
    is_red,
)
from demon_protocol.offers import Possible
from demon_protocol.phrase import Phrase
from demon_server.rules import building
from demon_server.rules.illegal import Illegal, NoFoundation
from demon_server.rules.position import Position, Step, Steps, foundation_name

TURN: Final = "turn"
_NOTHING_TO_TURN: Final = Phrase("move-nothing-to-turn")
AnyMove: TypeAlias = Possible | Literal["turn"]


def steps_for(position: Position, move: AnyMove) -> Steps:
    """The move's own step, then whatever follows by itself. Raises `Illegal`."""
    if isinstance(move, str):
        return _turn(position)
    card, source, target, under = move.card, move.source, move.target, move.under
    size = _lift(position, card, source)
    if is_foundation(target):
        if under:
            raise Illegal(Phrase("move-under-foundation"))
        step = _to_foundation(position, card, source, size)
        if position.choosing and is_column(source):
            return (step, *_close_up(position, source))
    else:
        step = _to_column(position, card, source, target, size, under)
    return _with_consequences(position, step)


def why_not_turn(position: Position) -> Phrase | None:
    game = position.game
    if position.choosing:
        return building.choose_first(game)
    if position.piles[STOCK]:
        return None
    if not position.piles[WASTE]:
        return _NOTHING_TO_TURN
    if position.recycles + 1 == game.passes:
        return _no_more_passes(position.recycles + 1)
    return None


def shift(position: Position) -> Steps:
    """Turns the waste back and moves the stock's top card to the bottom, to loosen a stuck race."""
    waste, stock = len(position.piles[WASTE]), len(position.piles[STOCK])
    back = (Step(WASTE, STOCK, waste, "recycle"),) if waste else ()
    return (*back, Step(STOCK, STOCK, 1, "under")) if waste + stock else ()


@cache
def _no_more_passes(passes: int) -> Phrase:
    """It is cached, since every play's update asks whether the stock can be turned."""
    return Phrase("move-no-more-passes", count=passes)


def _turn(position: Position) -> Steps:
    _refuse(why_not_turn(position))
    if stock := position.piles[STOCK]:
        return (Step(STOCK, WASTE, min(position.game.draw, len(stock)), "flip"),)
    return (Step(WASTE, STOCK, len(position.piles[WASTE]), "recycle"),)


def _lift(position: Position, card: Card, source: str) -> int:
    """How many cards move with this one. No refusal here depends on a face-down card."""
    if is_foundation(source):
        raise Illegal(Phrase("move-from-foundation"))
    _require_pile(position, source)
    pile = position.piles[source]
    _refuse(building.why_not_playable(position, source, is_last=len(pile) <= 1))
    if pile and pile[-1] == card:
        return 1
    if not is_column(source):
        raise Illegal(
            Phrase("move-not-on-top", card=_card(position, card), pile=pile_noun_phrase(source))
        )
    if card not in pile:
        raise Illegal(Phrase("move-not-in-column", card=_card(position, card), number=source[1:]))
    return pile[::-1].index(card) + 1


def _to_foundation(position: Position, card: Card, source: str, size: int) -> Step:
    top = building.foundation_top(position, card)
    if top is None:
        raise Illegal(Phrase("move-no-foundations"))
    if size > 1:
        raise Illegal(Phrase("move-covered", card=_card(position, card)))
    if taking := building.foundations_for(position, card):
        return Step(source, taking[0], 1, "lay", card)
    raise NoFoundation(
        Phrase("move-needs-foundation", card=_card(position, card), top=_card(position, top))
    )


def _to_column(
    position: Position, card: Card, source: str, target: str, size: int, under: bool
) -> Step:
    game, piles = position.game, position.piles
    if position.choosing:
        raise Illegal(building.choose_first(game))
    if not is_column(target):
        raise Illegal(Phrase("move-not-a-target", pile=pile_noun_phrase(target)))
    _require_pile(position, target)
    if source == target:
        raise Illegal(Phrase("move-there-already", card=_card(position, card), number=target[1:]))
    if is_column(source):
        _refuse(building.why_not_between_columns(game, size, len(piles[source])))
    column = piles[target]
    if under:
        _refuse(building.why_not_under(position, size))
        if not column:
            raise Illegal(Phrase("move-under-gap"))
        if card not in building.column_tops(position, column[0]):
            raise Illegal(_needs(position, column[0]))
    elif not column:
        _refuse(building.why_not_into_gap(position, source, is_whole=size == len(piles[source])))
    elif column[-1] not in building.column_tops(position, card):
        raise Illegal(_needs(position, card))
    if not building.has_room(game, len(column), size):
        raise Illegal(Phrase("move-column-full", count=game.column_limit))
    return Step(source, target, size, "under" if under else "lay", card)


def _with_consequences(position: Position, step: Step) -> Steps:
    """A finished set leaves the table, and then the reserve fills each new gap from the left."""
    game, piles = position.game, position.piles
    steps = [step]
    gaps = [step.source] if is_column(step.source) and step.size == len(piles[step.source]) else []
    if game.base == "none" and len(piles[step.target]) + step.size == len(SUITS):
        first = (*piles[step.target], step.card)[0]
        hive = foundation_name(len(position.foundations))
        steps.append(Step(step.target, hive, len(SUITS), "lay", first))
        gaps = sorted([*gaps, step.target], key=position.columns.index)
    if gaps and game.refill == "auto":
        reserve = piles[RESERVE][:-1] if step.source == RESERVE else piles[RESERVE]
        for gap, card in zip(gaps, reversed(reserve), strict=False):
            steps.append(Step(RESERVE, gap, 1, "lay", card))
    return tuple(steps)


def _close_up(position: Position, emptied: str) -> Steps:
    columns = position.columns[position.columns.index(emptied) :]
    return tuple(
        Step(right, left, 1, "lay", position.piles[right][0]) for left, right in pairwise(columns)
    )


def _needs(position: Position, card: Card) -> Phrase:
    game, name = position.game, _card(position, card)
    tops = building.column_tops(position, card)
    if game.build == "none":
        return Phrase("move-no-building")
    if not tops:
        return Phrase("move-highest", card=name)
    rank = rank_phrase(tops[0][0], game.pack)
    if game.build == "rank":
        return Phrase("move-needs-same-rank", card=name, rank=rank)
    if game.build == "any":
        vowel = rank.arguments["rank"] in ("8", "A")
        return Phrase("move-needs-rank", card=name, rank=rank, vowel=vowel)
    if game.build == "alternate" and game.pack == 52:
        return Phrase("move-needs-colour", card=name, rank=rank, red=is_red(tops[0]))
    if len(tops) == 1:
        return Phrase("move-needs-card", card=name, top=_card(position, tops[0]))
    first, second = (_card(position, top) for top in tops)
    return Phrase("move-needs-either", card=name, first=first, second=second)


def _require_pile(position: Position, pile: str) -> None:
    if pile not in (position.columns if is_column(pile) else position.piles):
        if pile == RESERVE:
            raise Illegal(Phrase("move-reserve-in-fans", count=position.game.fans))
        raise Illegal(Phrase("move-no-such-pile", column=is_column(pile), number=pile[1:]))


def _card(position: Position, card: Card) -> Phrase:
    return card_phrase(card, position.game.pack)


def _refuse(reason: Phrase | None) -> None:
    if reason:
        raise Illegal(reason)
