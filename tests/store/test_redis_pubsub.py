"""Several nodes on one Redis."""

import asyncio

import pytest

from demon_server.store.interface import START
from tests.support.logs import Ear, fill, new_id


@pytest.fixture(params=["redis", "cluster"])
def place(request):
    return request.getfixturevalue(f"shared_{request.param}").url


@pytest.fixture
async def other(opened, place):
    return await opened(place)


async def test_one_node_wins_each_contest(opened, place, name):
    nodes = [await opened(place) for _ in range(3)]
    head = START
    for _ in range(100):
        answers = await asyncio.gather(*(node.append(name, head, new_id(), b"") for node in nodes))
        (winner,) = answers[0]
        assert answers == [[winner]] * 3
        head = winner.head


async def test_a_node_hears_the_others_and_never_itself(store, other, name):
    mine, theirs = Ear(), Ear()
    await store.listen(name, mine)
    await other.listen(name, theirs)
    (first,) = await fill(store, name, 1)
    await store.relay(name, b"\0cursor")
    await other.append(name, START, new_id(), b"lost")
    (second,) = await fill(other, name, 1, first.head)
    await other.relay(name, b"")
    assert [await theirs.next(), await theirs.next()] == [first.head, b"\0cursor"]
    assert [await mine.next(), await mine.next()] == [second.head, b""]


async def test_a_node_that_does_not_listen_is_still_heard(store, other, name):
    ears = {f"{name}-{n}": Ear() for n in range(12)}
    await asyncio.gather(*(store.listen(log, ear) for log, ear in ears.items()))
    for log, ear in ears.items():
        (commit,) = await fill(other, log, 1)
        assert await ear.next() == commit.head


async def test_only_the_latest_listener_hears(store, other, name):
    old, new = Ear(), Ear()
    await store.listen(name, old)
    await store.unlisten(name)
    await store.unlisten(name)
    await other.relay(name, b"to nobody")
    await store.listen(name, old)
    await asyncio.gather(store.unlisten(name), store.listen(name, new))
    await other.relay(name, b"to the new")
    assert await new.next() == b"to the new"
    assert old.news.empty()


async def test_a_listener_that_fails_disturbs_no_other(store, other, name, caplog):
    failing, ear = Ear(), Ear()
    failing.on_relay = lambda data: 1 / 0
    await store.listen(name, failing)
    await store.listen(f"{name}-2", ear)
    await other.relay(name, b"")
    await other.relay(f"{name}-2", b"heard")
    (commit,) = await fill(other, name, 1)
    assert [await ear.next(), await failing.next()] == [b"heard", commit.head]
    assert "ZeroDivisionError" in caplog.text


async def test_nothing_is_published_for_a_table_on_one_node(opened, redis):
    store, other = await opened(redis.url), await opened(redis.url)
    await store.listen("table", Ear())
    await other.listen("table", Ear())
    await other.unlisten("table")
    await fill(store, "table", 3)
    await store.relay("table", b"cursor")
    assert "cmdstat_spublish" not in redis.admin.info("commandstats")
    await other.relay("table", b"cursor")
    assert "cmdstat_spublish" in redis.admin.info("commandstats")


async def test_simultaneous_commits_share_a_round_trip(opened, redis):
    store = await opened(redis.url)
    await fill(store, "first", 1)
    before = redis.admin.info("stats")["total_reads_processed"]
    await asyncio.gather(*(fill(store, f"table {n}", 1) for n in range(250)))
    assert redis.admin.info("stats")["total_reads_processed"] - before < 25


async def test_two_databases_share_nothing(opened, shared_redis, name):
    one, also_one, two = [await opened(shared_redis.url + db) for db in ("/1", "?db=1", "/2")]
    await one.listen(name, ear := Ear())
    await fill(two, name, 1)
    (commit,) = await fill(also_one, name, 1)
    assert await ear.next() == commit.head
    assert await one.read(name, START) == [commit]


async def test_calls_take_effect_in_the_order_in_which_they_were_made(store, other, name):
    await other.listen(name, ear := Ear())
    messages = [b"%d" % n for n in range(250)]
    await store.relay(name, b"connected")
    await asyncio.gather(*(store.relay(name, message) for message in messages))
    assert [await ear.next() for _ in range(251)] == [b"connected", *messages]
