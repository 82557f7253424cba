"""The requests that read a club's seasons, and that close one."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from demon_protocol import clubs as pc
from demon_protocol.phrase import Phrase
from demon_protocol.refusal import Refusal
from demon_server.features.clubs.clubs import Clubs
from demon_server.features.clubs.model import access
from demon_server.features.clubs.seasons import export, views
from demon_server.features.clubs.seasons.views import SeasonReport
from demon_server.features.clubs.storage import StoredClub
from demon_server.process.batches import list_in_batches
from demon_server.session.session import Session


async def get_season(clubs: Clubs, session: Session, request: pc.GetSeason) -> pc.SeasonView:
    async with _reading(clubs, session, request) as report:
        standings = await list_in_batches(views.standing_rows(report))
        evenings = await list_in_batches(views.evening_rows(report))
        return views.season_view(report, standings, evenings)


async def get_evening(clubs: Clubs, session: Session, request: pc.GetEvening) -> list[pc.ClubMatch]:
    async with _reading(clubs, session, request) as report:
        return await list_in_batches(views.evening_matches(report, request.evening))


async def get_head_to_head(
    clubs: Clubs, session: Session, request: pc.GetHeadToHead
) -> list[pc.HeadToHead]:
    async with _reading(clubs, session, request) as report:
        return views.head_to_head(report, request.member)


async def export_season(clubs: Clubs, session: Session, request: pc.ExportSeason) -> pc.CsvPart:
    async with _reading(clubs, session, request) as report:
        if request.sheet == "matches":
            lines, parts = export.matches_csv(report, request.part), export.count_parts(report)
        else:
            lines, parts = export.standings_csv(report), 1
        text = "".join(await list_in_batches(lines)) if request.part <= parts else ""
    return pc.CsvPart(text=text, more=request.part < parts)


async def close_season(clubs: Clubs, session: Session, request: pc.CloseSeason) -> None:
    stored, visitor = await clubs.find(session, request.club)
    access.require_organiser(stored.club.value, visitor)
    await _count_pending(clubs, stored)
    await clubs.reports.close(stored, request.season, request.name, clubs.clock.now())
    await clubs.settle(stored.id)


@asynccontextmanager
async def _reading(
    clubs: Clubs, session: Session, request: pc.AboutSeason
) -> AsyncIterator[SeasonReport]:
    stored, _ = await clubs.find(session, request.club)
    if session.live and session.live.table.club == stored.id and session.live.table.unfiled_matches:
        await _count_pending(clubs, stored)
    seasons = stored.ledger.value.seasons
    work = len(stored.club.value.members) + max(season.count for season in seasons)
    if not session.limits.replayed_commits.spend(clubs.clock.steady_ms(), work):
        session.limits.report("seasons")
        raise Refusal("too_fast", Phrase("season-asked-too-often"))
    async with clubs.reports.reading(stored, request.season) as report:
        yield report


async def _count_pending(clubs: Clubs, stored: StoredClub) -> None:
    """A match that has just ended belongs to this season, and in the figures that are shown."""
    for code in stored.evening.value.tables:
        live = await clubs.registry.loaded(code)
        for result in list(live.table.unfiled_matches):
            await clubs.count_result(live, result)
    if stored.evening.value.uncounted:
        await clubs.settle(stored.id)
    await stored.refresh()
