"""One seeded evening of matches and rematches, interrupted in every way that life interrupts them.

The server stops, the store fails, a proxy freezes, the clock steps, and people drop off for seconds
or days. `invariants.py` then compares the table's log with what really happened.
`python -m tests.simulation.evenings FIRST COUNT` runs seeds by hand.
"""

import asyncio
import sys
from collections import Counter
from random import Random

from demon_protocol import requests as rq
from demon_server.live.opening import open_race
from demon_server.profiles import player_id
from demon_server.table.race import rated
from tests.simulation import invariants
from tests.simulation.cluster import Cluster, run_without_errors
from tests.simulation.network import Weather
from tests.simulation.players import Player
from tests.support.layouts import RACES, game
from tests.support.room import random_play

DAY_S = 24 * 3600
#: Nodes tick every second while they run, so whatever lasts for days does so with them stopped.
LENGTHS_S = [0.5, 1, 3, 5, 10, 30, 50, 90, 122]
INTERRUPTIONS = 10
#: How long a node takes to notice a connection that has gone silent.
PING_TIMEOUT_S = (15, 17)


def now_s():
    return asyncio.get_running_loop().time()


class Person(Player):
    """A player who may be cut off, and notes when they were really at the table."""

    def __init__(self, name, evening):
        super().__init__(name, 0.02, lambda: evening.rng.choice(evening.nodes))
        self.id, self._evening = player_id(self.token), evening
        self.away = self.dismissed = False
        #: The time of each arrival and departure, with which it was.
        self.presence = []
        self.idle_until_s = 0

    def connect(self):
        if not (self.away or self.dismissed or self._evening.unreachable or self.is_connected):
            super().connect()

    @property
    def is_connected(self):
        return self.pipe is not None and self.pipe.is_open

    def disconnected(self):
        if not self.is_connected:
            self.presence.append((now_s(), False))
            super().disconnected()

    def hang_up(self, noticed_after_s=0):
        self.seated = False
        self.presence.append((now_s(), False))
        if self.is_connected:
            self.pipe.break_silently(noticed_after_s)

    def _answered(self, n, answer):
        if n == self._joining and answer in ("locked", "no_table"):
            self.dismissed = True
            return
        if n == self._joining and answer == "ok":
            self.presence.append((now_s(), True))
        super()._answered(n, answer)


