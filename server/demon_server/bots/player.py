"""A bot's next play, and how long it then waits."""

from collections.abc import Mapping
from random import Random
from typing import Final, NamedTuple

from demon_protocol.requests import Call, Move, Play, Turn
from demon_protocol.views import BotStyle
from demon_server.bots.calling import calls
from demon_server.bots.levels import Level, ability
from demon_server.bots.tactics import best_move
from demon_server.bots.view import BotView, Choice, Sight

#: Of the gamma distribution of hesitations: most are short, and now and then one is long.
_HESITATION_SHAPE: Final = 2
#: A streaky bot rests after one choice in this many, and otherwise needs this share of its pace.
_BURST_LENGTH: Final = 8
_BURST_PACE: Final = 0.65


class Action(NamedTuple):
    play: Play | None
    pause_ms: int


def choose(level: Level, sight: Sight) -> Choice:
    """With its first argument filled in, this is a `Bot` like anyone else's."""
    move = best_move(sight, level)
    if calls(sight, level, move):
        return "call"
    return move or ("turn" if sight.can_turn else None)


def act(
    seen: BotView,
    level: int,
    now: int,
    fruitless_ms: int,
    rng: Random,
    touched_at: Mapping[str, int],
    style: BotStyle = "plain",
) -> Action:
    """One of our levels, at its own speed. The arguments are those of `Sight`."""
    able = ability(level, style)
    pace_ms, reaction_ms = able.pace_ms, able.reaction_ms
    choice = choose(able, Sight(seen, now, pace_ms, reaction_ms, fruitless_ms, touched_at, rng))
    return Action(as_play(choice, seen.round_id), pause_ms(pace_ms, reaction_ms, rng, able.streaky))


def as_play(choice: Choice, round_id: int) -> Play | None:
    if choice is None:
        return None
    if isinstance(choice, str):
        return Turn(round=round_id) if choice == "turn" else Call(round=round_id)
    card, source, target, under = choice
    return Move(round=round_id, card=card, source=source, target=target, under=under)


def first_pause_ms(pace_ms: int, reaction_ms: int, rng: Random) -> int:
    """A whole layout takes longer to take in than one card."""
    return reaction_ms + pause_ms(pace_ms, reaction_ms, rng)


def pause_ms(pace_ms: int, reaction_ms: int, rng: Random, streaky: bool = False) -> int:
    """The wait after a choice: `pace_ms` on average, and never less than `reaction_ms`."""
    if streaky:
        burst_ms = max(reaction_ms, round(pace_ms * _BURST_PACE))
        rest_ms = 0 if rng.randrange(_BURST_LENGTH) else (pace_ms - burst_ms) * _BURST_LENGTH
        return pause_ms(burst_ms, reaction_ms, rng) + rest_ms
    scale_ms = (pace_ms - reaction_ms) / _HESITATION_SHAPE
    return reaction_ms + (round(rng.gammavariate(_HESITATION_SHAPE, scale_ms)) if scale_ms else 0)
