"""Adds up a club's seasons when they are asked for, and closes them."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Final, TypeAlias
from weakref import WeakValueDictionary

from demon_protocol.clubs import MAX_SEASON_MATCHES, MAX_SEASONS
from demon_protocol.phrase import Phrase
from demon_protocol.refusal import Refusal
from demon_server.features.clubs.ledger import read_matches
from demon_server.features.clubs.model.names import MemberNames
from demon_server.features.clubs.model.state import Club
from demon_server.features.clubs.seasons import counting, views
from demon_server.features.clubs.seasons.state import Ledger
from demon_server.features.clubs.seasons.summary import Summary
from demon_server.features.clubs.seasons.views import SeasonReport
from demon_server.features.clubs.storage import StoredClub, read_members
from demon_server.store.interface import Store

#: Everyone at a club asks for its season as a match ends, so summaries are kept and added to.
#: This many matches take about 30 MB.
_KEPT_MATCHES: Final = 20_000
_KEPT_SUMMARIES: Final = 200

#: A club's id, a season's number, and how many of the club's merges apply.
_Key: TypeAlias = tuple[str, int, int]


class Reports:
    def __init__(self, store: Store) -> None:
        self._store = store
        #: The least recently used first.
        self._summaries: dict[_Key, Summary] = {}
        #: By club. Its summaries are read and added to under it, and the store is never awaited.
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def reading(self, stored: StoredClub, number: int | None) -> AsyncIterator[SeasonReport]:
        """No match is added to the report inside the block, so it can be read in batches."""
        club, ledger = stored.club.value, stored.ledger.value
        number = counting.season_of(ledger, number)
        own = await read_members(self._store, [each.player for each in club.members.values()])
        names, summary = MemberNames(club, own), await self._summary(club, ledger, number)
        closing = ledger.seasons[number - 1].closing
        async with self._lock(club):
            gone = set(closing.gone if closing else counting.gone(club, summary))
            listing = views.listings(ledger, club.started_at, names)[number - 1]
            listing["matches"] = summary.count
            yield SeasonReport(listing, summary, summary.standings(gone), names)

    async def close(self, stored: StoredClub, number: int, name: str | None, now: int) -> None:
        """If the season has been closed already, it does nothing."""
        while True:
            await stored.refresh()
            club, ledger = stored.club.value, stored.ledger.draft()
            season = ledger.seasons[counting.season_of(ledger, number) - 1]
            if season.closing:
                return
            if not season.count:
                raise Refusal("out_of_turn", Phrase("season-unplayed"))
            if number > MAX_SEASONS and season.count < MAX_SEASON_MATCHES:
                raise Refusal("full", Phrase("season-too-many", most=MAX_SEASONS))
            summary = await self._summary(club, ledger, number)
            counting.close(ledger, club, summary, name, now)
            if await stored.ledger.replace(ledger):
                return

    async def _summary(self, club: Club, ledger: Ledger, number: int) -> Summary:
        season = ledger.seasons[number - 1]
        merges = season.closing.merges if season.closing else len(club.merges)
        key = (club.id, number, merges)
        summary = self._summaries.pop(key, None)
        if summary is None or not await self._agrees(club, ledger, season.first, summary):
            summary = Summary(club.merged(merges))
        self._summaries[key] = summary
        start, end = season.first + summary.count, season.first + season.count
        if start < end:
            async for matches in read_matches(self._store, club.id, ledger, start, end):
                async with self._lock(club):
                    # Another request may be adding the same matches.
                    for match in matches[season.first + summary.count - start :]:
                        summary.add(match)
                start += len(matches)
                await asyncio.sleep(0)
        self._forget_oldest()
        return summary

    async def _agrees(self, club: Club, ledger: Ledger, first: int, summary: Summary) -> bool:
        """A store that has failed over may have lost a match that the summary holds."""
        end = first + summary.count
        if not summary.count or end > ledger.count:
            return not summary.count
        last = summary.evenings[-1][-1]
        pages = [page async for page in read_matches(self._store, club.id, ledger, end - 1, end)]
        return pages == [[last]]

    def _lock(self, club: Club) -> asyncio.Lock:
        return self._locks.setdefault(club.id, asyncio.Lock())

    def _forget_oldest(self) -> None:
        while (
            len(self._summaries) > _KEPT_SUMMARIES
            or sum(summary.count for summary in self._summaries.values()) > _KEPT_MATCHES
        ):
            del self._summaries[next(iter(self._summaries))]
