"""`python -m tests.stored.write` plays on a store of each kind, and keeps it with what was seen."""

import asyncio
import json
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path

from demon_client import Refusal
from demon_protocol.operating import Operate
from demon_protocol.party import HoldBreak, Hurry, StartTournament
from demon_server.format import FORMAT
from demon_server.live import replica
from demon_server.store.embedded import DATABASE_FILE, open_embedded
from demon_server.store.redis import open_redis
from tests.support import stored
from tests.support.matches import history_with, id_of, start_match
from tests.support.people import who
from tests.support.racing import PATIENCE_S, play_once, playing
from tests.support.redis import RedisServer


async def play(players, plays):
    for player in players:
        await playing(player)
    for _ in range(plays):
        for player in players:
            await play_once(player)
            await asyncio.sleep(0.05)


async def end_round(*players):
    for player in players:
        await player.vote("end")
    await players[0].until(lambda view: view["table"]["phase"] != "playing", PATIENCE_S)


async def play_rated(ann, bob):
    await start_match(ann, bob)
    await play([ann, bob], 3)
    await bob.leave()
    await history_with(ann, 1)


async def play_solo(ann):
    """One game is given up, and the next has undone moves. Returns what a redo will show."""
    for deal in (3, 7):
        await ann.solo("canfield", deal=deal, abandon=True)
        for _ in range(12):
            founding = [move for move in ann.moves() if move.target == "f"]
            await (ann.move(*founding[0]) if founding else ann.turn())
    await ann.undo()
    redone = stored.cards_of(ann.view)
    await ann.undo()
    return redone


async def play_party(person):
    guests = [await (await person(name)).attend() for name in stored.GUESTS]
    screen = await (await person("screen")).attend(watch=True)
    await screen.request(StartTournament(rounds=3, break_s=0))
    await screen.reaches(1, "playing")
    await screen.request(HoldBreak())
    await play(guests, 8)
    await screen.request(Hurry(round=1, phase="playing"))
    await screen.reaches(2, "break")
    return await stored.see_party(screen)


async def play_match(ann, bob):
    """It stops in the middle of its second round."""
    await bob.join(code := await ann.create(public=True))
    await ann.start()
    await play([ann, bob], 12)
    await end_round(ann, bob)
    for player in (ann, bob):
        await player.ready()
    await play([ann, bob], 12)
    return {"ann": await stored.see_match(ann, code), "bob": await stored.see_match(bob, code)}


async def add_extras(node, person, seen):
    """A challenge, a club, a report, and a public table with bots, house rules and a refusal."""
    ann, bob, fay = [await person(name) for name in ("ann", "bob", "fay")]
    challenge = await ann.make_challenge(seen["match"]["ann"]["table"]["code"], 1)
    await bob.join_club(await fay.start_club("Tuesdays ♠", rules={"draw": 1}))
    code = await fay.create("nerts", {"draw": 1, "reserve": 10}, bots=2, level=2, public=True)
    await fay.add_bot(6)
    await fay.set_seat("2", style="streaky")
    with suppress(Refusal):
        await fay.set_seat("4", style="hasty")
    await bob.join(code, watch=True)
    await fay.chat("Words to report")
    await bob.report(await who(bob, fay.name), "chat", "A note")
    await node.registry.finish_hooks()
    return await stored.see_extras(node, fay, code, challenge)


async def fill(store, folder):
    async with stored.party_server(store) as (node, person):
        for name in ("ann", "bob", "mal", *stored.GUESTS):
            await (await person(name)).rename(f"{name.title()} ♠")
        await node.admin.operate(Operate(action="ban", subject=id_of("mal")))
        ann, bob = await person("ann"), await person("bob")
        await play_rated(ann, bob)
        seen = {"redone": await play_solo(ann), "lasting": await stored.see_lasting(ann)}
        await bob.solo(record=seen["lasting"]["record"])
        seen["imported"] = await stored.see_lasting(bob)
        seen |= {"party": await play_party(person), "match": await play_match(ann, bob)}
        seen["extras"] = await add_extras(node, person, seen)
        await node.registry.finish_hooks()
        seen["written_at"] = node.clock.now()
    folder.mkdir(parents=True)
    (folder / "seen.json").write_text(json.dumps(seen) + "\n")


async def write_embedded(folder):
    with tempfile.TemporaryDirectory() as data:
        await fill(await open_embedded(Path(data)), folder)
        shutil.copyfile(Path(data, DATABASE_FILE), folder / DATABASE_FILE)


async def write_redis(folder):
    with RedisServer() as redis:
        await fill(await open_redis(redis.url), folder)
        (folder / "keys.jsonl").write_text(stored.list_redis(redis))


async def main():
    folder = stored.KEPT / f"format-{FORMAT}"
    if folder.exists():
        raise SystemExit(f"{folder} exists. A format that has been released is never rewritten.")
    replica.SNAPSHOT_EVERY = 20  # So that short logs have snapshots too.
    await asyncio.gather(write_embedded(folder / "embedded"), write_redis(folder / "redis"))


if __name__ == "__main__":
    asyncio.run(main())
