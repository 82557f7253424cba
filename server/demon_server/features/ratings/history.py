"""A player's past matches as they are shown, with each rival's name as it is today."""

from collections.abc import Mapping

from demon_protocol.ranking import History, PastMatch, Placing
from demon_server.features.ratings.careers import Entry, count_all, read_career, read_page
from demon_server.profiles import read_names
from demon_server.store import droppable
from demon_server.store.interface import Store
from demon_server.table.race.set_deal import listed_title
from demon_server.table.race.standings import places
from demon_server.table.view.views import shown_name


async def read_history(store: Store, player: str, page: int | None, kept_from_ms: int) -> History:
    """Matches that ended before `kept_from_ms` are too old to have replays."""
    career = await read_career(store, player)
    if page is None or page > career.pages:
        entries, earlier = career.recent, career.pages
    else:
        entries, earlier = await read_page(store, player, page), page - 1
    people = {each.player for entry in entries for each in entry.result.finishers if each.player}
    names = await read_names(store, list(people))
    all_played, all_won = await count_all(store, player, career)
    dropped_until_s = max((await droppable.totals(store)).dropped_until_s, kept_from_ms // 1000)
    history = History(
        rating=career.skill.rating,
        played=career.played,
        won=career.won,
        all_played=all_played,
        all_won=all_won,
        matches=[_past_match(entry, player, names, dropped_until_s) for entry in reversed(entries)],
    )
    if earlier:
        history["earlier"] = earlier
    return history


def _past_match(
    entry: Entry, player: str, names: Mapping[str, str], dropped_until_s: int
) -> PastMatch:
    result = entry.result
    placed = zip(result.finishers, places(result.finishers), strict=True)
    placings = [
        Placing(
            place=place,
            name=shown_name(each.player, each.seat, names),
            total=each.total,
            left=each.left,
            seat=each.seat or str(number),
            team=each.team,
            you=each.player == player,
        )
        for number, (each, place) in enumerate(placed, 1)
    ]
    match = PastMatch(
        id=result.id,
        title=listed_title(result.game, result.attempt),
        ended_at=result.ended_at,
        code=entry.code,
        replays=list(entry.rounds) if result.ended_at // 1000 > dropped_until_s else [],
        placings=sorted(placings, key=lambda placing: placing["place"]),
    )
    if result.ended_early:
        match["ended_early"] = True
    if entry.before:
        match["change"] = entry.change
    return match
