"""A club's page, at the usual size, at ten times that, and at the limits."""

import asyncio
from functools import partial
from random import Random
from typing import Final

from bench.wide.measuring import STORES, UNLIMITED, Rig, rig_on
from bench.wide.report import Rows
from bench.wide.requests import longest_hold_ms
from demon_client import Client
from demon_protocol import clubs as pc
from demon_protocol.codec import pack
from demon_server.features.clubs.model import members
from demon_server.features.clubs.model.state import DAY_MS
from demon_server.features.clubs.seasons import counting
from demon_server.features.clubs.seasons.scoring import with_points
from demon_server.features.clubs.seasons.state import PAGE_MATCHES, Ledger, Line, Match, Page
from demon_server.features.clubs.storage import LINKS, PAGES, StoredClub
from demon_server.process.batches import in_batches
from demon_server.profiles import change_profile, player_id
from demon_server.store.documents import Copy
from demon_server.store.interface import Store

#: Members and matches. The usual club is a large family after a year of weekly evenings.
SIZES: Final = ((20, 200), (200, 2_000), (pc.MAX_MEMBERS, pc.MAX_SEASON_MATCHES - 1))
PLAYERS_A_MATCH: Final = 6
EVENINGS: Final = 50
IDLE_S: Final = 3


async def measure() -> Rows:
    columns = ("first page after a restart", "page", "its kB", "head to head", "CSV of matches")
    yield "store", "members", "matches", *columns, "longest hold", "CPU with it open"
    for store in STORES:
        for size in SIZES:
            with rig_on(store, *UNLIMITED) as rig:
                async with Client(rig.server.url) as founder:
                    code = await founder.start_club("Tuesdays")
                async with rig.filling() as stored:
                    await fill(stored, code, *size)
                async with (
                    Client(rig.server.url, founder.token) as reader,
                    Client(rig.server.url) as other,
                ):
                    yield store, *size, *await costs(rig, code, reader, other)


async def costs(rig: Rig, code: str, reader: Client, other: Client) -> list[object]:
    async def open_page() -> object:
        return [await reader.follow_club(code), await reader.season(code)]

    await reader.games()  # A node's first words are timed with the languages.
    with rig.timed() as first:
        hold_ms = await longest_hold_ms(rig, other, open_page())
    page, size_kb = await rig.usual(open_page), len(pack(await open_page())) // 1000
    rivals = await rig.usual(partial(reader.request, pc.GetHeadToHead(club=code, member=1)))
    with rig.timed() as export:
        exporting = reader.export_season(code, sheet="matches")
        hold_ms = max(hold_ms, await longest_hold_ms(rig, other, exporting))
    await asyncio.sleep(1)
    with rig.timed() as idle:
        await asyncio.sleep(IDLE_S)
    return [first, page, size_kb, rivals, export, hold_ms, idle.share]


async def fill(store: Store, code: str, member_count: int, match_count: int) -> None:
    stored, rng = StoredClub(store, (await LINKS.read(store, code)).club), Random(0)
    await stored.refresh()
    club, players = stored.club.draft(), [player_id(str(n)) for n in range(member_count - 1)]
    for player in players:
        members.join(club, player, (), club.started_at)
    await stored.club.replace(club)
    name = partial(change_profile, store, change=lambda each: setattr(each, "name", "Grandma Jo"))
    await in_batches(players, name)
    ledger = Ledger()
    for number in range(match_count):
        if len(ledger.recent) == PAGE_MATCHES:
            key = f"{club.id}/{len(ledger.pages)}"
            await Copy(PAGES, store, key).replace(Page(ledger.recent))
            counting.turn_page(ledger)
        at = club.started_at + 7 * DAY_MS * (number * EVENINGS // match_count) + number
        lines = [
            Line(member, str(place), str(place), place, 110 - 10 * place, None, rng.randrange(40))
            for place, member in enumerate(rng.sample(list(club.members), PLAYERS_A_MATCH), 1)
        ]
        match = with_points(Match(f"KQ7XWZ.{at}.8", at, "nerts", 8, False, tuple(lines)), lines)
        assert match
        counting.add(ledger, match, {line.member or 0: 5.5 for line in lines})
    await stored.ledger.replace(ledger)
