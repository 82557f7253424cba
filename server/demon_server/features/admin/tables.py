"""The tables that are in use on any node, as an operator is shown them."""

from typing import Final

from demon_protocol.operating import TableReport
from demon_server.cluster.loaded_tables import LoadedTables
from demon_server.features.moderation.reports import named
from demon_server.live.registry import Registry
from demon_server.live.replica import Replica
from demon_server.process.batches import in_batches
from demon_server.profiles import read_profiles
from demon_server.store.interface import Store
from demon_server.table.race import visitors
from demon_server.table.state import Table

#: Each may have a round's commits to apply.
_LOADED_AT_ONCE: Final = 10


async def tables_in_use(
    store: Store, loaded_tables: LoadedTables, registry: Registry
) -> list[Table]:
    """Other nodes' tables are only copied, so that a listing does not make this node serve them."""

    async def read(code: str) -> Table:
        if (live := registry.tables.get(code)) and live.table.code and not live.ended:
            return live.table
        replica = Replica(code, store, registry.rng, lambda commit: None)
        await replica.load()
        return replica.table

    tables = await in_batches(sorted(await loaded_tables.all_codes()), read, _LOADED_AT_ONCE)
    return [table for table in tables if table.code and not table.closed]


async def describe(store: Store, now: int, table: Table) -> TableReport:
    seats = [seat for seat in table.seats.values() if not seat.left]
    present = {seat.player: seat.present for seat in seats if seat.player}
    watching = [player for player in visitors.watching(table) if player not in present]
    profiles = await read_profiles(store, [*present, *watching])
    shown = {player: named(player, profile, now) for player, profile in profiles.items()}
    return TableReport(
        code=table.code,
        game=table.game.name,
        phase=table.phase,
        public=table.public,
        players=[{**shown[each], "present": present[each]} for each in present],
        bots=len(seats) - len(present),
        spectators=sum(table.spectators.values()),
        watching=[shown[each] for each in watching],
    )
