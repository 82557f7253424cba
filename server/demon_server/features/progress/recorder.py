"""Adds each scored round to its players' figures, and later what its review has found.

The score sheet's figures are cheap, and are filed at once. A review reads the whole round again, so
reviews queue for a small share of the CPU, and get none on a busy node. One that never gets its
turn is made when its player next asks for their progress.
"""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Final, TypeAlias
from weakref import WeakKeyDictionary

from demon_protocol.refusal import Refusal
from demon_protocol.reviewing import RoundReview
from demon_protocol.views import SheetRow
from demon_server.features.progress import figures
from demon_server.features.progress.figures import Played, RoundId, Sums
from demon_server.live.live_table import LiveTable
from demon_server.process.load import Load
from demon_server.store.interface import Store
from demon_server.table.state import Table

#: Takes a code, a round, the players, and a function to call for each commit that is read.
ReadReviews: TypeAlias = Callable[
    [str, int, Collection[str], Callable[[], None]], Awaitable[dict[str, RoundReview] | None]
]

REVIEW_EVERY_MS: Final = 1000
#: The pace of reviews that nobody has asked for. It takes about 3% of a core.
COMMITS_A_SECOND: Final = 500
#: Past this many, the oldest leaves the queue.
_MOST_QUEUED: Final = 100
#: No further review is begun for someone who is waiting, once this many commits have been read.
_COMMITS_WHILE_ASKING: Final = 8000


@dataclass(slots=True)
class _Noted:
    #: By the id of a round that is not yet filed: who was dealt into each seat.
    dealt: dict[int, dict[str, str]] = field(default_factory=dict)
    #: The voided rounds that have been dropped.
    voided: set[int] = field(default_factory=set)


class Recorder:
    def __init__(self, store: Store, load: Load, read_reviews: ReadReviews) -> None:
        self._store, self._load, self._read_reviews = store, load, read_reviews
        self._noted: WeakKeyDictionary[LiveTable, _Noted] = WeakKeyDictionary()
        self._queue: deque[tuple[RoundId, list[str]]] = deque(maxlen=_MOST_QUEUED)

    async def note_table(self, live: LiveTable) -> None:
        """The hook that follows a change in a table."""
        table = live.table
        # Practice is with cards that the player knows, so it would flatter their figures.
        if table.game.kind != "race" or (table.attempt and not table.attempt.counts):
            return
        noted = self._noted.setdefault(live, _Noted())
        if not (table.between_rounds or table.teaching or table.dealt.id in noted.dealt):
            seats = table.seats.items()
            noted.dealt[table.dealt.id] = {name: s.player for name, s in seats if s.player}
        for round_id, dealt in list(noted.dealt.items()):
            if table.between_rounds or round_id != table.dealt.id:
                for row in [row for row in table.sheet if row["round"] == round_id]:
                    await self._file(table, row, dealt)
                del noted.dealt[round_id]
        for ruling in table.rulings:
            if ruling.kind == "voided" and ruling.value not in noted.voided:
                for player in table.named_players:
                    await figures.drop_round(self._store, player, _id_of(table, ruling.value))
                noted.voided.add(ruling.value)

    async def review_queued(self) -> None:
        while self._queue and self._load.level < 1:
            round_id, players = self._queue.popleft()
            # Another node at the same table may have done it.
            if round_id in await self._unreviewed(players[-1]):
                await asyncio.sleep(await self._review(round_id, players) / COMMITS_A_SECOND)

    async def catch_up(self, player: str, charge: Callable[[], None]) -> None:
        """Reviews the player's latest rounds that still lack it, as far as is quick."""
        commits = 0
        with suppress(Refusal):  # Their address has read too much. The figures so far still stand.
            for round_id in reversed(await self._unreviewed(player)):
                if commits < _COMMITS_WHILE_ASKING:
                    commits += await self._review(round_id, [player], charge)

    async def _file(self, table: Table, row: SheetRow, dealt: dict[str, str]) -> None:
        round_id, ended_at_s = _id_of(table, row["round"]), (table.now + table.behind_ms) // 1000
        played = {}
        for name, own in row["figures"].items():
            seat = table.seats.get(name)
            # A stand-in's play is not the player's, and nor is a round that they never touched.
            if seat and seat.player == dealt.get(name, "") and own["commands"] and not seat.bot:
                went_out = int(row.get("out") == seat.team)
                played[dealt[name]] = Sums(
                    ended_at_s, 1, went_out, own["founded"], row["duration_ms"]
                )
        for player, sums in played.items():
            await figures.add_round(self._store, player, Played(round_id, sums))
        if played:
            self._queue.append((round_id, list(played)))

    async def _unreviewed(self, player: str) -> list[RoundId]:
        recent = (await figures.read_figures(self._store, player)).recent
        return [each.id for each in recent if each.awaits_review]

    async def _review(
        self, round_id: RoundId, players: list[str], charge: Callable[[], None] = lambda: None
    ) -> int:
        """Returns how many commits it has read."""
        commits = 0

        def count() -> None:
            nonlocal commits
            commits += 1
            charge()

        try:
            reviews = await self._read_reviews(round_id.code, round_id.round, players, count)
        except Refusal as refusal:
            if refusal.code != "too_large":
                raise
            reviews = None
        for player in players:
            await figures.add_review(self._store, player, round_id, (reviews or {}).get(player))
        return commits


def _id_of(table: Table, round_id: int) -> RoundId:
    return RoundId(table.code, table.opened_at, round_id)
