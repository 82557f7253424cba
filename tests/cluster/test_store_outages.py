"""While a real store is full, down or frozen, every request is answered, and truthfully."""

import asyncio
import resource
import threading
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from random import Random
from types import SimpleNamespace
from unittest.mock import patch

import pytest

from demon_protocol import party
from demon_protocol import requests as rq
from demon_protocol.clubs import StartClub
from demon_server.app import serving
from demon_server.features.coaching.searches import Searches
from demon_server.settings import Settings
from demon_server.store.database import Database
from demon_server.store.embedded import open_embedded
from demon_server.store.redis import open_redis
from tests.simulation.callers import RECORD
from tests.simulation.test_any_request import search_without_solver
from tests.support.redis import RedisServer
from tests.support.requests import KINDS, random_request
from tests.support.servers import listen
from tests.support.waiting import eventually
from tests.support.wire import wire

NUMBERED = [kind for kind in KINDS if issubclass(kind, rq.Numbered)]
#: What each client has done before the outage.
SCENES = {
    "home": [],
    "race": [rq.Create(bots=1)],
    "solo": [rq.Solo(deal="1"), rq.Turn(round=1)],
    "club": [StartClub(name="Tuesdays")],
}
#: Requests that would change the most, besides a random one of each kind.
DRASTIC = [rq.Solo(deal="2", abandon=True), rq.Solo(record=RECORD, abandon=True), rq.Create()]
IN_DOUBT = "may or may not"


@contextmanager
def between(begin, end):
    begin()
    try:
        yield
    finally:
        end()


def without_room():
    """The system refuses to let a file grow, as on a full disk, which only root could arrange."""
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    return between(
        lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (0, usual[1])),
        lambda: resource.setrlimit(resource.RLIMIT_FSIZE, usual),
    )


@contextmanager
def hung_disk():
    thawed, run = threading.Event(), Database.run
    with patch.object(Database, "run", lambda *call: thawed.wait() and run(*call)):
        try:
            yield
        finally:
            thawed.set()


OUTAGES = {
    "full Redis": lambda redis: between(redis.fill_memory, redis.free_memory),
    "stopped Redis": lambda redis: between(redis.kill, redis.start),
    "frozen Redis": lambda redis: between(redis.pause, redis.resume),
    "full disk": lambda _: without_room(),
    "hung disk": lambda _: hung_disk(),
}


@asynccontextmanager
async def node_for(outage, folder):
    """Gives the node, its address, and the outage to enter."""
    async with AsyncExitStack() as stack:
        redis = stack.enter_context(RedisServer()) if "Redis" in outage else None
        stack.enter_context(
            patch.multiple(Searches, run=search_without_solver, expect=lambda searches: None)
        )
        store = await (open_redis(redis.url) if redis else open_embedded(folder))
        settings = Settings(admin_secret="open sesame, please")
        node = await stack.enter_async_context(serving(store, settings))
        address = SimpleNamespace(socket_url=f"ws://127.0.0.1:{await listen(node)}/ws")
        yield node, address, OUTAGES[outage](redis)


async def ask(client, request):
    return await client.ask(**request.model_dump(exclude_none=True))


def heard(client, kind):
    return [notice for notice in client.heard if notice["type"] == kind]


def request_of(kind, client, code, rng):
    view = next((notice["view"] for notice in heard(client, "snapshot")), None)
    clubs = [notice["result"]["code"] for notice in heard(client, "ok") if not view]
    return random_request(
        kind,
        view,
        rng,
        code=clubs or [code],
        club=clubs or [party.PARTY_CODE],
        token=[client.welcome["token"]],
        name=["Ann"],
        text=["hello"],
        emoji=["🐢"],
        game=["canfield" if kind in (rq.Solo, rq.GetOwnRules) else "nerts"],
        rules=[{}],
        action=["tables"],
        secret=["open sesame, please"],
        phase=["break"],
        guest=[1],
    )


async def first_word(client, request):
    """The answer, or else the notice that a command is waiting."""
    await client.send(**request.model_dump(exclude_none=True) | {"n": 100})
    while True:
        notice = await client.hear("ok", "refused", "update", "waiting")
        waits = isinstance(request, rq.Command) and notice.get("waiting")
        if waits or 100 in (notice.get("n"), notice.get("ack")):
            return notice


