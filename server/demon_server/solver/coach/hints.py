"""A hint: a move that rests only on cards that the player could have seen, and the reason."""

from typing import NamedTuple

from demon_protocol.card_phrases import card_phrase
from demon_protocol.cards import STOCK, WASTE, is_column, is_foundation, is_reserve
from demon_protocol.offers import Possible
from demon_protocol.phrase import Phrase, Text
from demon_server.rules.assists import safe_move
from demon_server.rules.moves import TURN, AnyMove, steps_for
from demon_server.rules.position import Position
from demon_server.solver.coach.sight import masked, unseen_counts
from demon_server.solver.solving import require_installed


class Advice(NamedTuple):
    move: AnyMove
    why: Phrase


def advise(position: Position) -> list[Advice]:
    """The coach's next few moves, or none if it sees no way on. It needs the `solver` extra.

    They end with something that cannot be undone by playing on: a card leaves the reserve or the
    talon, is founded, or is seen for the first time. So following them never goes in a circle.
    """
    require_installed()
    from demon_server.solver.coach.planning import best_line

    seen = masked(position)
    unseen = unseen_counts(seen)
    if sum(unseen.values()) > 1 and (safe := safe_move(seen)):
        why = Phrase("coach-why-starts") if safe.card[0] == seen.base else Phrase("coach-why-safe")
        return [Advice(safe, why)]
    if unseen[STOCK] and seen.game.passes == "unlimited" and not seen.choosing:
        why = Phrase("coach-why-look")
        return [Advice(TURN, why)] * -(-unseen[STOCK] // seen.game.draw)
    moves, wins, rivals = best_line(seen)
    positions = [seen]
    for move in moves:
        positions.append(positions[-1].after(steps_for(positions[-1], move)))
    plays = [(move, at) for move, at in zip(moves, positions, strict=False) if move != TURN]
    advice = []
    for move in moves:
        if not plays:
            why = Phrase("coach-why-wait") if rivals else Phrase("coach-why-nothing")
        elif isinstance(move, Possible):
            why = _why_play(plays, wins, rivals)
            del plays[0]
        else:
            why = _why_turn(*plays[0])
        advice.append(Advice(move, why))
    return advice


def describe(position: Position, move: AnyMove) -> Phrase:
    """The move as a phrase, such as `7♥ onto the 8♠`. It names only cards that show."""
    if not isinstance(move, Possible):
        return Phrase("coach-turn-stock") if position.piles[STOCK] else Phrase("coach-turn-waste")
    card, place, onto = _named(move, position)
    return Phrase("coach-move", card=card, place=place, onto=onto)


def _named(move: Possible, position: Position) -> tuple[Phrase, str, Text]:
    """A move's card, the kind of place that takes it, and any card of a column that it covers."""
    card = card_phrase(move.card)
    if is_foundation(move.target):
        return card, "foundation", ""
    column = position.piles[move.target]
    return (card, "column", card_phrase(column[-1])) if column else (card, "gap", "")


def _why_turn(move: Possible, position: Position) -> Phrase:
    card, place, onto = _named(move, position)
    return Phrase("coach-why-turn", card=card, place=place, onto=onto)


def _why_play(plays: list[tuple[Possible, Position]], wins: bool, rivals: int) -> Phrase:
    """The reason for the first of the plays that are left of a line."""
    if plays[0][1].choosing:
        return Phrase("coach-why-base")
    if wins:
        return Phrase("coach-why-wins")
    gain, later = _gain(*plays[-1]), len(plays) - 1
    if later:
        card, place, onto = _named(*plays[-1])
        return Phrase("coach-why-later", plays=later, card=card, place=place, onto=onto, gain=gain)
    if rivals:
        return Phrase("coach-why-best", gain=gain, choices=rivals + 1)
    return Phrase("coach-why-gain", gain=gain)


def _gain(move: Possible, position: Position) -> str:
    """What a move achieves, as `coach-why-gain` selects it."""
    after = position.after(steps_for(position, move))
    if is_reserve(move.source):
        return "reserve" if after.piles[move.source] else "pile"
    if after.reserve_left < position.reserve_left:
        return "gap"
    if after.founded > position.founded:
        return "set" if is_column(move.target) else "home"
    return "waste" if move.source == WASTE else "column"
