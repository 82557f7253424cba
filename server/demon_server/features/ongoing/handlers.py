"""The request for what a player has going."""

from contextlib import suppress

from demon_protocol.ongoing import GetOngoing, Ongoing, OngoingMatch, OngoingSolo
from demon_protocol.phrase import Phrase
from demon_protocol.refusal import Refusal
from demon_server.cluster.clock import Clock
from demon_server.features.ongoing.listings import Listing, read_listings, save_listing, unlist
from demon_server.features.ongoing.summaries import summary_of
from demon_server.live.registry import Registry
from demon_server.live.replica import SNAPSHOT_EVERY, Replica
from demon_server.profiles import read_names
from demon_server.rules.catalogue import CATALOGUE
from demon_server.session.session import Session
from demon_server.store.interface import Diverged, Store
from demon_server.store.outages import Full
from demon_server.table.race.set_deal import listed_title


async def get_ongoing(
    store: Store, clock: Clock, registry: Registry, session: Session, request: GetOngoing
) -> Ongoing:
    player, listings = session.player, []
    for listing in await read_listings(store, player):
        if await _has_changed(store, listing):
            if not session.limits.replayed_commits.spend(clock.steady_ms(), SNAPSHOT_EVERY):
                raise Refusal("too_fast", Phrase("ongoing-too-many-reads"))
            listing = await _read_afresh(store, registry, listing.code)
            if player not in listing.summary.people:
                await unlist(store, player, listing.code)
                continue
            with suppress(Full):  # That only saves reading the table again.
                await save_listing(store, player, listing)
        listings.append(listing)
    listings.sort(key=lambda each: (len(each.summary.people) == 1, -each.summary.used_at))
    others = {other for each in listings for other in each.summary.people} - {player}
    names = await read_names(store, list(others))
    return Ongoing(
        matches=[_match(each, names) for each in listings if not each.summary.is_solo],
        solo=[_solo(each) for each in listings if each.summary.is_solo],
    )


async def _has_changed(store: Store, listing: Listing) -> bool:
    with suppress(Diverged):
        return bool(await store.read(listing.code, listing.head))
    return True


async def _read_afresh(store: Store, registry: Registry, code: str) -> Listing:
    """It makes no live table, since that would count as a use and put off the table's expiry."""
    replica = Replica(code, store, registry.rng, lambda commit: None)
    await replica.load()
    return Listing(code, replica.head, summary_of(replica.table))


def _match(listing: Listing, names: dict[str, str]) -> OngoingMatch:
    summary = listing.summary
    match = OngoingMatch(
        code=listing.code,
        title=listed_title(summary.game, summary.attempt),
        adjourned=summary.adjourned,
        others=[names[player] for player in summary.people if player in names],
        bots=summary.bots,
        used_at=summary.used_at,
    )
    if summary.progress:
        match["round"] = summary.progress
    return match


def _solo(listing: Listing) -> OngoingSolo:
    summary = listing.summary
    return OngoingSolo(
        game=summary.game,
        title=CATALOGUE[summary.game].title,
        moves=summary.progress,
        used_at=summary.used_at,
    )
