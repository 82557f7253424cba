"""What someone whose connection has broken gets, and does not get twice."""

import asyncio
from random import Random

import msgpack

from demon_protocol import requests as rq
from demon_protocol.codec import encode_request
from demon_server.live.recent_chat import KEPT_LINES, KEPT_MS
from demon_server.store.interface import START
from tests.simulation.callers import Caller, start_cluster
from tests.simulation.cluster import run_without_errors


def chat(caller):
    """The lines that it has been sent since this was last called."""
    reader = msgpack.Unpacker()
    reader.feed(caller.heard)
    caller.heard.clear()
    return [(notice["type"], notice["text"]) for notice in reader if "text" in notice]


async def send(caller, request):
    caller.send(request)
    await asyncio.sleep(1.1)
    assert not caller.owed


async def send_again(caller, node, request, n):
    caller.node = node
    caller.pipe.close()
    await asyncio.sleep(0.1)
    if not isinstance(request, rq.Create):
        await send(caller, rq.Join(code=caller.codes[0]))
    caller.owed[n] = request
    caller.pipe.to_server(encode_request(request.model_copy(update={"n": n})))
    await asyncio.sleep(1)
    assert not caller.owed


async def table_of_two():
    cluster = await start_cluster(Random(0), 0.0005)
    node = cluster.nodes[0]
    ann, bob, cy = (Caller(name, f"{name:x<16}", node, 0.001) for name in ("ann", "bob", "cy"))
    await send(ann, rq.Create())
    await send(bob, rq.Join(code=ann.codes[0]))
    return cluster, ann, bob, cy


def test_chat_that_was_missed_comes_on_any_node_but_never_to_a_newcomer_or_into_the_store():
    async def main():
        cluster, ann, bob, cy = await table_of_two()
        bob.node = cluster.nodes[1]
        bob.pipe.close()
        await send(ann, rq.Chat(text="where did you go"))
        await send(ann, rq.React(emoji="🐢"))
        for caller in (bob, cy):
            await send(caller, rq.Join(code=ann.codes[0]))
        assert (chat(bob), chat(cy)) == ([("said_earlier", "where did you go")], [])
        assert chat(ann) == [("said", "where did you go"), ("reacted", "🐢")]
        assert not any(
            b"where did" in entry.data for entry in cluster.hub.database.read(ann.codes[0], START)
        )

    run_without_errors(main())


def test_only_the_latest_lines_are_kept_and_only_briefly():
    async def main():
        _, ann, bob, _ = await table_of_two()
        for number in range(KEPT_LINES + 1):
            await send(ann, rq.Chat(text=str(number)))
        for wait_ms, kept in [(0, range(1, KEPT_LINES + 1)), (KEPT_MS, [])]:
            await asyncio.sleep(wait_ms / 1000)
            chat(bob)
            await send(bob, rq.Join(code=ann.codes[0]))
            assert [int(text) for _, text in chat(bob)] == list(kept)

    run_without_errors(main())


def test_a_line_that_is_sent_again_is_said_once():
    async def main():
        cluster, ann, bob, _ = await table_of_two()
        await send(ann, line := rq.Chat(text="hello"))
        for node in cluster.nodes:
            await send_again(ann, node, line, 2)
        await send(ann, line)
        assert chat(bob) == [("said", "hello")] * 2

    run_without_errors(main())


def test_a_create_that_is_sent_again_leads_to_the_same_table_and_deals_once():
    async def main():
        cluster, _, _, cy = await table_of_two()
        await send(cy, create := rq.Create(bots=1, start=True))
        await send_again(cy, cluster.nodes[1], create, 1)
        assert (len(set(cy.codes)), cy.view["round"]["id"]) == (1, 1)
        await send(cy, create)
        assert len(set(cy.codes)) == 2

    run_without_errors(main())
