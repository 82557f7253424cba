"""Finds a finished round, whether it is sealed, packed or still in the log, and plays it back."""

import asyncio
from collections.abc import Callable, Collection
from contextlib import suppress
from typing import Final, Protocol, TypeAlias, TypeVar

from demon_protocol.results import Replay
from demon_protocol.reviewing import RoundReview
from demon_server.live.packing import read_unsealed, rounds_log
from demon_server.profiles import read_names
from demon_server.store import droppable
from demon_server.store.interface import START, Diverged, Head, Store
from demon_server.table.encoding import decode_commit
from demon_server.table.events import Commit, Seated
from demon_server.table.packing.columns import unpack_commits
from demon_server.table.packing.rounds import PackedRounds, decode_rounds
from demon_server.table.review.reviewer import Reviewer
from demon_server.table.state import Table
from demon_server.table.view.replay import Replayer
from demon_server.table.view.views import Names

#: Rebuilding this many commits takes about two milliseconds, and then other work may run.
_COMMITS_AT_ONCE: Final = 25
#: Sealed rounds are named after their last. They are of one match, which has at most 200.
_MOST_ROUNDS_SEALED: Final = 256
#: A log may be trimmed while it is being read, and is not trimmed again for many seconds.
_TRIES: Final = 3

Made = TypeVar("Made", covariant=True)


class Follower(Protocol[Made]):
    """Makes something of a round. It is fed the commits from before the deal until `finished`."""

    @property
    def finished(self) -> Made | None: ...

    def feed(self, commit: Commit) -> None: ...


Follow: TypeAlias = Callable[[Table, Names], Follower[Made]]


async def read_replay(
    store: Store,
    code: str,
    round_id: int,
    charge: Callable[[], None],
    seat: str | None = None,
    viewer: str | None = None,
) -> Replay | None:
    def follow(table: Table, names: Names) -> Replayer:
        return Replayer(table, round_id, names, seat, viewer)

    return await play_back(store, code, round_id, follow, charge)


async def read_reviews(
    store: Store, code: str, round_id: int, players: Collection[str], charge: Callable[[], None]
) -> dict[str, RoundReview] | None:
    """By player, for those who were dealt in."""

    def follow(table: Table, names: Names) -> Reviewer:
        return Reviewer(table, round_id, names, players)

    return await play_back(store, code, round_id, follow, charge)


async def play_back(
    store: Store, code: str, round_id: int, follow: Follow[Made], charge: Callable[[], None]
) -> Made | None:
    """`charge` is called for each commit that is read, and may refuse."""
    if sealed := await _find_sealed(store, code, round_id):
        return await _feed(store, code, follow, sealed, None, charge)
    for _ in range(_TRIES):
        with suppress(Diverged):
            rounds, head, _ = await read_unsealed(store, code)
            if rounds.opening_table().rounds_dealt < round_id:
                return await _feed(store, code, follow, rounds, head, charge)
            break
    # It may have been sealed just now.
    sealed = await _find_sealed(store, code, round_id)
    return await _feed(store, code, follow, sealed, None, charge) if sealed else None


async def _find_sealed(store: Store, code: str, round_id: int) -> PackedRounds | None:
    logs = [rounds_log(code, round_id + later) for later in range(_MOST_ROUNDS_SEALED)]
    for log in (await droppable.find(store, logs))[:1]:
        for entry in await store.read(log, START):
            rounds = decode_rounds(entry.data)
            if rounds.opening_table().rounds_dealt < round_id:
                return rounds
    return None


async def _feed(
    store: Store,
    code: str,
    follow: Follow[Made],
    rounds: PackedRounds,
    head: Head | None,
    charge: Callable[[], None],
) -> Made | None:
    """Plays back the packed rounds, and then any log after `head`, until the round is over."""
    table = rounds.opening_table()
    names = await read_names(store, table.named_players, table.club)
    follower, parts = follow(table, names), list(rounds.parts)
    while True:
        if parts:
            commits = unpack_commits(parts.pop(0))
        elif head and (page := await store.read(code, head)):
            commits, head = iter([entry.data for entry in page]), page[-1].head
        else:
            return None
        for number, data in enumerate(commits):
            charge()
            commit = decode_commit(data)
            if seated := [e.player for e in commit.events if type(e) is Seated and e.player]:
                names |= await read_names(store, seated, table.club)
            follower.feed(commit)
            if follower.finished is not None:
                return follower.finished
            if number % _COMMITS_AT_ONCE == 0:
                await asyncio.sleep(0)
