"""What the operator's page asks of a node that has races under way and many players on record."""

from functools import partial
from random import Random
from typing import Final

from bench.wide.crowds import SEATS, crowd, race
from bench.wide.histories import turn_stocks
from bench.wide.measuring import STORES, UNLIMITED, rig_on
from bench.wide.report import Rows
from bench.wide.requests import COLUMNS, costs
from demon_client import Client
from demon_protocol.operating import Action
from demon_server.cluster.clock import Clock
from demon_server.cluster.heartbeat import Heartbeat
from demon_server.features.admin.access import Access
from demon_server.features.moderation.reports import MAX_REPORTS, Line, Reports
from demon_server.features.moderation.sightings import Sightings
from demon_server.process.batches import in_batches
from demon_server.profiles import change_profile, player_id
from demon_server.store.interface import Store

#: Players on record, reports, and tables in play.
SIZES: Final = ((1_000, MAX_REPORTS // 20, 5), (10_000, MAX_REPORTS // 2, 50))
#: Half-way through a round.
PLAYS_A_TABLE: Final = 300
ACTIONS: Final[dict[Action, str]] = {
    "status": "",
    "tables": "",
    "find": "player 12",
    "reports": "",
    "usage": "",
}
KEY: Final = "a-key-that-only-this-benchmark-uses"


async def measure() -> Rows:
    yield "store", "players", "reports", "tables", "request", *COLUMNS
    for store in STORES:
        for players, reports, tables in SIZES:
            with rig_on(store, *UNLIMITED) as rig:
                async with rig.filling() as stored:
                    code = await fill(stored, players, reports)
                async with (
                    crowd(rig.server.url, tables * SEATS) as racers,
                    Client(rig.server.url) as operator,
                ):
                    await race(racers)
                    await turn_stocks(racers, tables * PLAYS_A_TABLE)
                    await operator.sign_in(code, KEY)
                    for action, subject in ACTIONS.items():
                        ask = partial(operator.operate, KEY, action, subject)
                        cells = await costs(rig, racers[0], ask)
                        yield store, players, reports, tables, action, *cells


async def fill(store: Store, player_count: int, report_count: int) -> str:
    """Returns a code with which to sign in."""
    clock = Clock()
    await Heartbeat("0", store, clock).beat()
    sightings, reports = Sightings("0", store, clock), Reports(store, clock)

    async def add_player(number: int) -> None:
        player, name = player_id(str(number)), f"Player {number}"
        await change_profile(store, player, lambda profile: setattr(profile, "name", name))
        await sightings.note([player], "")

    async def add_report(number: int) -> None:
        about, by = player_id(str(number)), player_id(str(number + 1))
        lines = [Line(at, about, "Player", "Something that was not kind") for at in range(50)]
        await reports.file(f"{number:010}", about, "other", by=by, lines=lines)

    await in_batches(range(player_count), add_player)
    await in_batches(range(report_count), add_report)
    return await Access(store, clock, Random()).new_code()
