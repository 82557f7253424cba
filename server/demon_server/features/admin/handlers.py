"""What an operator does to tables and players, through any node on their store."""

import hmac

from demon_protocol.operating import LeaderReport, Operate, PlayerReport, TableReport
from demon_protocol.refusal import Refusal
from demon_server import profiles
from demon_server.cluster.loaded_tables import LoadedTables
from demon_server.features.admin.moderation import has_record, read_leaders, remove_name, set_banned
from demon_server.live.codes import read_code
from demon_server.live.profile_changes import ProfileChanges
from demon_server.live.registry import Registry
from demon_server.live.replica import Replica
from demon_server.process.batches import in_batches
from demon_server.session.session import Session
from demon_server.store.interface import Store
from demon_server.table import seating


class Admin:
    def __init__(
        self, store: Store, registry: Registry, loaded_tables: LoadedTables, changes: ProfileChanges
    ) -> None:
        self._store, self._registry = store, registry
        self._loaded_tables, self._changes = loaded_tables, changes

    async def operate_by_secret(self, secret: str, session: Session, request: Operate) -> object:
        if not hmac.compare_digest(request.secret.encode(), secret.encode()):
            raise Refusal("not_host", "Only the server's operator can do that.")
        return await self.operate(request)

    async def operate(self, request: Operate) -> list[TableReport] | list[LeaderReport] | str:
        if request.action == "tables":
            return [_report(replica) for replica in await self._tables_in_use()]
        if request.action == "leaders":
            return await read_leaders(self._store)
        if request.action == "close":
            code = read_code(request.subject)
            await self._registry.table(code).perform(lambda table, now: seating.close(table))
            return f"Table {code} is closed."
        player = request.subject.strip().lower()
        if not profiles.is_player_id(player):
            raise Refusal("malformed", "That is not a player's id. `admin tables` shows them.")
        if not (await has_record(self._store, player) or await self._has_a_seat(player)):
            raise Refusal("malformed", "No player has that id. `admin tables` shows them.")
        if request.action == "remove-name":
            await remove_name(self._store, player)
            outcome = "has no name now"
        else:
            await set_banned(self._store, player, request.action == "ban")
            outcome = "is banned" if request.action == "ban" else "may play again"
        await self._changes.announce(player)
        return f"Player {player} {outcome}."

    async def _has_a_seat(self, player: str) -> bool:
        return any(each.table.seat_of(player) for each in await self._tables_in_use())

    async def _tables_in_use(self) -> list[Replica]:
        """Read-only copies, so that a listing does not make this node serve every table."""
        codes = sorted(await self._loaded_tables.all_codes())
        replicas = [
            Replica(code, self._store, self._registry.rng, lambda events: None) for code in codes
        ]
        await in_batches(replicas, Replica.load)
        return [replica for replica in replicas if replica.table.code and not replica.table.closed]


def _report(replica: Replica) -> TableReport:
    table = replica.table
    seats = [seat for seat in table.seats.values() if not seat.left]
    players = [
        PlayerReport(id=seat.player, name=replica.names[seat.player], present=seat.present)
        for seat in seats
        if seat.player
    ]
    return TableReport(
        code=table.code,
        game=table.game.name,
        phase=table.phase,
        public=table.public,
        players=players,
        bots=len(seats) - len(players),
        spectators=sum(table.spectators.values()),
    )
