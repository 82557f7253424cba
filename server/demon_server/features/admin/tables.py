"""The tables that are in use on any node, as an operator is shown them."""

from random import Random

from demon_protocol.operating import TableReport
from demon_server.cluster.loaded_tables import LoadedTables
from demon_server.features.moderation.reports import named
from demon_server.live.replica import Replica
from demon_server.process.batches import in_batches
from demon_server.profiles import read_profiles
from demon_server.store.interface import Store
from demon_server.table.race import visitors
from demon_server.table.state import Table


async def tables_in_use(store: Store, loaded_tables: LoadedTables, rng: Random) -> list[Table]:
    """Read-only copies, so that a listing does not make this node serve every table."""
    codes = sorted(await loaded_tables.all_codes())
    replicas = [Replica(code, store, rng, lambda events: None) for code in codes]
    await in_batches(replicas, Replica.load)
    return [each.table for each in replicas if each.table.code and not each.table.closed]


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
