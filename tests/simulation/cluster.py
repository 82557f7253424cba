"""One seeded run of a whole cluster, with crashes, and the checks on what it leaves behind.

`python -m tests.simulation.cluster FIRST COUNT` runs seeds by hand.
"""

import asyncio
import logging
import sys
from collections import Counter
from contextlib import suppress
from random import Random

import msgpack

from demon_protocol.codec import pack
from demon_protocol.requests import Ready
from demon_server.app import Node
from demon_server.live.opening import open_race
from demon_server.profiles import player_id
from demon_server.settings import Settings
from demon_server.store.interface import Unavailable
from demon_server.table import encoding
from demon_server.table.apply import apply
from demon_server.table.events import Answered
from demon_server.table.state import Table
from demon_server.table.view import views
from tests.simulation import fake_time
from tests.simulation.network import Hub, Link, Weather
from tests.simulation.players import Player
from tests.support.layouts import RACES, game
from tests.support.room import assert_every_card_is_in_one_place, random_play

#: Players give up after this long, and from then on the table must end its round by itself.
PLAY_S = 20
ROUND_ENDS_WITHIN_S = 900


class Cluster:
    def __init__(self, rng, size, weather, settings=Settings()):  # noqa: B008
        self.rng, self.size, self.settings = rng, size, settings
        self.hub = Hub(rng, weather)
        self.nodes = []
        self.players = []

    async def start(self):
        while len(self.nodes) < self.size:
            node = Node(Link(self.hub), self.settings, Random(self.rng.random()))
            try:
                await node.start()
            except Unavailable:
                await asyncio.sleep(0.2)
            else:
                self.nodes.append(node)

    async def seat(self, rules, one_ways_s, bots=()):
        self.players = [
            Player(f"p{i}", one_way_s, lambda: self.rng.choice(self.nodes))
            for i, one_way_s in enumerate(one_ways_s)
        ]
        ids = [player_id(player.token) for player in self.players]
        self.code = None
        while not self.code:
            with suppress(Unavailable):
                self.code = await open_race(self.nodes[0].registry, game(rules), ids, list(bots))
        for player in self.players:
            player.code = self.code
            player.connect()

    async def crash(self):
        """The node says nothing more to the store or its clients, and another replaces it."""
        node = self.rng.choice(self.nodes)
        self.size += 1
        await self.start()
        self.size -= 1
        self.nodes.remove(node)
        node.store.cut = True
        for player in self.players:
            if player.pipe.node is node:
                player.pipe.close()
        await node.stop()

    def commits(self):
        for _, entry in sorted(self.hub.history[self.code].items()):
            yield encoding.decode_commit(entry.data)


async def play(player, rng):
    """It does not wait for answers, as a quick hand on a slow connection does not."""
    while True:
        await asyncio.sleep(rng.expovariate(1 / 0.3))
        view = player.view
        if view is None or len(player.unanswered) > 5:
            continue
        if view["table"]["phase"] == "lobby":
            player.command(Ready())
        elif view["table"]["phase"] == "playing" and "hand" in view:
            player.command(random_play(view, rng))


async def misbehave(cluster, rng):
    while True:
        await asyncio.sleep(rng.expovariate(1 / 2))
        fault, player = rng.random(), rng.choice(cluster.players)
        if fault < 0.25:
            await asyncio.shield(cluster.crash())
        elif fault < 0.6:
            player.pipe.close()
        elif fault < 0.9:
            player.resend()
        else:
            cluster.hub.down_until_s = asyncio.get_running_loop().time() + rng.uniform(0, 7)


async def until(condition, within_s, otherwise):
    for _ in range(within_s):
        if condition():
            return
        await asyncio.sleep(1)
    raise AssertionError(otherwise)


async def run_cluster(seed):
    rng = Random(seed)
    weather = Weather(
        rng.choice([0.0005, 0.005, 0.03]), rng.choice([0, 0.03]), rng.choice([0, 0.3])
    )
    cluster = Cluster(rng, rng.randint(1, 3), weather)
    await cluster.start()
    rules = f"{rng.choice(RACES)} reserve={rng.randint(2, 5)} rounds=1 draw={rng.choice([1, 3])}"
    one_ways_s = [rng.choice([0.001, 0.02, 0.075, 0.2]) for _ in range(rng.randint(2, 4))]
    await cluster.seat(rules, one_ways_s, bots=[5] * (rng.random() < 0.3))
    players = cluster.players
    await until(lambda: all(player.seated for player in players), 60, "Nobody could sit down.")

    def is_scored():
        return all(player.view["sheet"] for player in players)

    work = [misbehave(cluster, rng), *(play(player, rng) for player in players)]
    tasks = [asyncio.create_task(each) for each in work]
    with suppress(AssertionError):
        await until(is_scored, PLAY_S, "")
    for task in tasks:
        if not task.cancel():
            task.result()
    for player in players:
        if player.view["table"]["phase"] == "lobby":
            player.command(Ready())
    try:
        await until(is_scored, ROUND_ENDS_WITHIN_S, "The round did not end.")
        await until(lambda: not any(p.unanswered for p in players), 60, "A command has no answer.")
    finally:
        # If the history is broken, that is the cause to report, and not a hang that came of it.
        commits = list(cluster.commits())
        check(commits, players)
    return commits


def check(commits, players):
    table, logged = Table(), Counter()
    shown = {}
    for player in players:
        for number, view in player.seen:
            shown.setdefault(number, []).append(view)
    for commit in commits:
        assert commit.at >= table.now, "Time ran backwards."
        apply(table, commit)
        if table.round:
            assert_every_card_is_in_one_place(table)
        if table.commits in shown:
            true = msgpack.unpackb(pack(views.public_view(table, {})))
            for view in shown.pop(table.commits):
                for part in ("layouts", "foundations", "sheet"):
                    assert view[part] == true[part], "A player saw another history."
        for event in commit.events:
            if isinstance(event, Answered) and not event.refusal:
                logged[event.command_id.instance, event.command_id.n] += 1
    assert not shown, "A player saw another history."
    assert max(logged.values()) == 1, "A command is in the log twice."
    for player in players:
        for n, answer in player.answers.items():
            if answer == "ok":
                assert logged[player.instance, n], "An acknowledged command is not in the log."
            else:
                assert not logged[player.instance, n], "A refused command is in the log."


class _Errors(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.lines = []

    def emit(self, record):
        self.lines.append(self.format(record))


def simulate(seed):
    """The table's log. Raises an `AssertionError` if anything went wrong."""
    return run_without_errors(run_cluster(seed))


def run_without_errors(main):
    errors = _Errors()
    logging.getLogger().addHandler(errors)
    try:
        result = fake_time.run(main)
    finally:
        logging.getLogger().removeHandler(errors)
    assert not errors.lines, errors.lines[0]
    return result


def main(first, count):
    failures = commits = 0
    for seed in range(first, first + count):
        try:
            commits += len(simulate(seed))
        except AssertionError as error:
            failures += 1
            print(f"seed {seed}: {error}", flush=True)
    print(f"{count} seeds, {commits} commits, {failures} failures")
    return failures > 0


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
