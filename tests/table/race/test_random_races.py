"""Whole races of random play, checked after every commit."""

from contextlib import suppress
from random import Random

import msgpack
import pytest

from demon_protocol import requests as rq
from demon_protocol.codec import pack
from demon_protocol.patches import patched
from demon_protocol.refusal import Refusal
from demon_server.rules.dealing import deal, shuffled
from demon_server.table import encoding, solo
from demon_server.table import events as ev
from demon_server.table.race.claims import Held
from demon_server.table.state import Origin, Table
from demon_server.table.timers import next_timer, only_postpones
from demon_server.table.view import views
from demon_server.table.view.replay import Replayer
from tests.support.layouts import RACES, SOLO_GAMES
from tests.support.room import Room, assert_every_card_is_in_one_place, random_play


def race(room, rng):
    while not room.table.between_rounds:
        person = rng.choice(sorted(room.views))
        with suppress(Refusal, Held):
            room.send(person, random_play(room.views[person], rng))
        room.wait(rng.choice([0, 5, 40, 300]))


def random_room(seed):
    rng = Random(seed)
    rules = [*RACES, "nerts slide=on draw=1", "nerts ends=empty pack=40"][seed % 7]
    people = [f"p{i}" for i in range(rng.choice([1, 2, 3, 4, 10]))]
    room = Room(f"{rules} reserve=6", " ".join(people), [5] * rng.randrange(3), seed)
    room.lag(**{person: rng.choice([0, 30, 150]) for person in people})
    if len(people) > 2:
        room.send("p0", rq.SetSeat(seat="2", team="1"))
    return room.start(), rng


@pytest.mark.parametrize("seed", range(21))
def test_every_card_is_in_one_place_after_every_commit_and_the_log_replays(seed):
    room, rng = random_room(seed)
    table = room.table

    def check(_):
        assert_every_card_is_in_one_place(table)
        assert room.views["p0"] == views.public_view(table, {}) | views.private_view(table, "1")

    room.watchers.append(check)
    race(room, rng)
    assert room.replayed() == table
    assert encoding.decode_snapshot(encoding.encode_snapshot(table)) == table


def test_a_replay_ends_on_the_score_sheet_that_spectators_saw():
    room, rng = random_room(1)
    race(room, rng)
    race(room.start(), rng)
    seen = views.public_view(room.table, {})
    room.start()
    replayer = Replayer(Table(), 2, {})
    for data in room.log:
        replayer.feed(encoding.decode_commit(data))
    view = replayer.finished["view"]
    assert (view["table"]["phase"], view["foundations"]) == ("countdown", {})
    for frame in replayer.finished["frames"]:
        view = patched(view, frame["patch"])
    assert msgpack.unpackb(pack(view)) == msgpack.unpackb(pack(seen))


def may_see(room, team):
    """By the rules, as (team, card). It is worked out from the cards, not from the views."""
    round_, game = room.table.dealt, room.table.game
    seen = set()
    for owner, piles in round_.layouts.items():
        for name, cards in piles.items():
            own = owner == team
            if name == "s":
                shown = cards[-game.draw :] if own and game.kind == "race" else ()
            elif name == "w":
                shown = cards if own else cards[-1:]
            elif name[0] == "r" and game.face != "up":
                shown = () if game.face == "down" and len(cards) > 1 else cards[-1:]
            else:
                shown = cards
            seen |= {(owner, card) for card in shown}
    return seen


def twin(rules, decks):
    """A room on these decks, and the bytes that Ann has been sent."""
    room = Room(rules, "ann" if len(decks) == 1 else "ann bob")
    game = room.table.game
    if game.kind == "solo":
        wanted = solo.Deal(game, Origin(tuple(decks["1"])))
        room.commit(solo.start(room.table, wanted, room.now, abandon=False))
    else:
        layouts = {team: deal(game, deck).piles for team, deck in decks.items()}
        room.commit([ev.Dealt(layouts, (), game.columns, room.now), ev.Began()])
    sent = [pack(room.views["ann"])]
    room.watchers.append(lambda c: sent.append(pack([c.public, c.happened, c.private.get("ann")])))
    return room, sent


@pytest.mark.parametrize("rules", [*RACES, *SOLO_GAMES])
@pytest.mark.parametrize("seed", range(4))
def test_deals_that_differ_in_face_down_cards_send_the_same_bytes_until_one_shows(rules, seed):
    rng = Random(seed)
    game = Room(rules, "").table.game
    decks = {team: shuffled(game, rng) for team in ("1" if game.kind == "solo" else "12")}
    first, first_sent = twin(rules, decks)
    team = rng.choice(sorted(decks))
    out = {card for pile in first.table.dealt.foundations for card in pile}
    hidden = [c for c in game.cards if (team, c) not in may_see(first, "1") and c not in out]
    one, other = rng.sample(sorted(set(hidden)), 2)
    swap = {one: other, other: one}
    second, second_sent = twin(rules, decks | {team: [swap.get(c, c) for c in decks[team]]})

    for _ in range(300):
        if may_see(first, "1") & {(team, one), (team, other)}:
            assert first_sent != second_sent
            return
        assert first_sent == second_sent
        person = rng.choice(sorted(first.views))
        play = random_play(first.views[person], rng)
        for room, sent in ((first, first_sent), (second, second_sent)):
            try:
                room.send(person, play)
            except Refusal as refusal:
                sent.append(refusal.reason)


@pytest.mark.parametrize("seed", range(7))
def test_a_commit_that_is_said_only_to_postpone_timers_brings_none_nearer(seed):
    room, rng = random_room(seed)
    due_at, postponements = 0, 0

    def check(_):
        nonlocal due_at, postponements
        before, timer = due_at, next_timer(room.table)
        due_at = timer.due_at if timer else 0
        if only_postpones(room.table, encoding.decode_commit(room.log[-1])):
            postponements += 1
            assert due_at >= before

    room.watchers.append(check)
    race(room, rng)
    assert postponements
