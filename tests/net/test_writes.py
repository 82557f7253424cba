"""What a socket writes and when, and how it reads, on a fake clock with no network."""

import asyncio
from random import Random

import msgpack
import pytest
from websockets.frames import Frame, Opcode
from websockets.protocol import Protocol, Side

from demon_protocol.limits import VERSION
from demon_server.net.delay_queue import DelayQueue
from demon_server.net.pings import QUIET_PING_S, RACE_PING_S, STEADY_PING_S, Pings
from tests.simulation import fake_time
from tests.simulation.cluster import Cluster
from tests.simulation.network import Weather
from tests.support.contests import deal_stocks
from tests.support.transport import UPGRADE, Transport

#: Long enough for the simulated store to answer.
AT_ONCE_S = 0.02


def frame(**fields):
    return Frame(Opcode.BINARY, msgpack.packb(fields)).serialize(mask=True)


class Peer(Transport):
    """A client that answers each ping after `lag_s`."""

    def __init__(self, node, lag_s=0):
        self.writes, self.pings, self._lag_s = [], 0, lag_s
        self._parser = Protocol(Side.CLIENT)
        super().__init__(node)
        self.connection.data_received(UPGRADE)
        self.say(type="hello", version=VERSION, instance="12345678")

    def say(self, **fields):
        self.connection.data_received(frame(**fields))

    def write(self, data):
        if data.startswith(b"HTTP"):
            return
        self._parser.receive_data(data)
        frames = [each for each in self._parser.events_received() if each.opcode is Opcode.BINARY]
        if frames:
            self.writes.append([msgpack.unpackb(each.data) for each in frames])
        for pong in self._parser.data_to_send():
            self.pings += 1
            asyncio.get_running_loop().call_later(self._lag_s, self.connection.data_received, pong)


async def race(rival_lag_s=0, load=1.0):
    """Two players, whose first turn shows an Ace."""
    cluster = Cluster(Random(0), 1, Weather())
    await cluster.start()
    (node,) = cluster.nodes
    node.load.level = load
    ann, bob = Peer(node), Peer(node, rival_lag_s)
    ann.say(type="create", n=1, rules={"draw": 1})
    await asyncio.sleep(1)
    code = next(m["result"]["code"] for write in ann.writes for m in write if "result" in m)
    bob.say(type="join", n=1, code=code)
    await asyncio.sleep(12)
    await deal_stocks(node.store, code, [["AS", "5D", "9C"]] * 2)
    node.registry.tables[code].on_commit(None)
    await asyncio.sleep(0.5)
    ann.writes.clear()
    bob.writes.clear()
    return ann, bob, node.registry.tables[code].table


def targets(peer):
    return [[m["happened"][0]["target"] for m in write] for write in peer.writes]


def test_on_a_quiet_node_a_turn_and_a_cursor_reach_a_rival_at_once():
    async def main():
        ann, bob, _ = await race(load=0.0)
        ann.say(type="reach", pile="w")
        assert bob.writes == [[{"type": "reached", "seat": "1", "pile": "w"}]]
        bob.writes.clear()
        ann.say(type="turn", n=2, round=1)
        await asyncio.sleep(AT_ONCE_S)
        assert targets(ann) == targets(bob) == [["w"]]

    fake_time.run(main())


def test_the_wait_grows_with_the_load():
    async def main():
        ann, bob, _ = await race(load=0.5)
        ann.say(type="turn", n=2, round=1)
        await asyncio.sleep(0.08)
        assert targets(bob) == []
        await asyncio.sleep(0.03)
        assert targets(bob) == [["w"]]

    fake_time.run(main())


def test_on_a_busy_node_a_turn_is_answered_at_once_and_reaches_a_rival_within_200_ms():
    async def main():
        ann, bob, _ = await race()
        for n in (2, 3):
            ann.say(type="turn", n=n, round=1)
            await asyncio.sleep(AT_ONCE_S)
        assert (targets(ann), targets(bob)) == ([["w"], ["w"]], [])
        await asyncio.sleep(0.2 - 2 * AT_ONCE_S)
        assert targets(bob) == [["w", "w"]]

    fake_time.run(main())


def test_a_foundation_play_goes_at_once_with_what_came_before_it():
    async def main():
        ann, bob, _ = await race()
        ann.say(type="turn", n=2, round=1)
        ann.say(type="move", n=3, round=1, card="AS", source="w", target="f")
        await asyncio.sleep(AT_ONCE_S)
        assert targets(bob) == [["w", "f1"]]
        await asyncio.sleep(1)
        assert targets(bob) == [["w", "f1"]]

    fake_time.run(main())


