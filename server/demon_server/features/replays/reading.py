"""Finds a finished round, whether it is sealed, packed or still in the log, and plays it back."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Final

from demon_protocol.results import Replay
from demon_server.live.packing import read_unsealed, rounds_log
from demon_server.profiles import read_names
from demon_server.store import droppable
from demon_server.store.interface import START, Diverged, Head, Store
from demon_server.table.encoding import decode_commit
from demon_server.table.events import Seated
from demon_server.table.packing.columns import unpack_commits
from demon_server.table.packing.rounds import PackedRounds, decode_rounds
from demon_server.table.view.replay import Replayer

#: Rebuilding this many commits takes about two milliseconds, and then other work may run.
_COMMITS_AT_ONCE: Final = 25
#: Sealed rounds are named after their last. They are of one match, which has at most 200.
_MOST_ROUNDS_SEALED: Final = 256
#: A log may be trimmed while it is being read, and is not trimmed again for many seconds.
_TRIES: Final = 3


async def read_replay(
    store: Store, code: str, round_id: int, charge: Callable[[], None]
) -> Replay | None:
    """`charge` is called for each commit that is read, and may refuse."""
    if sealed := await _find_sealed(store, code, round_id):
        return await _play_back(store, code, round_id, sealed, None, charge)
    for _ in range(_TRIES):
        with suppress(Diverged):
            rounds, head, _ = await read_unsealed(store, code)
            if rounds.opening_table().rounds_dealt < round_id:
                return await _play_back(store, code, round_id, rounds, head, charge)
            break
    # It may have been sealed just now.
    sealed = await _find_sealed(store, code, round_id)
    return await _play_back(store, code, round_id, sealed, None, charge) if sealed else None


async def _find_sealed(store: Store, code: str, round_id: int) -> PackedRounds | None:
    logs = [rounds_log(code, round_id + later) for later in range(_MOST_ROUNDS_SEALED)]
    for log in (await droppable.find(store, logs))[:1]:
        for entry in await store.read(log, START):
            rounds = decode_rounds(entry.data)
            if rounds.opening_table().rounds_dealt < round_id:
                return rounds
    return None


async def _play_back(
    store: Store,
    code: str,
    round_id: int,
    rounds: PackedRounds,
    head: Head | None,
    charge: Callable[[], None],
) -> Replay | None:
    """Plays back the packed rounds, and then any log after `head`, until the round is over."""
    table = rounds.opening_table()
    names = await read_names(store, table.named_players, table.club)
    replayer, parts = Replayer(table, round_id, names), list(rounds.parts)
    while True:
        if parts:
            commits = unpack_commits(parts.pop(0))
        elif head and (page := await store.read(code, head)):
            commits, head = [entry.data for entry in page], page[-1].head
        else:
            return None
        for number, data in enumerate(commits):
            charge()
            commit = decode_commit(data)
            if seated := [e.player for e in commit.events if type(e) is Seated and e.player]:
                names |= await read_names(store, seated, table.club)
            replayer.feed(commit)
            if replayer.finished:
                return replayer.finished
            if number % _COMMITS_AT_ONCE == 0:
                await asyncio.sleep(0)