async def check_afterwards(client, request, word):
    """A command that waited is carried out, and a request that was refused is not."""
    if word["type"] == "waiting":
        while 100 not in (word.get("n"), word.get("ack")):
            word = await client.hear("ok", "refused", "update")
        assert word.get("code") != "unavailable", request
    elif word.get("code") == "unavailable" and IN_DOUBT not in word["reason"]:
        before = len(client.heard)
        for _ in range(2):
            assert (await client.ask("profile"))["result"]["name"] == client.welcome["name"]
        for notice in client.heard[before:]:
            assert "round" not in notice.get("patch", {}), request
            if notice["type"] == "snapshot":
                assert notice["view"]["table"] == heard(client, "snapshot")[0]["view"]["table"]


async def clients_in(scene, count, address, stack):
    async def arrive():
        client = await stack.enter_async_context(wire(address))
        for request in SCENES[scene]:
            assert (await ask(client, request))["type"] != "refused"
        return client

    return [await arrive() for _ in range(count)]


@pytest.mark.long
@pytest.mark.parametrize("scene", SCENES)
@pytest.mark.parametrize("outage", OUTAGES)
async def test_every_request_is_answered_during_an_outage(outage, scene, tmp_path):
    async with node_for(outage, tmp_path) as (node, address, trouble), AsyncExitStack() as stack:
        (host,) = await clients_in("race", 1, address, stack)
        code, rng = heard(host, "snapshot")[0]["view"]["table"]["code"], Random(0)
        clients = await clients_in(scene, len(NUMBERED) + len(DRASTIC), address, stack)
        pairs = zip(NUMBERED, clients, strict=False)
        requests = [*(request_of(kind, client, code, rng) for kind, client in pairs), *DRASTIC]
        with trouble:
            words = await asyncio.gather(*map(first_word, clients, requests))
        await eventually(node.is_healthy)
        for word in words[-len(DRASTIC) :]:
            assert (word["code"], "storage" in word["reason"]) == ("unavailable", True)
        for client, request, word in zip(clients, requests, words, strict=True):
            # The server hangs up after an erasure, since it may be half done.
            if request.type != "erase_identity":
                await check_afterwards(client, request, word)


@pytest.mark.long
@pytest.mark.parametrize("outage", OUTAGES)
async def test_a_clubs_evening_answers_its_organiser_and_guests_during_an_outage(outage, tmp_path):
    async with node_for(outage, tmp_path) as (node, address, trouble), AsyncExitStack() as stack:
        host, guest, latecomer = await clients_in("home", 3, address, stack)
        join = rq.Join(code=(await ask(host, StartClub(name="Tuesdays")))["result"]["code"])
        for client in (host, guest):
            await ask(client, join)
        with trouble:
            words = await asyncio.gather(
                first_word(host, party.StartTournament()), first_word(latecomer, join)
            )
        assert [word["code"] for word in words] == ["unavailable"] * 2
        await eventually(node.is_healthy)
        assert (await ask(latecomer, join))["type"] == "ok"
        assert "tournament" not in heard(latecomer, "party")[-1]


async def test_a_full_store_says_so_and_a_refused_deal_costs_no_game(tmp_path):
    async with node_for("full Redis", tmp_path) as (_, address, trouble), wire(address) as client:
        for request in SCENES["solo"]:
            await ask(client, request)
        with trouble:
            for request in DRASTIC:
                assert "storage is full" in (await ask(client, request))["reason"]
        await ask(client, rq.Solo())
        solo = heard(client, "snapshot")[-1]["view"]["solo"]
        assert (solo["deal"], solo["moves"]) == ("1", 1)


async def test_a_seat_that_is_left_while_the_store_is_full_is_given_up_afterwards(tmp_path):
    async with (
        node_for("full Redis", tmp_path) as (node, address, trouble),
        wire(address) as client,
    ):
        code = (await client.ask("create"))["result"]["code"]
        with trouble:
            assert (await client.ask("leave"))["type"] == "ok"
        await eventually(lambda: not node.registry.table(code).table.seats)
