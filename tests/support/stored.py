"""Kept stores: their two forms, a server on one, and what its players can see there."""

import base64
import json
import shutil
from contextlib import AsyncExitStack, asynccontextmanager
from functools import reduce
from pathlib import Path

from demon_protocol.operating import Operate
from demon_protocol.patches import patched
from demon_protocol.ranking import GetHistory, GetLeaderboard
from demon_protocol.requests import GetReplay
from demon_server.app import serving
from demon_server.settings import Settings
from demon_server.store.embedded import DATABASE_FILE
from demon_server.store.interface import START
from demon_server.store.redis.keys import NODES_KEY
from demon_server.table.encoding import decode_commit
from tests.support.matches import token_of
from tests.support.parties import Partygoer
from tests.support.servers import listen

KEPT = Path(__file__).parents[1] / "stored"
GUESTS = ("cat", "dan", "eve")


def _text(data):
    return base64.b64encode(data).decode()


def list_redis(redis):
    """Each key as the command that makes it, so any Redis can load it, and how long it has left.

    Heartbeats are left out, since they are over within seconds.
    """
    admin, listing = redis.admin, []
    for key in sorted(set(admin.keys()) - {NODES_KEY}):
        match admin.type(key):
            case b"string":
                command, values = "SET", [admin.get(key)]
            case b"list":
                command, values = "RPUSH", admin.lrange(key, 0, -1)
            case b"hash":
                command, values = "HSET", [x for pair in admin.hgetall(key).items() for x in pair]
            case b"zset":
                scores = admin.zrange(key, 0, -1, withscores=True, score_cast_func=bytes)
                command, values = "ZADD", [x for member, score in scores for x in (score, member)]
            case other:
                raise AssertionError(f"{key} is a {other}")
        row = {"key": key.decode(), "left_ms": admin.pttl(key), "command": command}
        listing.append(row | {"values": list(map(_text, values))})
    return "".join(f"{json.dumps(row)}\n" for row in listing)


def load_redis(folder, redis, later_ms=0):
    """As that Redis would be this long after it was listed."""
    for row in map(json.loads, (folder / "keys.jsonl").read_text().splitlines()):
        values = map(base64.b64decode, row["values"])
        redis.admin.execute_command(row["command"], row["key"], *values)
        if row["left_ms"] >= 0:
            redis.admin.pexpire(row["key"], row["left_ms"] - later_ms)


def load_embedded(folder, data):
    data.mkdir()
    shutil.copyfile(folder / DATABASE_FILE, data / DATABASE_FILE)


class People:
    """Whoever is asked for by name, connected until the block ends."""

    def __init__(self, url):
        self._url, self._clients = url, AsyncExitStack()

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        await self._clients.aclose()

    async def __call__(self, name):
        return await self._clients.enter_async_context(
            Partygoer(self._url, token_of(name), program=False)
        )


@asynccontextmanager
async def party_server(store):
    """The node, and its `People`."""
    async with serving(store, Settings()) as node:
        await node.clubs.open_party("Kept party")
        async with People(f"http://127.0.0.1:{await listen(node)}") as person:
            yield node, person


def pick(fields, *names):
    return {name: fields[name] for name in names if name in fields}


def known(now, then):
    """What is seen now, without the fields that later versions have added."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {name: known(now[name], then[name]) for name in then if name in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(known, now, then))
    return now


def assert_same(now, then):
    assert known(json.loads(json.dumps(now)), then) == then


def cards_of(view):
    return pick(view, "layouts", "foundations")


async def see_lasting(player):
    """What is kept for good. It leaves them in their solo game."""
    await player.solo("canfield")
    history = await player.request(GetHistory())
    for match in history["matches"]:
        del match["replays"]
    return {
        "profile": await player.profile(),
        "history": history,
        "leaderboard": await player.request(GetLeaderboard()),
        "solo": cards_of(player.view) | pick(player.view["solo"], "moves", "can_undo", "can_redo"),
        "record": await player.export(),
    }


async def see_match(player, code):
    await player.join(code)
    view, replay = player.view, await player.request(GetReplay(code=code, round=1))
    ended = reduce(patched, (frame["patch"] for frame in replay["frames"]), replay["view"])
    return {
        "table": pick(view["table"], "code", "game", "phase", "public"),
        "round": player.round,
        "seats": {name: pick(seat, "name", "total") for name, seat in view["seats"].items()},
        "cards": cards_of(view) | pick(view, "hand"),
        "replay": [cards_of(replay["view"]), cards_of(ended) | pick(ended, "sheet")],
    }


async def see_extras(node, player, code, challenge):
    """What format 1 lacked. `code` is the player's public table, and they are left at it."""
    listed = [each for each in await player.tables() if each["code"] == code]
    commits = [decode_commit(entry.data) for entry in await node.store.read(code, START)]
    refusals = [each.answer.refusal[1] for each in commits if each.answer and each.answer.refusal]
    await player.join(code)
    return {
        "listed": listed,
        "refusals": [[phrase.id, phrase.arguments] for phrase in refusals],
        "bots": [pick(seat, "bot", "style") for seat in player.view["seats"].values()],
        "challenge": pick(await player.challenge(challenge), "id", "by", "bots", "state"),
        "clubs": [pick(club, "code", "name", "members") for club in await player.clubs()],
        "reports": (await node.admin.operate(Operate(action="reports")))["reports"],
    }


async def see_party(screen):
    party = await screen.hears(bool)
    return {
        "guests": [pick(row, "name", "score", "place", "points") for row in party["guests"]],
        "tournament": pick(party.get("tournament", {}), "phase", "round", "rounds", "held"),
    }
