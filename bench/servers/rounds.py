"""Scripted play: what our bots would do, were each of them to act twice a second."""

from collections.abc import Iterator
from itertools import count, islice
from random import Random
from typing import Final, NamedTuple

from demon_protocol import requests as rq
from demon_protocol.cards import FOUNDATION
from demon_protocol.views import View
from demon_server.bots.player import act
from demon_server.rules.dealing import numbered_deck
from demon_server.rules.offers import legal_moves
from demon_server.rules.options import configure_solo
from demon_server.table import events as ev
from demon_server.table import seating, solo
from demon_server.table.apply import apply
from demon_server.table.decide import ReceivedCommand, decide
from demon_server.table.race import match
from demon_server.table.race.hosting import race_game
from demon_server.table.state import Origin, Table
from demon_server.table.timers import next_timer
from demon_server.table.undo import steps_of
from demon_server.table.view import views
from demon_server.table.view.bot_view import bot_view

RACE: Final = race_game("nerts", {})
SOLO: Final = configure_solo("canfield", {})
#: The pause between one player's commands is anywhere in this range.
PAUSE_MS: Final = (250, 750)
#: The level whose own pace is nearest to that.
_LEVEL: Final = 5
#: Tables share this many scripts, each table starting at a moment of its own.
_SCRIPTS: Final = 100


class Command(NamedTuple):
    at_ms: int
    #: Seats count from 0 here.
    seat: int
    play: rq.Play
    #: How many `carried` happenings show it.
    steps: int

    @property
    def founds(self) -> bool:
        return isinstance(self.play, rq.Move) and self.play.target == FOUNDATION


class Script(NamedTuple):
    seats: int
    #: A race's deal and the play so far, or a solo deal's number.
    opening: ev.Events | int
    commands: list[Command]
    ending: View


def scripts(seats: int, tables: int, length_ms: int) -> list[Script]:
    """A race's script is a stretch from anywhere in a round, so the mix is a whole round's."""
    endless = (
        script
        for seed in count(1)
        for script in (_races(seats, seed, length_ms) if seats > 1 else _solo(seed, length_ms))
    )
    distinct = list(islice(endless, min(tables, _SCRIPTS)))
    return [distinct[i % len(distinct)] for i in range(tables)]


def _races(seats: int, seed: int, length_ms: int) -> Iterator[Script]:
    rng, table = Random(seed), _seated(RACE, seats)
    history = match.deal_round(table, 0, rng)
    apply(table, ev.Commit(0, history))
    began_ms = match.COUNTDOWN_MS
    opening, commands = list(history), []
    for now, seat in _turns(seats, began_ms, rng):
        while (timer := next_timer(table)) and timer.due_at <= now:
            events = timer.fire(timer.due_at, rng)
            apply(table, ev.Commit(timer.due_at, events))
            history += events
            if not isinstance(events[0], ev.FoundUnstuck):
                # A shift comes by the server's clock, so no script may span one.
                began_ms, opening, commands = now, list(history), []
        if table.phase != "playing":
            return
        if now - began_ms >= length_ms:
            yield Script(seats, opening, commands, views.public_view(table, {}))
            began_ms, opening, commands = now, list(history), []
        name, round_ = str(seat + 1), table.dealt
        fruitless_ms = now - max(round_.progress_at.get(name, 0), round_.starts_at)
        play, _ = act(bot_view(table, name), _LEVEL, now, fruitless_ms, rng, {})
        if isinstance(play, rq.Call):
            return
        if play:
            played = _carry_out(table, seat, play, now, rng)[0]
            history.append(played)
            commands.append(Command(now - began_ms, seat, play, len(played.steps)))


def _solo(number: int, length_ms: int) -> Iterator[Script]:
    """Bots play no solo, so this takes any move out of the reserve or the waste, or else turns."""
    rng, table = Random(number), _seated(SOLO, 1)
    deal = solo.Deal(SOLO, Origin(tuple(numbered_deck(number, SOLO.packs)), str(number)))
    apply(table, ev.Commit(0, solo.start(table, deal, 0, abandon=False)))
    commands = []
    for now, seat in _turns(1, 0, rng):
        if now >= length_ms:
            break
        moves = legal_moves(solo.position_at(table))
        move = next((m for m in moves if m.target == FOUNDATION or m.source in "rw"), None)
        play = rq.Move(round=1, **move._asdict()) if move else rq.Turn(round=1)
        did = next(e for e in _carry_out(table, seat, play, now, rng) if isinstance(e, ev.Did))
        commands.append(Command(now, seat, play, len(steps_of(did.undoable))))
    yield Script(1, number, commands, views.public_view(table, {}))


def _seated(game, seats: int) -> Table:
    table, players = Table(), [str(seat) for seat in range(seats)]
    apply(table, ev.Commit(0, seating.open_table("SCRIPT", game, players)))
    apply(table, ev.Commit(0, [ev.Connected(name, ("node",)) for name in table.seats]))
    return table


def _turns(seats: int, from_ms: int, rng: Random) -> Iterator[tuple[int, int]]:
    due = [(from_ms + rng.randrange(PAUSE_MS[1]), seat) for seat in range(seats)]
    while True:
        now, seat = min(due)
        yield now, seat
        due[seat] = (now + rng.randint(*PAUSE_MS), seat)


def _carry_out(table: Table, seat: int, play: rq.Play, now: int, rng: Random) -> ev.Events:
    numbered = play.model_copy(update={"n": table.commits})
    events = decide(table, ReceivedCommand(str(seat), "script", numbered, now), now, rng)
    assert not isinstance(events[0], ev.Answered), "A scripted play was refused."
    apply(table, ev.Commit(now, events))
    return events
