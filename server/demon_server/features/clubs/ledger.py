"""Counts a club's matches, each exactly once, and reads them back."""

from collections.abc import AsyncIterator, Mapping
from functools import partial

from demon_server.features.clubs.seasons import counting
from demon_server.features.clubs.seasons.state import PAGE_MATCHES, Ledger, Match, Page
from demon_server.features.clubs.storage import PAGES, StoredClub
from demon_server.store.interface import Store


async def count(store: Store, stored: StoredClub, match: Match, form: Mapping[int, float]) -> None:
    """Any node may call it any number of times. One write both counts a match and shows that."""
    copy = stored.ledger
    while True:
        await copy.refresh()
        ledger = copy.draft()
        if await _is_counted(store, stored.id, ledger, match):
            return
        if len(ledger.recent) == PAGE_MATCHES:
            # Every node would write the same page, so it does no harm if the ledger then loses.
            key = f"{stored.id}/{len(ledger.pages)}"
            await PAGES.change(store, key, partial(_filled, ledger.recent))
            counting.turn_page(ledger)
        counting.add(ledger, match, form)
        if await copy.replace(ledger):
            return


async def read_matches(
    store: Store, club_id: str, ledger: Ledger, first: int, end: int
) -> AsyncIterator[list[Match]]:
    """The matches with these numbers, a page at a time."""
    for page in range(first // PAGE_MATCHES, (end - 1) // PAGE_MATCHES + 1):
        matches = await _read_page(store, club_id, ledger, page)
        yield matches[max(0, first - page * PAGE_MATCHES) : end - page * PAGE_MATCHES]


async def _is_counted(store: Store, club_id: str, ledger: Ledger, match: Match) -> bool:
    """A page cannot hold a match that ended after all of its own, so few are ever read."""
    pages = [page for page, latest in enumerate(ledger.pages) if latest >= match.at]
    for page in (len(ledger.pages), *pages):
        if any(each.id == match.id for each in await _read_page(store, club_id, ledger, page)):
            return True
    return False


async def _read_page(store: Store, club_id: str, ledger: Ledger, page: int) -> list[Match]:
    if page == len(ledger.pages):
        return ledger.recent
    return (await PAGES.read(store, f"{club_id}/{page}")).matches


def _filled(matches: list[Match], page: Page) -> Page:
    return Page(matches)