def test_the_time_that_a_ping_waits_for_a_write_is_not_counted_as_lag():
    async def main():
        _, _, table = await race(rival_lag_s=0.06)
        assert [seat.round_trip_ms for seat in table.seats.values()] == [0, 60]

    fake_time.run(main())


def test_a_host_is_pinged_seldom_until_a_rival_comes():
    async def pings_in_a_minute(peer):
        await asyncio.sleep(1)
        before = peer.pings
        await asyncio.sleep(60)
        return peer.pings - before

    async def main():
        cluster = Cluster(Random(0), 1, Weather())
        await cluster.start()
        (node,) = cluster.nodes
        ann = Peer(node)
        ann.say(type="create", n=1, bots=1)
        assert 4 <= await pings_in_a_minute(ann) <= 60 / QUIET_PING_S
        Peer(node).say(type="join", n=1, code=next(iter(node.registry.tables)))
        assert await pings_in_a_minute(ann) == 60 / RACE_PING_S

    fake_time.run(main())


@pytest.mark.parametrize(
    ("level", "heard", "every_s"),
    [(1, True, STEADY_PING_S), (0, True, RACE_PING_S), (1, False, 2 * RACE_PING_S)],
)
def test_a_busy_node_pings_a_steady_racer_less_often(level, heard, every_s):
    async def main():
        cluster = Cluster(Random(0), 1, Weather())
        await cluster.start()
        (node,) = cluster.nodes
        ann = Peer(node)
        ann.say(type="create", n=1, bots=1)
        await asyncio.sleep(1)
        Peer(node).say(type="join", n=1, code=next(iter(node.registry.tables)))
        for tick in range(800):
            node.load.level = level
            if tick == 200:
                before = ann.pings
            if heard and tick % 10 == 0:
                ann.say(type="reach")
            await asyncio.sleep(0.1)
        assert abs(ann.pings - before - 60 / every_s) <= 1

    fake_time.run(main())


def test_a_round_trip_that_changes_is_no_longer_steady():
    pings = Pings()
    seen = [(pings.usual_ms(ms), pings.steady) for ms in (20, 22, 90, 90, 90)]
    assert seen == [(20, False), (21, True), (22, False), (56, False), (90, True)]


def test_a_delay_queue_acts_on_each_item_on_time_though_another_fails(caplog):
    async def main():
        loop, turns = asyncio.get_running_loop(), []
        queue = DelayQueue(0.02, lambda act, batch: act())

        def check(name):
            turns.append((name, round(loop.time() - started_s, 1)))
            queue.add(lambda: check(name), RACE_PING_S)

        started_s = loop.time()
        queue.add(lambda: 1 / 0, RACE_PING_S)
        queue.add(lambda: check("ann"), RACE_PING_S)
        await asyncio.sleep(0.5)
        queue.add(lambda: check("bob"), RACE_PING_S)
        await asyncio.sleep(2 * RACE_PING_S + 0.1)
        assert turns == [("ann", 2), ("bob", 2.5), ("ann", 4), ("bob", 4.5)]
        assert "ZeroDivisionError" in caplog.text

    fake_time.run(main())


@pytest.mark.parametrize("seed", range(10))
def test_messages_are_the_same_however_reads_divide_them(seed):
    """One message holds the bytes of a whole frame, and a read may bring just those."""

    async def main():
        ann, _, _ = await race()
        rng, inner = Random(seed), frame(type="ping", n=999)
        body = msgpack.packb({"type": "ping", "n": 50, "stowaway": inner})
        unmasked = bytes([0x82, 0x80 | len(body), 0, 0, 0, 0]) + body
        reads = [unmasked[: -len(inner)], inner]
        for n in range(51, 80):
            data = frame(type="describe", n=n, game="x" * rng.choice([1, 60, 200]))
            cut = rng.choice([0, 0, 1, 2, 6, len(data) - 1])
            if n > 51 and rng.random() < 0.3:
                reads[-1] += data[:cut]
            else:
                reads.append(data[:cut])
            reads.append(data[cut:])
        for data in filter(None, reads):
            ann.connection.data_received(data)
        await asyncio.sleep(0.1)
        assert sorted(m["n"] for write in ann.writes for m in write) == list(range(50, 80))

    fake_time.run(main())
