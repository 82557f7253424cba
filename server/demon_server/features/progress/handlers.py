"""The requests for one's own progress, and for the public record of a name on the leaderboard."""

from functools import partial
from typing import Final

from demon_protocol import reviewing as rq
from demon_protocol.phrase import Phrase
from demon_protocol.refusal import Refusal
from demon_server.cluster.clock import Clock
from demon_server.features.progress.figures import read_figures
from demon_server.features.progress.recorder import Recorder
from demon_server.features.ratings.careers import Career, read_career, read_page
from demon_server.features.ratings.leaderboard import find_listed
from demon_server.session.reading import charge_commit
from demon_server.session.session import Session
from demon_server.settings import DAY_MS
from demon_server.store.interface import Store

#: The chart of a rating has this many of the latest rated matches, from this many pages at most.
_MOST_RATINGS: Final = 50
_MOST_PAGES: Final = 10


async def get_progress(
    store: Store, clock: Clock, recorder: Recorder, session: Session, request: rq.GetProgress
) -> rq.Progress:
    await recorder.catch_up(session.player, partial(charge_commit, session, clock))
    return await _read_progress(store, session.player, await read_career(store, session.player))


async def get_public_record(
    store: Store, session: Session, request: rq.GetPublicRecord
) -> rq.PublicRecord:
    if (found := await find_listed(store, request.who, session.player)) is None:
        raise Refusal("no_table", Phrase("progress-not-listed"))
    player, standing = found
    career = await read_career(store, player)
    progress = await _read_progress(store, player, career)
    # The hour at which someone plays is their own business.
    for period in [*progress["periods"], *filter(None, [progress.get("overall")])]:
        period["ended_at"] = _midday(period["ended_at"])
    for point in progress["ratings"]:
        point["at"] = _midday(point["at"])
    return rq.PublicRecord(
        name=standing["name"],
        rank=standing["rank"],
        rating=standing["rating"],
        played=career.played,
        won=career.won,
        you=standing["you"],
        progress=progress,
    )


async def _read_progress(store: Store, player: str, career: Career) -> rq.Progress:
    figures = await read_figures(store, player)
    progress = rq.Progress(periods=figures.periods(), ratings=await _ratings(store, player, career))
    if overall := figures.overall():
        progress["overall"] = overall
    return progress


async def _ratings(store: Store, player: str, career: Career) -> list[rq.RatingPoint]:
    """The rating after each rated match, worked back from today's."""
    rated = [entry for entry in career.recent if entry.before]
    for number in range(career.pages, 0, -1)[:_MOST_PAGES]:
        if len(rated) < min(career.played, _MOST_RATINGS):
            rated[:0] = [entry for entry in await read_page(store, player, number) if entry.before]
    points, rating = [], career.skill.rating
    for entry in reversed(rated[-_MOST_RATINGS:]):
        points.append(rq.RatingPoint(at=entry.result.ended_at, rating=rating))
        rating -= entry.change
    return points[::-1]


def _midday(at: int) -> int:
    """In UTC, which is the same date nearly everywhere."""
    return at - at % DAY_MS + DAY_MS // 2
