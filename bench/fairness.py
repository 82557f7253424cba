"""Who wins contests between unequal connections, and what fairness costs.

python -m bench.fairness [simulated] [sockets] [holds] [cheat] [scripts]
"""

import asyncio
import math
import sys
from collections import Counter
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from random import Random
from statistics import median

from demon_client import Client
from demon_protocol.refusal import Refusal
from demon_server.bots.player import act
from demon_server.store.redis import open_redis
from demon_server.table import encoding
from demon_server.table.events import Claimed, Played, Released
from demon_server.table.race.claims import Held
from demon_server.table.view.bot_view import bot_view
from tests.simulation.fairness import nearer_share
from tests.support import hands
from tests.support.contests import PAIRS, nearer_wins
from tests.support.late_pongs import behind_caddy, cheats_wins
from tests.support.redis import HOST, RedisServer
from tests.support.room import Room
from tests.support.servers import GameServer

SIMULATED_DEALS = 200
REAL_TABLES, REAL_DEALS = 25, 2
ROUND_TRIPS_MS = (10, 150)
MIXED_TABLE_MS = {"a": 10, "b": 40, "c": 80, "d": 150}
MIXED_ROUNDS = 100
CHEATS_TABLES = 4
MODELLED_MATCHES = 10


@asynccontextmanager
async def delaying_proxy(port, round_trip_ms):
    """Yields an address that reaches the port on loopback, late in both directions."""
    loop = asyncio.get_running_loop()

    async def carry(reader, writer):
        with suppress(ConnectionError):
            while data := await reader.read(65536):
                loop.call_later(round_trip_ms / 2000, writer.write, data)
        loop.call_later(round_trip_ms / 2000, writer.close)

    async def serve(reader, writer):
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
        with suppress(asyncio.CancelledError):
            await asyncio.gather(carry(reader, far_writer), carry(far_reader, writer))

    proxy = await asyncio.start_server(serve, "127.0.0.1", 0)
    yield f"http://127.0.0.1:{proxy.sockets[0].getsockname()[1]}"
    proxy.close()


async def over_sockets(redis, nodes, credit_ms):
    async with AsyncExitStack() as stack:
        store = await open_redis(redis.url)
        stack.push_async_callback(store.close)
        links = [nodes[0].url]
        for node, round_trip_ms in zip(nodes, ROUND_TRIPS_MS, strict=True):
            links.append(await stack.enter_async_context(delaying_proxy(node.port, round_trip_ms)))

        async def one_table(seed):
            async with (
                Client(links[0]) as opener,
                Client(links[1]) as near,
                Client(links[2]) as far,
            ):
                code = await opener.create("nerts", {"draw": 1, "credit_ms": credit_ms})
                await near.join(code)
                await far.join(code)
                await asyncio.sleep(11)  # Five pings.
                rng, players = Random(seed), (opener, near, far)
                return [await nearer_wins(store, code, players, rng) for _ in range(REAL_DEALS)]

        tables = await asyncio.gather(*map(one_table, range(REAL_TABLES)))
    outcomes = [won for table in tables for deal in table for won in deal]
    return sum(outcomes) / len(outcomes)


def holds_in_ordinary_play():
    """Four people who play as default bots do, on mixed connections."""
    counts, holds_ms = Counter(), []
    for seed in range(MIXED_ROUNDS):
        room = Room("nerts", " ".join(MIXED_TABLE_MS), seed=seed)
        room.lag(**MIXED_TABLE_MS)
        room.start()
        due = dict.fromkeys(MIXED_TABLE_MS, room.now)
        while not room.table.between_rounds:
            person = min(due, key=due.get)
            room.wait(due[person] - room.now)
            view, round_ = room.views[person], room.table.dealt
            team = view["hand"]["team"]
            fruitless_ms = room.now - round_.progress_at.get(team, round_.starts_at)
            touched_at = round_.touched_at.get(team, {})
            seen = bot_view(room.table, room.table.seat_of(person))
            play, pause_ms = act(seen, 3, room.now, fruitless_ms, room.rng, touched_at)
            due[person] += pause_ms
            with suppress(Refusal, Held):
                if play:
                    room.send(person, play)
        held_since = {}
        for commit in map(encoding.decode_commit, room.log):
            for event in commit.events:
                if isinstance(event, Played):
                    counts["founded" if event.steps[0].target[0] == "f" else "other"] += 1
                elif isinstance(event, Claimed):
                    held_since[event.claim.seat] = commit.at
                elif isinstance(event, Released):
                    holds_ms.append(commit.at - held_since[event.seat])
    print(
        f"held: {len(holds_ms) / counts.total():.1%} of {counts.total()} plays, "
        f"{len(holds_ms) / counts['founded']:.1%} of foundation plays; "
        f"median {median(holds_ms):.0f} ms, longest {max(holds_ms)} ms"
    )


def report(what, share, contests):
    margin = 1.96 * math.sqrt(share * (1 - share) / contests)
    print(f"{what}: {share:.1%} ± {margin:.1%} of {contests}")


def simulated():
    for what, credit_ms, options in [
        ("no credit", 0, {}),
        ("unrated", 150, {"confirmed": False}),
        ("rated, confirmed", 150, {"refereed": True}),
        ("rated, unconfirmed", 150, {"refereed": True, "confirmed": False}),
    ]:
        share = nearer_share(credit_ms, SIMULATED_DEALS, **options)
        report(f"simulated, {what}", share, SIMULATED_DEALS * len(PAIRS))


def sockets():
    with RedisServer() as redis, GameServer(redis=redis.url) as a, GameServer(redis=redis.url) as b:
        for credit_ms in (0, 150):
            share = asyncio.run(over_sockets(redis, (a, b), credit_ms))
            contests = REAL_TABLES * REAL_DEALS * len(PAIRS)
            report(f"sockets, credit up to {credit_ms} ms", share, contests)


def cheat():
    """A client that is late with its pongs, against a real server."""
    with (
        RedisServer() as redis,
        GameServer("--trusted-proxy", HOST, redis=redis.url) as node,
        behind_caddy(node) as caddy_url,
    ):
        for what, url, rated in [
            ("unrated", node.url, False),
            ("rated", node.url, True),
            ("rated, behind Caddy", caddy_url, True),
        ]:
            won = asyncio.run(cheats_wins(redis.url, url, CHEATS_TABLES, rated=rated))
            print(f"cheat, {what}: wins {sum(won)} of {len(won)}")


def scripts():
    for what, model in hands.MODELS.items():
        played = [hands.play(model, seed) for seed in range(MODELLED_MATCHES)]
        flagged = [each.flagged_in for each in played if each.flagged_in]
        print(
            f"{what}: flagged in {len(flagged)} of {len(played)} matches "
            f"({flagged.count(1)} in the first round), "
            f"{sum(each.rounds for each in played)} rounds, "
            f"{sum(each.too_fast for each in played)} plays refused, "
            f"at most {max(each.marks for each in played)} marks"
        )


PARTS = {
    "simulated": simulated,
    "sockets": sockets,
    "holds": holds_in_ordinary_play,
    "cheat": cheat,
    "scripts": scripts,
}

if __name__ == "__main__":
    for part in sys.argv[1:] or PARTS:
        PARTS[part]()
