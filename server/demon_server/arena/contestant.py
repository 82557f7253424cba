"""One bot in one round: it is asked for its choices, and held to what it was offered."""

import reprlib
from collections.abc import Callable
from functools import partial
from random import Random
from typing import Final

from demon_protocol.offers import Possible
from demon_server.arena.entrants import Entrant
from demon_server.arena.loading import new_bot
from demon_server.arena.watchdog import Call, Watchdog
from demon_server.bots import player
from demon_server.bots.levels import ability
from demon_server.bots.view import Bot, Choice, Sight

#: Loading may take this many times as long as a choice, since a large library is slow to import.
_LOADING_TIMEOUTS: Final = 6
_CHOICES: Final = 'A choice is one of sight.moves(), "turn", "call" or None.'


class Contestant:
    """Make and use it within the watchdog's `run`."""

    def __init__(self, entrant: Entrant, rng: Random, watchdog: Watchdog, timeout_s: float) -> None:
        self.entrant, self.rng = entrant, rng
        self._watchdog, self._timeout_s = watchdog, timeout_s
        self._ability = ability(entrant.level, entrant.style)
        self._bot: Bot = partial(player.choose, self._ability)
        if entrant.file:
            loading = Call(entrant.name, "while loading", timeout_s * _LOADING_TIMEOUTS)
            self._bot = watchdog.call(loading, partial(new_bot, entrant.file, entrant.name))

    def first_pause_ms(self) -> int:
        return player.first_pause_ms(self.entrant.pace_ms, self.entrant.reaction_ms, self.rng)

    def pause_ms(self) -> int:
        pace_ms, reaction_ms = self.entrant.pace_ms, self.entrant.reaction_ms
        return player.pause_ms(pace_ms, reaction_ms, self.rng, self._ability.streaky)

    def choose(
        self, look: Callable[[], Sight], when: str, why_not: Callable[[Choice], str | None]
    ) -> Choice:
        """`why_not` gives the rules' reason against a choice, where that is known.

        A bot may change the sight that it is given, so its choice is checked against another.
        """
        if not self.entrant.file:
            return self._bot(look())
        call = Call(self.entrant.name, when, self._timeout_s, lambda: _describe(look()))
        sight = look()
        sight.columns = {name: [*cards] for name, cards in sight.columns.items()}
        answer: object = self._watchdog.call(call, partial(self._bot, sight))
        if answer is None:
            return None
        if isinstance(answer, str) and answer in ("turn", "call"):
            choice: Choice = "turn" if answer == "turn" else "call"
            allowed = look().can_turn if answer == "turn" else look().can_call
            rule = f"sight.can_{answer} was False."
        elif move := _as_move(answer):
            choice, allowed = move, move in look().moves()
            rule = "That was not in sight.moves()."
        else:
            raise call.fault(f"returned {reprlib.repr(answer)}", _CHOICES)
        if allowed:
            return choice
        reason = " ".join(filter(None, [why_not(choice), rule]))
        raise call.fault(f"made the illegal play {_written(choice)}", reason)


def _as_move(answer: object) -> Possible | None:
    match answer:
        case [str(card), str(source), str(target)]:
            return Possible(card, source, target)
        case [str(card), str(source), str(target), bool(under)]:
            return Possible(card, source, target, under)
    return None


def _written(choice: Choice) -> str:
    if isinstance(choice, Possible):
        return repr(tuple(choice if choice.under else choice[:3]))
    return repr(choice)


def _describe(sight: Sight) -> str:
    rows = {
        "reserve": f"{sight.reserve_top or '-'} ({sight.reserve_left} left)",
        "waste": " ".join(sight.waste),
        **{name: " ".join(cards) for name, cards in sight.columns.items()},
        "foundations": " ".join(sight.foundations),
        "moves": ", ".join(map(_written, sight.moves())),
    }
    return "\n".join(["It saw:", *(f"  {name:12} {row or '-'}" for name, row in rows.items())])
