"""A bot's next play, and how long it then waits."""

from collections.abc import Mapping
from random import Random
from typing import Final, NamedTuple

from demon_protocol.cards import WASTE
from demon_protocol.requests import Call, Move, Play, Turn
from demon_server.bots.calling import calls
from demon_server.bots.levels import LEVELS, Level
from demon_server.bots.tactics import best_move
from demon_server.bots.view import BotView, Sight

#: Of the gamma distribution of hesitations: most are short, and now and then one is long.
_HESITATION_SHAPE: Final = 2


class Action(NamedTuple):
    play: Play | None
    pause_ms: int


def first_pause_ms(level: int, rng: Random) -> int:
    """A whole layout takes longer to take in than one card."""
    return LEVELS[level].reaction_ms + _pause_ms(LEVELS[level], rng)


def act(
    seen: BotView,
    level: int,
    now: int,
    fruitless_ms: int,
    rng: Random,
    touched_at: Mapping[str, int],
) -> Action:
    """`fruitless_ms` is how long ago this bot's own layout last made progress.

    `touched_at` says when each of its piles last changed, which may be a partner's doing.
    """
    ability = LEVELS[level]
    sight = Sight(seen, now - ability.reaction_ms, touched_at)
    return Action(_play(sight, ability, fruitless_ms, rng), _pause_ms(ability, rng))


def _play(sight: Sight, level: Level, fruitless_ms: int, rng: Random) -> Play | None:
    round_id = sight.bot_view.round_id
    move = best_move(sight, level, fruitless_ms, rng)
    if calls(sight, level, move, fruitless_ms):
        return Call(round=round_id)
    if move:
        card, source, target, under = move
        return Move(round=round_id, card=card, source=source, target=target, under=under)
    # Turning a card away before looking at it would waste a partner's turn.
    return Turn(round=round_id) if sight.bot_view.can_turn and WASTE not in sight.unseen else None


def _pause_ms(level: Level, rng: Random) -> int:
    scale_ms = (level.pace_ms - level.reaction_ms) / _HESITATION_SHAPE
    return level.reaction_ms + round(rng.gammavariate(_HESITATION_SHAPE, scale_ms))
