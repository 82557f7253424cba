"""A table on a fake clock, with no store and no sockets."""

import itertools
from random import Random

import pytest

from demon_protocol import requests as rq
from demon_protocol.cards import CARDS
from demon_protocol.offers import possible_moves
from demon_protocol.patches import patched
from demon_protocol.refusal import Refusal
from demon_server.rules.notation import read_move
from demon_server.table import clock, encoding, seating
from demon_server.table import events as ev
from demon_server.table.apply import apply
from demon_server.table.decide import ReceivedCommand, decide
from demon_server.table.state import Table
from demon_server.table.timers import next_timer
from demon_server.table.view.updates import ViewTracker
from tests.support.layouts import game, layout

NODE = "node"


class Room:
    """`Room("nerts reserve=3", "ann bob", bots=[3])`. A player's id is also their name."""

    def __init__(self, rules="nerts", people="ann bob", bots=(), seed=0, **opening):
        self.table, self.now, self.rng = Table(), 1_000_000, Random(seed)
        self.log = []
        self.names = {}
        self.tracker = ViewTracker(self.table, self.names)
        #: Each person's view, kept up by patches alone, as a client keeps it.
        self.views = {}
        self.watchers = []
        self._numbers = itertools.count(1)
        self.commit(seating.open_table("TABLE", game(rules), people.split(), bots, **opening))
        for person in people.split():
            self.arrive(person)

    def commit(self, events):
        if events:
            commit = ev.Commit(self.now, events)
            self.log.append(encoding.encode_commit(commit))
            apply(self.table, commit)
            changes = self.tracker.advance(self.table, self.names, commit)
            for team in changes.public.get("layouts", {}).values():  # A view's piles are tuples.
                for name, pile in (team or {}).get("piles", {}).items():
                    team["piles"][name] = pile and tuple(pile)
            for person, view in self.views.items():
                self.views[person] = patched(view, changes.public | changes.private.get(person, {}))
            for watcher in self.watchers:
                watcher(changes)
        return events

    def arrive(self, person, watch=False):
        self.commit(seating.arrive(self.table, person, NODE, self.now, watch=watch))
        self.views[person] = self.tracker.view(self.table, person)

    def drop(self, person):
        here = {seat.player for seat in self.table.seats.values() if seat.nodes} - {person}
        self.commit(seating.sync_presence(self.table, NODE, here, 0, self.now))

    def leave(self, person):
        self.commit(seating.leave(self.table, person))

    def lag(self, **round_trips_ms):
        for person, ms in round_trips_ms.items():
            self.commit(seating.measure(self.table, person, ms))

    def send(self, person, command, *, at=None, instance=None):
        """A command, or a play as text: `7H w f`, `turn`, `call`, `undo`."""
        if isinstance(command, str):
            command = self._play(command)
        if not command.n:
            command = command.model_copy(update={"n": next(self._numbers)})
        order = ReceivedCommand(person, instance or person, command, at or self.now)
        events = decide(self.table, order, self.now, self.rng)
        if events and isinstance(events[0], ev.Answered) and events[0].refusal:
            self.commit(events[1:])  # The referee may have a verdict too.
            raise Refusal(*events[0].refusal)
        return self.commit(events)

    def refused(self, person, command):
        """The refusal, which must have changed nothing."""
        before = encoding.encode_snapshot(self.table)
        with pytest.raises(Refusal) as raised:
            self.send(person, command)
        assert encoding.encode_snapshot(self.table) == before
        return raised.value

    def wait(self, ms=0):
        """Lets time pass, firing timers. Returns their events."""
        until, fired = self.now + ms, []
        while (timer := next_timer(self.table)) and timer.due_at <= until:
            self.now = max(self.now, timer.due_at)
            try:
                events = timer.fire(self.now, self.rng)
            except Refusal as refusal:
                raise AssertionError("A timer was refused, so it would never pass.") from refusal
            assert events, "A timer did nothing, so it would never pass."
            fired += self.commit(events)
        if not clock.is_halted(self.table):
            self.now = until
        return fired

    def start(self):
        for seat in self.table.seats.values():
            if seat.present:
                self.send(seat.player, rq.Ready())
        self.wait(3000)
        assert self.table.phase == "playing"
        return self

    def arrange(self, *layouts, f=""):
        """Starts a round with a layout for each team, such as `dict(r="9C 2H", t="KS | 5D")`.

        The foundations count as the first team's.
        """
        teams = dict.fromkeys(seat.team for seat in self.table.seats.values())
        positions = [layout("nerts", f=f, **{"t": "KS", **piles}) for piles in layouts]
        dealt = {team: position.piles for team, position in zip(teams, positions, strict=True)}
        first = positions[0]
        self.commit([ev.Dealt(dealt, first.foundations, first.game.columns, self.now)])
        self.wait()
        return self

    def pile(self, person, name):
        team = self.table.seats[self.table.seat_of(person)].team
        return " ".join(self.table.dealt.layouts[team][name])

    @property
    def tops(self):
        return " ".join(pile[-1] for pile in self.table.dealt.foundations)

    def replayed(self):
        table = Table()
        for data in self.log:
            apply(table, encoding.decode_commit(data))
        return table

    def _play(self, text):
        round_id = self.table.round.id if self.table.round else 0
        simple = {kind.model_fields["type"].default: kind for kind in rq.Play.__subclasses__()}
        if text in simple:
            return simple[text](round=round_id)
        if text.startswith("vote "):
            return rq.Vote(round=round_id, choice=text.removeprefix("vote "))
        return rq.Move(round=round_id, **read_move(text)._asdict())


def answers(events):
    """The code of each answer among these events, or `ok`."""
    return [e.refusal[0] if e.refusal else "ok" for e in events if isinstance(e, ev.Answered)]


def random_play(view, rng):
    """Mostly what is on offer, and sometimes a guess, as from a client that is behind."""
    round_id, moves = view["round"]["id"], list(possible_moves(view))
    if view["hand"]["can_call"] and rng.random() < 0.6:
        return rq.Call(round=round_id)
    if rng.random() < 0.05:
        return rq.Move(round=round_id, card=rng.choice(CARDS), source=rng.choice("rws"), target="f")
    if moves and rng.random() < 0.8:
        move = rng.choices(moves, [10 if move.target == "f" else 1 for move in moves])[0]
        return rq.Move(round=round_id, **move._asdict())
    return rq.Turn(round=round_id)


def assert_every_card_is_in_one_place(table):
    round_ = table.dealt
    pack = sorted(round_.game.cards)
    for team, piles in round_.layouts.items():
        founded = [
            card
            for cards, owners in zip(round_.foundations, round_.owners, strict=True)
            for card, owner in zip(cards, owners, strict=True)
            if owner == team
        ]
        assert sorted([*founded, *(card for pile in piles.values() for card in pile)]) == pack, (
            "A card is not in one place."
        )
    for pile in round_.foundations:
        assert list(pile) == [rank + pile[0][1] for rank in round_.game.ranks[: len(pile)]]
