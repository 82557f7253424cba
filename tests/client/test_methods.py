"""The library has a method for every request. `test_docs.py` checks that each is documented."""

import inspect
from types import NoneType
from typing import Literal, get_args, get_origin

from demon_client import Client
from demon_protocol.codec import Request
from demon_protocol.requests import Hello, Reach

EVERY_REQUEST = set(get_args(get_args(Request)[0]))
#: These are never answered by number, so the connection writes them itself.
UNNUMBERED = {Hello, Reach}
#: The methods that send no request of their own.
PLUMBING = {"open", "close", "until", "request", "reach"}
TEXTS = {"card": "AS", "source": "r", "target": "f", "emoji": "🐢", "id": "0" * 32}


class Sent(Exception):
    pass


class Recorder(Client):
    """A client at a table, which stops at the first request that a method sends."""

    round = 1
    view = {"table": {"phase": "playing", "code": "BCDFGH"}}  # noqa: RUF012

    def send(self, request):
        raise Sent(type(request))


def argument(parameter):
    kind = next((one for one in get_args(parameter.annotation) if one is not NoneType), None)
    if get_origin(parameter.annotation) is Literal:
        return kind
    if get_origin(kind) is Literal:
        return get_args(kind)[0]
    return 1 if parameter.annotation is int else TEXTS.get(parameter.name, "sixteen-letters!")


async def requests_sent(without=None):
    client, sent = Recorder("localhost:1/place/secret", "a token of some length"), set()
    for name, method in inspect.getmembers(Client, inspect.iscoroutinefunction):
        if name.startswith("_") or name in {*PLUMBING, without}:
            continue
        needed = {
            each.name: argument(each)
            for each in list(inspect.signature(method).parameters.values())[1:]
            if each.kind is not each.VAR_KEYWORD
            and (each.default is each.empty or each.name in ("code", "secret", "id"))
        }
        try:
            await method(client, **needed)
        except Sent as stopped:
            sent.add(stopped.args[0])
    return sent


async def test_every_request_has_a_method():
    assert EVERY_REQUEST - UNNUMBERED - await requests_sent() == set()


async def test_a_missing_method_is_noticed():
    missing = EVERY_REQUEST - UNNUMBERED - await requests_sent(without="leaderboard")
    assert [kind.__name__ for kind in missing] == ["GetLeaderboard"]


async def test_a_claimed_identity_is_the_clients_own_from_then_on(server):
    async with Client(server.url, name="Ann") as ann, Client(server.url, name="Bob") as bob:
        await bob.solo()
        offer = await ann.offer_identity()
        await bob.claim_identity(offer["code"])
        assert (bob.token, bob.name, bob.at_table) == (ann.token, "Ann", False)
        assert (await ann.check_offer(offer["id"]))["used"]
        token = bob.token
        await bob.erase_identity()
        assert bob.token != token
        assert (await bob.profile())["name"] != "Ann"