class Evening(Cluster):
    def __init__(self, seed):
        rng = Random(seed)
        super().__init__(rng, rng.randint(1, 2), Weather(rng.choice([0.0005, 0.005])))
        self.is_rated = seed % 3 == 0
        self.unreachable = False
        #: From when to when the store or the server was down.
        self.outages = []
        self.clock_steps = []
        self.tasks = []

    async def open(self):
        await self.start()
        rng, node = self.rng, self.nodes[0]
        self.players = [Person(f"p{i}", self) for i in range(rng.randint(2, 4))]
        ids = [person.id for person in self.players]
        if self.is_rated:
            self.code = "RATED2"
            await node.registry.table(self.code).perform(
                lambda table, now: rated.open_table("RATED2", ids)
            )
        else:
            rules = game(f"nerts reserve={rng.randint(2, 5)} rounds={rng.randint(1, 2)}")
            self.code = await open_race(node.registry, rules, ids, [2] * rng.randrange(3))
        for person in self.players:
            person.code = self.code
            person.connect()
            self.tasks.append(asyncio.create_task(self._play(person)))

    async def _play(self, person):
        rng = self.rng
        while True:
            await asyncio.sleep(rng.expovariate(1 / 1.5))
            await person.until(lambda view: person.seated)
            view = person.view
            if now_s() < person.idle_until_s or len(person.unanswered) > 3 or "you" not in view:
                continue
            if view["table"]["phase"] != "playing":
                person.command(self._between_rounds(view))
            elif "hand" in view:
                ends = rng.random() < 0.1 and not self.is_rated
                vote = rq.Vote(round=view["round"]["id"], choice="end")
                person.command(vote if ends else random_play(view, rng))

    def _between_rounds(self, view):
        rng, seats = self.rng, view["seats"]
        if view["table"].get("host") != view["you"]["seat"] or rng.random() < 0.4:
            return rq.Ready()
        bots = [name for name, seat in seats.items() if not seat["person"]]
        rules = {"reserve": rng.randint(2, 5), "rounds": rng.randint(1, 2)}
        return rng.choice(
            [
                rq.Configure(game=rng.choice(RACES), rules=rules),
                rq.SetSeat(seat=rng.choice(list(seats)), team=str(rng.randint(1, 5))),
                rq.Remove(seat=rng.choice(bots)) if bots else rq.AddBot(),
                rq.Remove(seat="1"),
                rq.Start() if rng.random() < 0.3 else rq.Ready(),
            ]
        )

    async def stop_server(self, length_s):
        nodes, self.nodes, began_s, crashes = self.nodes, [], now_s(), self.rng.random() < 0.5
        self.unreachable = True
        for node in nodes:
            node.store.cut = crashes
        for person in self.players:
            person.hang_up()
        for node in nodes:
            await node.stop()
        await asyncio.sleep(length_s)
        await self.start()
        self.outages.append((began_s, now_s()))
        await self._let_everyone_back()

    async def stop_for_days(self, length_s):
        """One person stays away for a while longer."""
        person = self.rng.choice(self.players)
        person.away = True
        await self.stop_server(self.rng.choice([1200, DAY_S, 5 * DAY_S]))
        await self._return_after(person, length_s)

    async def fail_store(self, length_s):
        self.hub.down_until_s = now_s() + length_s
        self.outages.append((now_s(), self.hub.down_until_s))
        await asyncio.sleep(length_s)

    async def freeze_proxy(self, length_s):
        self.unreachable = True
        for person in self.players:
            person.hang_up(self.rng.uniform(*PING_TIMEOUT_S))
        await asyncio.sleep(length_s)
        await self._let_everyone_back()

    async def step_clock(self, length_s):
        self.hub.step_ms += self.rng.choice([-1, 1]) * self.rng.choice([40_000, 3_600_000])
        self.clock_steps.append(now_s())
        await asyncio.sleep(min(length_s, 30))

    async def drop_some(self, length_s):
        gone = self.rng.sample(self.players, self.rng.randint(1, len(self.players)))
        for person in gone:
            person.away = True
            person.hang_up()
        await asyncio.gather(*(self._return_after(p, length_s * self.rng.random()) for p in gone))

    async def doze(self, length_s):
        self.rng.choice(self.players).idle_until_s = now_s() + 1.2 * length_s
        await asyncio.sleep(length_s)

    async def _return_after(self, person, length_s):
        await asyncio.sleep(length_s)
        person.away = False
        person.connect()

    async def _let_everyone_back(self):
        self.unreachable = False
        for person in self.players:
            await asyncio.sleep(self.rng.uniform(0, 2))
            person.connect()


async def run_evening(seed):
    evening = Evening(seed)
    rng = evening.rng
    await evening.open()
    kinds = [evening.stop_server, evening.fail_store, evening.freeze_proxy, evening.step_clock]
    kinds += [evening.drop_some] * 3 + [evening.doze]
    for number in range(INTERRUPTIONS):
        await asyncio.sleep(rng.uniform(1, 20))
        is_long = rng.random() < (0.3 if number == INTERRUPTIONS - 2 else 0.02)
        await (evening.stop_for_days if is_long else rng.choice(kinds))(rng.choice(LENGTHS_S))
    await asyncio.sleep(30)
    for task in evening.tasks:
        if not task.cancel():
            task.result()
    return invariants.check(evening, now_s())


def simulate(seed):
    """How often each kind of event happened. Raises an `AssertionError` for a broken invariant."""
    return run_without_errors(run_evening(seed))


def main(first, count):
    failures, events = 0, Counter()
    for seed in range(first, first + count):
        try:
            events += simulate(seed)
        except AssertionError as error:
            failures += 1
            print(f"seed {seed}: {error}", flush=True)
    print(f"{count} seeds, {failures} failures, {dict(events)}")
    return failures > 0


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
