"""The requests that read a club's seasons, and that close one."""

from demon_protocol import clubs as pc
from demon_protocol.refusal import Refusal
from demon_server.features.clubs.clubs import Clubs
from demon_server.features.clubs.model import access
from demon_server.features.clubs.seasons import export, views
from demon_server.features.clubs.seasons.views import SeasonReport
from demon_server.features.clubs.storage import StoredClub
from demon_server.session.session import Session


async def get_season(clubs: Clubs, session: Session, request: pc.GetSeason) -> pc.SeasonView:
    return views.season_view(await _report(clubs, session, request))


async def get_evening(clubs: Clubs, session: Session, request: pc.GetEvening) -> list[pc.ClubMatch]:
    return views.evening_view(await _report(clubs, session, request), request.evening)


async def get_head_to_head(
    clubs: Clubs, session: Session, request: pc.GetHeadToHead
) -> list[pc.HeadToHead]:
    return views.head_to_head(await _report(clubs, session, request), request.member)


async def export_season(clubs: Clubs, session: Session, request: pc.ExportSeason) -> pc.CsvPart:
    report = await _report(clubs, session, request)
    if request.sheet == "matches":
        return export.matches_csv(report, request.part)
    return pc.CsvPart(text=export.standings_csv(report) if request.part == 1 else "", more=False)


async def close_season(clubs: Clubs, session: Session, request: pc.CloseSeason) -> None:
    stored, visitor = await clubs.find(session, request.club)
    access.require_organiser(stored.club.value, visitor)
    await _count_pending(clubs, stored)
    await clubs.reports.close(stored, request.season, request.name, clubs.clock.now())
    await clubs.settle(stored.id)


async def _report(clubs: Clubs, session: Session, request: pc.AboutSeason) -> SeasonReport:
    stored, _ = await clubs.find(session, request.club)
    if session.live and session.live.table.club == stored.id and session.live.table.unfiled_matches:
        await _count_pending(clubs, stored)
    seasons = stored.ledger.value.seasons
    work = len(stored.club.value.members) + max(season.count for season in seasons)
    if not session.limits.replayed_commits.spend(clubs.clock.steady_ms(), work):
        session.limits.report("seasons")
        raise Refusal("too_fast", "Your address has asked for too many results. Wait a little.")
    return await clubs.reports.report(stored, request.season)


async def _count_pending(clubs: Clubs, stored: StoredClub) -> None:
    """A match that has just ended belongs to this season, and in the figures that are shown."""
    for code in stored.evening.value.tables:
        live = await clubs.registry.loaded(code)
        for result in list(live.table.unfiled_matches):
            await clubs.count_result(live, result)
    if stored.evening.value.uncounted:
        await clubs.settle(stored.id)
    await stored.refresh()
