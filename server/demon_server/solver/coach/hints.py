"""A hint: a move that rests only on cards that the player could have seen, and the reason."""

from typing import NamedTuple

from demon_protocol.cards import STOCK, WASTE, card_name, is_column, is_foundation, is_reserve
from demon_protocol.offers import Possible
from demon_server.rules.assists import safe_move
from demon_server.rules.moves import TURN, AnyMove, steps_for
from demon_server.rules.position import Position
from demon_server.solver.coach.sight import masked, unseen_counts
from demon_server.solver.solving import require_installed


class Advice(NamedTuple):
    move: AnyMove
    why: str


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
        why = "It starts a foundation." if safe.card[0] == seen.base else "No column needs it."
        return [Advice(safe, why)]
    if unseen[STOCK] and seen.game.passes == "unlimited" and not seen.choosing:
        why = "A look through the whole stock costs nothing, and shows what there is to plan with."
        return [Advice(TURN, why)] * -(-unseen[STOCK] // seen.game.draw)
    moves, wins, rivals = best_line(seen)
    positions = [seen]
    for move in moves:
        positions.append(positions[-1].after(steps_for(positions[-1], move)))
    plays = [(move, at) for move, at in zip(moves, positions, strict=False) if move != TURN]
    advice = []
    for move in moves:
        if not plays:
            why = "That looks better than playing now." if rivals else "Nothing in sight helps."
        elif isinstance(move, Possible):
            why = _why_play(plays, wins, rivals)
            del plays[0]
        else:
            why = _why_turn(*plays[0])
        advice.append(Advice(move, why))
    return advice


def describe(position: Position, move: AnyMove) -> str:
    """The move as a phrase, such as `7♥ onto the 8♠`. It names only cards that show."""
    if not isinstance(move, Possible):
        return "turn the stock" if position.piles[STOCK] else "turn the waste over"
    return f"{card_name(move.card)} {_place(position, move)}"


def _place(position: Position, move: Possible) -> str:
    if is_foundation(move.target):
        return "to a foundation"
    column = position.piles[move.target]
    return f"onto the {card_name(column[-1])}" if column else "into the gap"


def _why_turn(move: Possible, position: Position) -> str:
    return f"Go on until the {card_name(move.card)} comes up: it can go {_place(position, move)}."


def _why_play(plays: list[tuple[Possible, Position]], wins: bool, rivals: int) -> str:
    """The reason for the first of the plays that are left of a line."""
    (move, position), (last, before_last) = plays[0], plays[-1]
    if position.choosing:
        return "That base rank did best on guesses at the unseen cards."
    if wins:
        return "You have seen enough to place every card, and from here the game can be won."
    if len(plays) > 1:
        steps = "" if len(plays) == 2 else f", {len(plays) - 1} plays on,"
        place = _place(before_last, last)
        return f"Then{steps} the {card_name(last.card)} can go {place}, which {_gain(*plays[-1])}."
    tried = f" Of {rivals + 1} choices, it did best on guesses at the unseen cards."
    return f"It {_gain(move, position)}.{tried if rivals else ''}"


def _gain(move: Possible, position: Position) -> str:
    after = position.after(steps_for(position, move))
    if is_reserve(move.source):
        return "frees the next reserve card" if after.piles[move.source] else "clears that pile"
    if after.reserve_left < position.reserve_left:
        return "opens a gap for the reserve"
    if after.founded > position.founded:
        return "completes a set" if is_column(move.target) else "brings one more card home"
    return "takes a card from the waste" if move.source == WASTE else "frees a column"
