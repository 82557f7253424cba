"""The requests for the leaderboard and for a player's matches, and the counting of a match."""

from demon_protocol import ranking as rq
from demon_server.cluster.clock import Clock
from demon_server.features.ratings.careers import file_match
from demon_server.features.ratings.history import read_history
from demon_server.features.ratings.leaderboard import read_leaderboard, update_standing
from demon_server.features.ratings.skill import counts
from demon_server.live.results import Results
from demon_server.session.session import Session
from demon_server.store.interface import Store
from demon_server.table.state import MatchResult


async def get_leaderboard(
    store: Store, results: Results, session: Session, request: rq.GetLeaderboard
) -> rq.Leaderboard:
    await _count_own_table(results, session)
    return await read_leaderboard(store, session.player)


async def get_history(
    store: Store,
    clock: Clock,
    results: Results,
    replay_age_ms: int,
    session: Session,
    request: rq.GetHistory,
) -> rq.History:
    await _count_own_table(results, session)
    return await read_history(store, session.player, request.page, clock.now() - replay_age_ms)


async def count_match(store: Store, result: MatchResult) -> None:
    await file_match(store, result)
    if counts(result):
        for player in filter(None, (finisher.player for finisher in result.finishers)):
            await update_standing(store, player)


async def _count_own_table(results: Results, session: Session) -> None:
    """A match that has just ended must be in the figures that its score sheet asks for."""
    if session.live:
        await results.count(session.live.table)
