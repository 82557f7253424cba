"""The counts on the first page, and staying in the queue while racing bots."""

import asyncio

import pytest

from demon_server.features.matchmaking.pool import Line, Pool, Ticket, count_seekers
from tests.support.matches import find_table
from tests.support.terminal import terminal


async def ask_until_called(client, busy):
    async with asyncio.timeout(10):
        while not (search := await client.quick_match(busy=busy)).get("called"):
            assert "code" not in search
            await asyncio.sleep(0.02)
    return search


async def test_nobody_is_seated_with_a_busy_player_until_they_answer(site):
    ann, bob = await site.person("ann"), await site.person("bob")
    await ann.create(bots=1, start=True)
    assert "called" not in await ann.quick_match(busy=True)
    await asyncio.gather(ask_until_called(ann, True), ask_until_called(bob, False))
    assert "code" not in await bob.quick_match()
    await site.nodes[0].census.publish()
    await site.nodes[-1].heartbeat.beat()
    assert await bob.activity() == {"playing": 1, "searching": 2}
    anns, bobs = await asyncio.gather(find_table(ann), find_table(bob))
    assert anns == bobs


def test_the_seekers_of_a_dead_node_are_not_counted():
    lines = {"dead": Line(0, {"ann": Ticket(0, 0)}), "live": Line(9000, {"bob": Ticket(0, 0)})}
    assert count_seekers(Pool(lines), 9000) == 1


@pytest.mark.long
@pytest.mark.parametrize("site", ["embedded"], indirect=True)
async def test_the_terminal_calls_a_player_who_is_racing_bots(site, tmp_path_factory):
    async with terminal(site.url, tmp_path_factory.mktemp("keyring"), "Ada") as screen:
        await screen.answer("Quick match", "m")
        await screen.answer("until a rival comes", "b")
        await screen.shows("in the queue")
        finding = asyncio.create_task(find_table(await site.person("bob")))
        await screen.answer("A rival is here", "enter")
        assert not finding.done()
        await screen.answer("Play them", "y")
        await screen.shows(f"table {await finding}")
