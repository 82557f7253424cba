"""A network that swallows everything, without closing any connection, stops the game's clock."""

import asyncio
from random import Random

from tests.net.test_writes import Peer
from tests.simulation import fake_time
from tests.simulation.cluster import Cluster
from tests.simulation.conftest import no_compiling  # noqa: F401
from tests.simulation.network import Weather

#: The longest that it can take to notice: up to a ping, its wait, and up to a check.
NOTICED_MS = 7000


class Tunnel(Peer):
    """While it is `cut`, what it is sent waits."""

    def __init__(self, node):
        self.cut, self._waiting = False, []
        super().__init__(node)

    def write(self, data):
        self._waiting.append(data)
        while self._waiting and not self.cut:
            super().write(self._waiting.pop(0))

    def mend(self):
        self.cut = False
        self.write(b"")


async def at_a_table(**request):
    cluster = Cluster(Random(0), 1, Weather())
    await cluster.start()
    (node,) = cluster.nodes
    ann = Tunnel(node)
    ann.say(n=1, **request)
    await asyncio.sleep(5)
    ann.say(type="turn", n=2, round=1)
    await asyncio.sleep(5)
    (live,) = node.registry.tables.values()
    return ann, live


def test_bots_stop_within_seconds_and_go_on_when_the_player_is_heard_again():
    async def main():
        ann, live = await at_a_table(type="create", bots=1, level=1, start=True)
        ann.cut, cut_at = True, live.now()
        await asyncio.sleep(14)
        assert not live.table.seats["1"].present
        assert (halted_at := live.table.now) - cut_at <= NOTICED_MS
        ann.mend()
        await asyncio.sleep(5)
        assert live.table.seats["1"].present
        assert 4000 < live.now() - halted_at <= 5000

    fake_time.run(main())


def test_a_solo_clock_stops_within_seconds_and_runs_on_for_a_player_who_only_thinks():
    async def main():
        ann, live = await at_a_table(type="solo")
        await asyncio.sleep(55)
        ann.cut = True
        await asyncio.sleep(14)
        assert live.table.solo.running_since is None
        assert 59_000 < live.table.solo.elapsed_ms <= 60_000 + NOTICED_MS + 2000

    fake_time.run(main())
