"""What a node takes as evidence of a connection's round trip."""

from ipaddress import ip_network

import msgpack
import pytest
from websockets.asyncio.client import connect

from demon_protocol import requests as rq
from demon_protocol.codec import decode_notice
from demon_protocol.limits import VERSION
from demon_server.app import serving
from demon_server.settings import Settings
from demon_server.store.embedded import open_embedded
from demon_server.table.race import rated
from tests.support.late_pongs import behind_caddy, cheats_wins
from tests.support.matches import id_of, token_of
from tests.support.redis import HOST
from tests.support.servers import GameServer, listen

CLAIMED_MS = 90_000


@pytest.mark.parametrize(
    ("proxy", "option", "values", "believed"),
    [
        (HOST, True, ["90000000"], True),
        (HOST, False, ["90000000"], False),
        ("192.0.2.1", True, ["90000000"], False),
        (HOST, True, ["90000000", "20"], False),
        (HOST, True, ["9e7"], False),
        (HOST, True, [], False),
    ],
)
async def test_only_a_trusted_proxys_one_header_counts(tmp_path, proxy, option, values, believed):
    settings = Settings(trusted_proxies=(ip_network(proxy),), proxy_round_trip=option)
    async with serving(await open_embedded(tmp_path), settings) as node:
        url, headers = f"ws://{HOST}:{await listen(node)}/ws", [("X-Round-Trip", v) for v in values]
        live = node.registry.table("TABLE2")
        await live.perform(
            lambda table, now: rated.open_table("TABLE2", [id_of("ann"), id_of("bob")])
        )
        async with connect(url, additional_headers=headers, proxy=None) as socket:
            hello = rq.Hello(version=VERSION, instance="instance", token=token_of("ann"))
            for request in (hello, rq.Join(n=1, code="TABLE2")):
                await socket.send(msgpack.packb(request.model_dump()))
            while decode_notice(await socket.recv())["type"] != "snapshot":
                pass
        assert (live.table.seats["1"].confirmed_ms >= CLAIMED_MS) == believed


@pytest.mark.long
async def test_late_pongs_buy_no_contest_in_a_rated_match_behind_our_caddyfile(redis):
    with GameServer("--trusted-proxy", HOST, redis=redis.url) as node, behind_caddy(node) as url:
        won = await cheats_wins(redis.url, url, 1, rated=True)
    assert sum(won) <= len(won) / 10
