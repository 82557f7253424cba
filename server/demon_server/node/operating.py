"""What an operator does to tables and players, through any node on their store."""

import hmac

from demon_protocol.operating import LeaderReport, Operate, PlayerReport, TableReport
from demon_protocol.refusal import Refusal
from demon_server.node import profiles
from demon_server.node.batches import in_batches
from demon_server.node.codes import read_code
from demon_server.node.node import Node
from demon_server.node.ranking.moderation import has_record, read_leaders, remove_name, set_banned
from demon_server.node.replica import Replica
from demon_server.node.visitor import Visitor
from demon_server.table import seating


async def operate_by_secret(secret: str, visitor: Visitor, request: Operate) -> object:
    if not hmac.compare_digest(request.secret.encode(), secret.encode()):
        raise Refusal("not_host", "Only the server's operator can do that.")
    return await operate(visitor.node, request)


async def operate(node: Node, request: Operate) -> list[TableReport] | list[LeaderReport] | str:
    if request.action == "tables":
        return [_report(replica) for replica in await _tables_in_use(node)]
    if request.action == "leaders":
        return await read_leaders(node.store)
    if request.action == "close":
        code = read_code(request.subject)
        await node.table(code).perform(lambda table, now: seating.close(table))
        return f"Table {code} is closed."
    player = request.subject.strip().lower()
    if not profiles.is_player_id(player):
        raise Refusal("malformed", "That is not a player's id. `admin tables` shows them.")
    if not (await has_record(node.store, player) or await _has_a_seat(node, player)):
        raise Refusal("malformed", "No player has that id. `admin tables` shows them.")
    if request.action == "remove-name":
        await remove_name(node.store, player)
        outcome = "has no name now"
    else:
        await set_banned(node.store, player, request.action == "ban")
        outcome = "is banned" if request.action == "ban" else "may play again"
    await node.players.announce(player)
    return f"Player {player} {outcome}."


async def _has_a_seat(node: Node, player: str) -> bool:
    return any(each.table.seat_of(player) for each in await _tables_in_use(node))


async def _tables_in_use(node: Node) -> list[Replica]:
    """They are only read, so that a listing does not make this node serve them all."""
    codes = sorted(await node.holdings.all_codes())
    replicas = [Replica(code, node.store, node.rng, lambda events: None) for code in codes]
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
