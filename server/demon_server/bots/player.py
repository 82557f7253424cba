"""A bot's next play, and how long it then waits."""

from random import Random
from typing import NamedTuple

from demon_protocol.cards import FOUNDATION, is_column
from demon_protocol.offers import possible_moves
from demon_protocol.requests import Call, Move, Play, Turn
from demon_protocol.views import View


class Action(NamedTuple):
    play: Play | None
    pause_ms: int


def first_pause_ms(level: int, rng: Random) -> int:
    return round(rng.uniform(0.7, 1.3) * 3000 / level)


def act(view: View, level: int, now: int, fruitless_ms: int, rng: Random) -> Action:
    """`fruitless_ms` is how long ago this bot's own layout last made progress."""
    round_id, hand, pause_ms = view["round"]["id"], view["hand"], first_pause_ms(level, rng)
    if hand["can_call"]:
        return Action(Call(round=round_id), pause_ms)
    for card, source, target, under in possible_moves(view):
        if target == FOUNDATION or not is_column(source):
            move = Move(round=round_id, card=card, source=source, target=target, under=under)
            return Action(move, pause_ms)
    return Action(Turn(round=round_id) if hand["can_turn"] else None, pause_ms)
