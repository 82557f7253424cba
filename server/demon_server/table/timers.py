"""What a table does by itself. Timers come from the log, so every node computes the same ones."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import final

from demon_server.bots.levels import ability
from demon_server.bots.player import act, first_pause_ms
from demon_server.rules.progress import IDLE_MS
from demon_server.table import clock
from demon_server.table import events as ev
from demon_server.table.decide import decide_play
from demon_server.table.race import claims, match, rated, readiness, stuck
from demon_server.table.race.styles import style_of
from demon_server.table.state import Table
from demon_server.table.view.bot_view import bot_view, fruitless_ms


@final
class Timer:
    __slots__ = ("bot", "due_at", "fire")

    def __init__(
        self, due_at: int, fire: Callable[[int, Random], ev.Events], bot: str = ""
    ) -> None:
        self.due_at = due_at
        #: If it is a bot's turn to choose, that bot's seat.
        self.bot = bot
        #: Takes the time and a source of shuffles. After its events, this timer is no longer due.
        self.fire = fire


def next_timer(table: Table) -> Timer | None:
    """The next timer. It is at most a tick away, so that the table's clock can tell an outage."""
    tick_at = table.now + clock.TICK_MS
    if table.patience:
        return None if table.patience.running_since is None else Timer(tick_at, _tick)
    if table.closed:
        return None
    rated_timer = rated.next_timer(table) if table.at_stake else None
    timer = Timer(*rated_timer) if rated_timer else None
    timer = _earlier(_earlier(timer, _next_to_idle(table)), _usual_timer(table))
    if timer is None or timer.due_at <= table.now:
        return timer
    if clock.is_halted(table):
        return None
    return timer if timer.due_at <= tick_at else Timer(tick_at, _tick)


def _tick(now: int, rng: Random) -> ev.Events:
    return [ev.Ticked()]


def _earlier(first: Timer | None, second: Timer | None) -> Timer | None:
    return first if second is None or (first and first.due_at <= second.due_at) else second


def only_postpones(table: Table, commit: ev.Commit) -> bool:
    """Whether this commit, just applied, is sure to have brought no timer nearer.

    That holds for a person's plain play, which is most commits, so the next timer can be
    worked out when the last one falls due.
    """
    if len(commit.events) != 2 or commit.answer is None:
        return False
    if isinstance(commit.events[0], ev.Did):
        return True
    return isinstance(commit.events[0], ev.Played) and not table.dealt.claims


def _next_to_idle(table: Table) -> Timer | None:
    dealt_in = table.dealt.figures if table.phase == "playing" else ()
    awaited = [
        (seat.active_at + IDLE_MS, name)
        for name, seat in table.seats.items()
        if seat.player and not (seat.idle or seat.left) and (name in dealt_in or not seat.nodes)
    ]
    if not awaited:
        return None
    due_at, name = min(awaited)
    return Timer(due_at, lambda now, rng: [ev.Idled(name)])


def _usual_timer(table: Table) -> Timer | None:
    if table.between_rounds:
        deal_at = None if table.at_stake else readiness.deal_due_at(table)
        return None if deal_at is None else Timer(deal_at, partial(match.deal_round, table))
    round_ = table.dealt
    bot = _next_bot(table) if table.phase == "playing" and not round_.out else None
    if round_.claims:
        due_at, claim = claims.next_settlement(table)
        timer = Timer(due_at, lambda now, rng: claims.settle(table, claim))
    elif table.phase == "paused":
        return None
    elif table.phase == "countdown":
        timer = Timer(round_.starts_at, lambda now, rng: _begin(table, now))
    elif round_.out:
        timer = Timer(round_.out.closes_at, lambda now, rng: match.end_round(table, now))
    else:
        timer = Timer(stuck.due_at(table), lambda now, rng: stuck.check(table, now))
    return _earlier(timer, bot)


def _next_bot(table: Table) -> Timer | None:
    waiting = [
        (seat.bot_due_at, name, seat.bot)
        for name, seat in table.seats.items()
        if seat.bot and name in table.dealt.figures and not claims.is_held(table, seat.team)
    ]
    if not waiting:
        return None
    due_at, name, level = min(waiting)
    return Timer(due_at, lambda now, rng: _bot_acts(table, name, level, now), name)


def _begin(table: Table, now: int) -> ev.Events:
    rng = _bots_rng(table)
    events: ev.Events = [ev.Began()]
    for name, seat in table.seats.items():
        if seat.bot:
            level = ability(seat.bot, style_of(seat))
            pause_ms = first_pause_ms(level.pace_ms, level.reaction_ms, rng)
            events.append(ev.BotPaced(name, now + pause_ms))
    return events


def _bot_acts(table: Table, name: str, level: int, now: int) -> ev.Events:
    team, rng = table.seats[name].team, _bots_rng(table)
    seen, touched_at = bot_view(table, name), table.dealt.touched_at.get(team, {})
    fruitless, style = fruitless_ms(table, team, now), style_of(table.seats[name])
    play, pause_ms = act(seen, level, now, fruitless, rng, touched_at, style)
    events = decide_play(table, name, play, now, now, None) if play else []
    return [*events, ev.BotPaced(name, now + pause_ms)]


def _bots_rng(table: Table) -> Random:
    return Random(table.dealt.seed + table.commits)
