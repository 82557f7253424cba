"""Challenges and their entries in the store. A daily race is a challenge whose id is its date.

A challenge and each entry are short logs, since the first append to a log wins and a log can be
dropped. Boards list them, and are written first, so that whatever is stored can be found and swept.
"""

import asyncio
from functools import cache
from typing import Any, Final, Literal, NamedTuple, TypeAlias, TypeVar, cast

from pydantic import TypeAdapter

from demon_server.format import pack, unpack
from demon_server.profiles import read_profile
from demon_server.store.interface import COMMIT_ID_BYTES, START, Head, Store
from demon_server.table.race.set_deal import SetDeal

Kept = TypeVar("Kept")
#: It was quicker than hands can play, or a program played in a daily race.
WhyUnranked: TypeAlias = Literal["scripted", "program"]

SWEEP_EVERY_MS: Final = 600_000
#: The board of every challenge, with the one that expires first at the top.
_EXPIRIES: Final = "challenges"
_SWEPT_AT_ONCE: Final = 20
#: An entrant's score until they have a rank. Any result's is higher.
UNRANKED: Final = 0
#: These bound the points that a round can lose, and its time, which is over four hours.
_LOWEST_POINTS: Final = -10_000
_LONGEST_MS: Final = 2**24 - 1
#: A commit's id only has to tell the two commits of an entry apart.
_FIRST: Final = Head(1, bytes(COMMIT_ID_BYTES))
_SECOND_ID: Final = b"\1" * COMMIT_ID_BYTES


class Terms(NamedTuple):
    """A challenge, but for its cards. Times are on the store's clock."""

    id: str
    #: After this it takes no first attempts, and after that it is dropped.
    closes_at: int
    expires_at: int
    #: A daily race is by nobody.
    by: str | None = None
    #: Those who had played the cards when it was made.
    seen_by: tuple[str, ...] = ()

    @property
    def daily(self) -> bool:
        return self.by is None


class Result(NamedTuple):
    points: int
    founded: int
    left: int
    duration_ms: int
    went_out: bool
    program: bool = False
    #: Why it is kept off the board, if it is.
    unranked: WhyUnranked | None = None

    @property
    def score(self) -> int:
        """Points come first, and then the shorter round."""
        if self.unranked:
            return UNRANKED
        time_left_ms = max(0, _LONGEST_MS - self.duration_ms)
        return (self.points - _LOWEST_POINTS) * (_LONGEST_MS + 1) + time_left_ms


class Entry(NamedTuple):
    """A player's one attempt."""

    #: Its table. A challenger's own round has none, since that table may still be in use.
    code: str | None
    seen: bool = False
    shared_network: bool = False
    result: Result | None = None


def board_of(challenge: str) -> str:
    return f"challenge-board/{challenge}"


def networks_of(challenge: str) -> str:
    return f"challenge-networks/{challenge}"


def list_of(player: str) -> str:
    """The board of the challenges that a player has made or entered, latest first."""
    return f"challenges-of/{player}"


async def save_challenge(store: Store, terms: Terms, cards: SetDeal) -> None:
    await store.append(_challenge_log(terms.id), START, _FIRST.id, pack(terms, cards))


async def read_challenge(store: Store, challenge: str) -> tuple[Terms, SetDeal] | None:
    for commit in await store.read(_challenge_log(challenge), START):
        terms, cards = unpack(commit.data)
        return _decode(Terms, terms), _decode(SetDeal, cards)
    return None


async def enlist(store: Store, terms: Terms, player: str) -> None:
    """Call it before storing anything else about a challenge, or about the player's part in it."""
    await store.set_score(_EXPIRIES, terms.id, -terms.expires_at)
    if await store.scores(board_of(terms.id), [player]) == [None]:
        await store.set_score(board_of(terms.id), player, UNRANKED)
    await store.set_score(list_of(player), terms.id, terms.closes_at)
    await _undo_if_gone(store, terms.id, player)


async def read_entry(store: Store, challenge: str, player: str) -> Entry | None:
    commits = await store.read(_entry_log(challenge, player), START)
    return _decode(Entry, unpack(commits[-1].data)[0]) if commits else None


async def enter(store: Store, challenge: str, player: str, entry: Entry) -> Entry:
    """Returns the entry that counts, which is the first that any node stored."""
    commits = await store.append(_entry_log(challenge, player), START, _FIRST.id, pack(entry))
    first = _decode(Entry, unpack(commits[-1].data)[0]) if commits else entry
    await _publish(store, challenge, player, first)
    return first


async def finish(store: Store, challenge: str, player: str, code: str, result: Result) -> None:
    """Gives the entry for this table its result. It is safe to repeat."""
    entry = await read_entry(store, challenge, player)
    if entry is None or entry.code != code:
        return
    if entry.result is None:
        entry = entry._replace(result=result)
        await store.append(_entry_log(challenge, player), _FIRST, _SECOND_ID, pack(entry))
    await _publish(store, challenge, player, entry)


async def erase_entries(store: Store, player: str) -> None:
    """A challenge that they made stays for its other players, and holds only an id."""
    while challenges := await store.top_scores(list_of(player), _SWEPT_AT_ONCE):
        await asyncio.gather(*(_drop_entry(store, each, player) for each in challenges))


async def follow_ban(store: Store, player: str) -> None:
    """Takes a player's results off their boards, or puts them back, as their ban now stands."""
    own = list_of(player)
    count = await store.count_scores(own)
    for challenge in await store.top_scores(own, count) if count else ():
        if entry := await read_entry(store, challenge, player):
            await _publish(store, challenge, player, entry)


async def sweep(store: Store, now_ms: int) -> None:
    """Drops each challenge that has expired, with all its entries. Any node may, at any time."""
    while True:
        first = await store.top_scores(_EXPIRIES, 1)
        if not first or -max(first.values()) > now_ms:
            return
        (challenge,) = first
        while players := await store.top_scores(board_of(challenge), _SWEPT_AT_ONCE):
            await asyncio.gather(*(_drop_entry(store, challenge, each) for each in players))
        networks = networks_of(challenge)
        while marks := await store.top_scores(networks, _SWEPT_AT_ONCE):
            await asyncio.gather(*(store.set_score(networks, mark, None) for mark in marks))
        await store.expire(_challenge_log(challenge), 0)
        await store.set_score(_EXPIRIES, challenge, None)


async def _publish(store: Store, challenge: str, player: str, entry: Entry) -> None:
    if entry.result:
        await store.set_score(board_of(challenge), player, entry.result.score)
    await _undo_if_gone(store, challenge, player)


async def _undo_if_gone(store: Store, challenge: str, player: str) -> None:
    """It follows each write, since the player may have been erased or banned just before that."""
    profile = await read_profile(store, player)
    if profile.erased:
        await _drop_entry(store, challenge, player)
    elif profile.banned:
        await store.set_score(board_of(challenge), player, UNRANKED)


async def _drop_entry(store: Store, challenge: str, player: str) -> None:
    await store.expire(_entry_log(challenge, player), 0)
    await asyncio.gather(
        store.set_score(list_of(player), challenge, None),
        store.set_score(board_of(challenge), player, None),
    )


def _challenge_log(challenge: str) -> str:
    return f"challenge/{challenge}"


def _entry_log(challenge: str, player: str) -> str:
    return f"challenge/{challenge}/{player}"


def _decode(kind: type[Kept], fields: object) -> Kept:
    value: Kept = _adapter(cast(type, kind)).validate_python(fields)
    return value


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)
