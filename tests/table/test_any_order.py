"""Every command and change of seats, in any order and any phase, at every kind of table.

`python -m tests.table.test_any_order FIRST COUNT` runs other seeds.
"""

import sys
from contextlib import suppress
from functools import partial
from random import Random

import pytest

from demon_protocol import requests as rq
from demon_protocol.refusal import Refusal
from demon_server.rules.dealing import shuffled
from demon_server.rules.options import configure
from demon_server.table import clock, encoding, seating, solo
from demon_server.table import events as ev
from demon_server.table.race import lesson, match
from demon_server.table.race.claims import Held
from demon_server.table.state import Origin
from demon_server.table.timers import next_timer
from demon_server.table.view import views
from tests.support.layouts import RACES, SOLO_GAMES
from tests.support.requests import COMMANDS, likely_command, random_request, random_rules
from tests.support.room import NODE, Room, assert_every_card_is_in_one_place

PEOPLE = ["ann", "bob", "cy", "di", "ed"]
KINDS = ["private", "public", "crowded", "lesson", "rated", "directed", "solo"]
STEPS = 200
#: Twelve seats' claims, shifts and a score sheet come to far fewer.
COMMITS_AN_INSTANT = 100


def open_room(kind, seed, rng):
    if kind == "solo":
        room = Room(rng.choice(SOLO_GAMES), "ann", seed=seed)
        room.commit(deal_solo(room, rng, {}))
        return room
    if kind == "lesson":
        return Room("nerts rounds=1", "ann", [lesson.BOT_LEVEL], seed, lesson=True)
    rules = f"{rng.choice(RACES)} reserve={rng.choice([1, 4, 8])} rounds={rng.randint(1, 3)}"
    bots = {"crowded": 9, "private": rng.randrange(3)}.get(kind, 0)
    room = Room(rules, "ann bob cy", [4] * bots, seed, public=kind == "public")
    room.lag(ann=10, bob=60, cy=150)
    if seed % 3:
        room.rng.shuffle = partial(stack_for_contests, room.table.game.reserve, rng)
    room.commit(
        {"rated": [ev.Directed("players"), ev.Rated()], "directed": [ev.Directed()]}.get(kind)
    )
    return room


def stack_for_contests(reserve, rng, deck):
    """Every reserve is the same run of clubs, and only some players have its Ace."""
    rng.shuffle(deck)
    first = [f"{rank}C" for rank in range(reserve + 1, 1, -1)] + ["AC"] * (rng.random() < 0.4)
    deck[:] = first + [card for card in deck if card not in first]


def deal_solo(room, rng, rules):
    game = configure(room.table.game.name, rules)
    wanted = solo.Deal(game, Origin(tuple(shuffled(game, rng)), rng.choice(["1", None])))
    return solo.start(room.table, wanted, room.now, abandon=rng.random() < 0.7)


def outside_change(room, person, rng):
    """What a node, an operator or a tournament may do to a table."""
    table, now = room.table, room.now
    here = set(rng.sample(PEOPLE, rng.choice([0, 3, 5])))
    changes = [
        lambda: seating.arrive(table, person, rng.choice([NODE, "other"]), now),
        lambda: seating.arrive(table, person, NODE, now),
        lambda: seating.sync_presence(table, NODE, here, rng.randrange(2), now),
        lambda: seating.lose_nodes(table, [rng.choice([NODE, "other"])], now),
        lambda: seating.arrive(table, person, NODE, now, watch=True),
        lambda: seating.leave(table, person),
        lambda: seating.close(table) if rng.random() < 0.02 else [],
        lambda: seating.rename(table, person),
        lambda: seating.measure(table, person, rng.choice([0, 40, 400])),
    ]
    if table.patience:
        changes.append(lambda: deal_solo(room, rng, random_rules("solo", rng)))
        changes.append(lambda: solo.exported(table))
    elif table.directed_by == "server" or table.lesson:
        changes += [lambda: match.deal_round(table, now, room.rng)] * 3
    return rng.choice(changes)()


def take_step(room, rng):
    seated = [seat.player for seat in room.table.seats.values() if seat.present]
    person, dice = rng.choice(seated * 4 + PEOPLE), rng.random()
    if seated and 0.2 < dice < 0.4:
        person = seated[0]  # The host, if there is one.
    view = room.views.get(person) or room.views.setdefault(
        person, room.tracker.view(room.table, person)
    )
    if dice < 0.15:
        room.commit(outside_change(room, person, rng))
    elif dice < 0.4:
        favoured = [rq.Undo, rq.Redo] if room.table.patience else [rq.SetSeat] * 2
        room.send(person, random_request(rng.choice(COMMANDS + favoured * 3), view, rng))
    elif dice < 0.75:
        room.send(person, likely_command(view, rng))
    else:
        room.wait(rng.choice([5, 100, 1000, 3000] + [70_000] * (rng.random() < 0.1)))


def check(room):
    table = room.table
    public = views.public_view(table, {})
    for person, view in room.views.items():
        assert view == public | views.private_view(table, table.seat_of(person))
    if table.round and table.dealt.game.kind == "race":
        assert_every_card_is_in_one_place(table)
        assert not (table.between_rounds and table.dealt.claims), "A claim is never answered."
    for seat in table.seats.values():
        assert not (seat.present and seat.bot), "A bot plays the cards of someone who is here."
    assert set(table.reserves) <= {seat.team for seat in table.seats.values()}
    timer = next_timer(table)
    assert not timer or timer.due_at <= table.now + clock.TICK_MS, "An outage would go unnoticed."
    if table.phase in ("countdown", "playing") and not (table.patience or table.closed):
        assert timer or clock.is_halted(table), "The round hangs."


def run(seed):
    rng = Random(seed)
    room = open_room(KINDS[seed % len(KINDS)], seed, rng)
    times = []

    def note_time(changes):
        times.append(room.now)
        assert times[-COMMITS_AN_INSTANT:].count(room.now) < COMMITS_AN_INSTANT, "A timer spins."

    room.watchers.append(note_time)
    for _ in range(STEPS):
        commits = room.table.commits
        with suppress(Refusal, Held):
            take_step(room, rng)
        if room.table.commits > commits:
            check(room)
    assert room.replayed() == room.table
    assert encoding.decode_snapshot(encoding.encode_snapshot(room.table)) == room.table


@pytest.mark.parametrize("seed", range(6 * len(KINDS)))
def test_nothing_in_any_order_breaks_a_table(seed):
    run(seed)


if __name__ == "__main__":
    first, count = map(int, sys.argv[1:])
    for each in range(first, first + count):
        print(f"seed {each}", flush=True)
        run(each)
