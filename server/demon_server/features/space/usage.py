"""An operator's actions on the store's space. They need no node, so work on a full store."""

import math
from collections import Counter
from contextlib import suppress
from typing import Final

from demon_protocol.operating import Operate, Usage, UsageRow
from demon_server.cluster.clock import Clock
from demon_server.cluster.loaded_tables import LoadedTables
from demon_server.features.space.pruning import FULLEST_SHARE, prune
from demon_server.features.space.sweeping import is_race_code, sweep
from demon_server.settings import DAY_MS, MEGABYTE
from demon_server.store.interface import Item, Store, Unavailable

ACTIONS: Final = ("usage", "prune")
#: The first words of the names of the items in each row. Any other is shown under its own word.
_ROWS: Final = {
    "solo games": "diary daily-deals",
    "ratings and histories": "career matches progress ratings",
    "replays": "droppable",
    "challenges": "challenge challenge-board challenge-networks challenge-secret challenges-of",
    "players": "profile seen ongoing bans",
    "clubs": "club clubs club-evening club-ledger club-matches club-link clubs-of party",
    "reports": "report reports",
    "settings and bookkeeping": "site operator switched-off public pool created online sweeps "
    "held holders earlier-players feed-tables feed-results",
}
_WORDS: Final = {word: row for row, words in _ROWS.items() for word in words.split()}


def size_text(size_bytes: int) -> str:
    """A little is never shown as nothing."""
    if size_bytes < MEGABYTE:
        return f"{math.ceil(size_bytes / 1000)} kB"
    return f"{size_bytes / MEGABYTE:,.1f} MB"


async def operate(store: Store, request: Operate) -> Usage | str:
    if request.action == "usage":
        return await read_usage(store)
    now_ms = (await store.beat("admin", 0)).now_ms
    with suppress(Unavailable):  # Packing needs a little room on a disk, and dropping needs less.
        await sweep(store, await LoadedTables("admin", store, Clock()).all_codes())
    age_ms = None if request.days is None else request.days * DAY_MS
    budget_bytes = None if request.megabytes is None else request.megabytes * MEGABYTE
    dropped_bytes = await prune(store, now_ms, age_ms, budget_bytes)
    after = await store.fullness()
    dropped, holds = size_text(dropped_bytes), size_text(after.used_bytes)
    words = f"Dropped {dropped} of replays and unused tables. The store now holds {holds}."
    if after.share > FULLEST_SHARE:
        words += " Nothing else may be dropped, so give it more room. See `admin usage`."
    return words


async def read_usage(store: Store) -> Usage:
    counts, sizes = Counter[str](), Counter[str]()
    cursor = ""
    while True:
        items, cursor = await store.survey(cursor)
        for item in items:
            what = _what(item)
            counts[what] += item.kind != "snapshot"
            sizes[what] += item.size_bytes
        if not cursor:
            break
    fullness = await store.fullness()
    rows = [
        UsageRow(what=what, count=counts[what], bytes=size) for what, size in sizes.most_common()
    ]
    usage = Usage(store_bytes=fullness.used_bytes, rows=rows)
    if fullness.limit_bytes:
        usage["store_limit_bytes"] = fullness.limit_bytes
    return usage


def _what(item: Item) -> str:
    word = item.name.partition(":")[0].partition("/")[0]
    if item.kind in ("log", "snapshot"):
        if is_race_code(word):
            return "race tables" if word == item.name else "replays"
        if word.startswith("SOLO"):
            return "solo games"
    return _WORDS.get(word, word)
