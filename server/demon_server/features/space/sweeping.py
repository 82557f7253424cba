"""Looks through the whole store for what no node will pack: above all, the logs of format 1."""

import asyncio
import logging
from typing import Final

from demon_protocol.limits import CODE_LENGTH
from demon_server.format import NewerFormat
from demon_server.live.packing import is_rounds_log, last_used_s, pack_log
from demon_server.store import droppable
from demon_server.store.interface import START, Entry, Item, Store, Unavailable
from demon_server.table.apply import apply
from demon_server.table.encoding import decode_commit, decode_snapshot, encode_snapshot
from demon_server.table.packing.columns import unpack_commits
from demon_server.table.packing.rounds import decode_rounds

log = logging.getLogger(__name__)

#: Format 1 did not deflate snapshots. One of this size is a long solo game's.
_LARGE_SNAPSHOT_BYTES: Final = 32 * 1024
#: Time for waiting plays to go first.
_BETWEEN_PAGES_S: Final = 0.005


async def sweep(store: Store, in_use: set[str]) -> None:
    """Leaves alone the tables that are `in_use`, whose nodes may be of an older release."""
    cursor = ""
    while True:
        items, cursor = await store.survey(cursor)
        await _list_unlisted(store, [item for item in items if is_rounds_log(item.name)])
        for item in items:
            if item.name.partition("/")[0] in in_use:
                continue
            try:
                await _tidy(store, item)
            except (Unavailable, NewerFormat):
                raise
            except Exception:
                log.exception("A stored table could not be packed.")
        if not cursor:
            return
        await asyncio.sleep(_BETWEEN_PAGES_S)


def is_race_code(name: str) -> bool:
    return len(name) == CODE_LENGTH and name.isalnum() and name == name.upper()


async def _tidy(store: Store, item: Item) -> None:
    code, _, part = item.name.partition("/")
    is_race = is_race_code(code)
    if item.kind == "log" and is_race and not part and item.commits > 1:
        await pack_log(store, code, resting=True)
    elif item.kind == "log" and is_race and part.startswith("round/"):
        await store.expire(item.name, 0)  # Format 1 kept a snapshot here for each round's replay.
    elif item.kind == "snapshot" and not is_race and item.size_bytes > _LARGE_SNAPSHOT_BYTES:
        await _deflate_snapshot(store, item.name)


async def _deflate_snapshot(store: Store, code: str) -> None:
    if stored := await store.snapshot(code):
        data = encode_snapshot(decode_snapshot(stored.data))
        if len(data) < len(stored.data):
            await store.save_snapshot(code, Entry(stored.head, data), trim=True)


async def _list_unlisted(store: Store, items: list[Item]) -> None:
    """Sealed rounds can lose their place on the list in a failover, or in a backup during play."""
    logs = {item.name for item in items}
    for name in logs - set(await droppable.find(store, sorted(logs))):
        for entry in await store.read(name, START):
            await droppable.add(store, name, _ended_at_s(entry.data), len(entry.data))


def _ended_at_s(data: bytes) -> int:
    rounds = decode_rounds(data)
    table = rounds.opening_table()
    for part in rounds.parts:
        for commit in unpack_commits(part):
            apply(table, decode_commit(commit))
    return last_used_s(table)
