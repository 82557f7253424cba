"""Whole matches as people play them, for the tests and benchmarks of what is stored."""

import asyncio
from contextlib import suppress
from random import Random

from demon_protocol import requests as rq
from demon_protocol.refusal import Refusal
from demon_server.bots.player import act
from demon_server.store.interface import START, Head
from demon_server.table import encoding, seating
from demon_server.table import events as ev
from demon_server.table.apply import apply
from demon_server.table.decide import ReceivedCommand, decide
from demon_server.table.race.claims import Held
from demon_server.table.race.hosting import race_game
from demon_server.table.state import Table
from demon_server.table.timers import next_timer
from demon_server.table.view.bot_view import bot_view
from demon_server.table.view.replay import Replayer

#: The level of bot whose choices the people make.
LEVEL = 4
NODE = "5be0c4d1a7f3"


class PlayedMatch:
    """Each person acts about twice a second, over a connection with a round trip of its own."""

    def __init__(self, seed, people=4, rules=None, now=1_800_000_000_000, code="PLAYED"):
        self.rng = rng = Random(seed)
        self.table, self.now = Table(), now
        #: The stored commits, and how many commands they answer.
        self.log, self.commands = [], 0
        self.players = [rng.randbytes(8).hex() for _ in range(people)]
        self._instances = {player: rng.randbytes(6).hex() for player in self.players}
        self._numbers = dict.fromkeys(self.players, 0)
        self._commit(seating.open_table(code, race_game("nerts", rules or {}), self.players))
        self.arrive()
        self.play_match()

    def arrive(self):
        for player in self.players:
            self._commit(seating.arrive(self.table, player, NODE, self.now, watch=False))
            self._commit(seating.measure(self.table, player, self.rng.randint(10, 90)))

    def play_match(self):
        self._play_round()
        while self.table.phase != "finished":
            self._play_round()
        self._commit([ev.Filed(tuple(result.id for result in self.table.unfiled_matches))])

    def go_home(self):
        self._commit(seating.sync_presence(self.table, NODE, set(), 0, self.now))
        return self

    def _play_round(self):
        table, rng = self.table, self.rng
        for player in self.players:
            self._wait_until(self.now + rng.randint(500, 3000))
            self._send(player, rq.Ready())
        self._wait_until(self.now + 3000)
        due = {player: self.now + rng.randrange(750) for player in self.players}
        while not table.between_rounds:
            player = min(due, key=due.get)
            self._wait_until(due[player])
            due[player] = self.now + rng.randint(250, 750)
            seat, round_ = table.seat_of(player), table.dealt
            fruitless_ms = self.now - max(round_.progress_at.get(seat, 0), round_.starts_at)
            play, _ = act(bot_view(table, seat), LEVEL, self.now, fruitless_ms, rng, {})
            if play and not table.between_rounds:
                self._send(player, play)

    def _send(self, player, command):
        numbered = command.model_copy(update={"n": self._numbers[player] + 1})
        # A command may wait a few milliseconds for its batch.
        arrived_at = self.now - self.rng.randrange(4)
        received = ReceivedCommand(player, self._instances[player], numbered, arrived_at)
        with suppress(Held, Refusal):
            self._commit(decide(self.table, received, self.now, self.rng))
            self._numbers[player] += 1
            self.commands += 1

    def _wait_until(self, until):
        while (timer := next_timer(self.table)) and timer.due_at <= until:
            self.now = max(self.now, timer.due_at)
            self._commit(timer.fire(self.now, self.rng))
        self.now = max(self.now, until)

    def _commit(self, events):
        if events:
            commit = ev.Commit(self.now, events)
            self.log.append(encoding.encode_commit(commit))
            apply(self.table, commit)


def head_at(number):
    return Head(number, number.to_bytes(8)) if number else START


async def store_log(store, code, log, after=0):
    """Appends a log's commits from this number on, as the nodes that played them did."""
    await asyncio.gather(
        *(
            store.append(code, head_at(number), head_at(number + 1).id, log[number])
            for number in range(after, len(log))
        )
    )


def replay_from(log, round_id, names):
    """A round's replay, from the whole of a log that was never packed."""
    replayer = Replayer(Table(), round_id, names)
    for data in log:
        replayer.feed(encoding.decode_commit(data))
        if replayer.finished:
            break
    return replayer.finished
