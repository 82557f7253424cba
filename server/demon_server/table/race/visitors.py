"""A table's people, seated or not: their aliases, who watches, and silencing and removing them."""

from collections.abc import Iterable
from hashlib import blake2b
from typing import Final

from demon_protocol.phrase import Phrase
from demon_protocol.refusal import Refusal
from demon_server.table import events as ev
from demon_server.table.race import hosting
from demon_server.table.state import Table

NOBODY: Final = Phrase("table-person-unknown")


def alias(scope: str, player: str) -> str:
    """What clients know a player by. It differs in each scope, such as a table's code."""
    return blake2b(f"{scope}/{player}".encode(), digest_size=6).hexdigest()


def among(players: Iterable[str], scope: str, who: str) -> str | None:
    """The one of these players who has that alias."""
    for player in players:
        if alias(scope, player) == who:
            return player
    return None


def find(table: Table, who: str) -> str | None:
    known = [*table.named_players, *watching(table), *table.silenced, *table.visits]
    return among(known, table.code, who)


def watching(table: Table) -> list[str]:
    """The spectators on every node."""
    return list({player: None for players in table.watchers.values() for player in players})


def sync_watchers(table: Table, node: str, players: set[str]) -> ev.Events:
    """Brings the log into line with who is watching through one node."""
    noted = set(table.watchers.get(node, []))
    if not table.code or players == noted:
        return []
    return [ev.WatchersChanged(node, sorted(players - noted), sorted(noted - players))]


def is_silenced(table: Table, player: str) -> bool:
    """Whoever has come to own a table may speak, since only a club has anyone to let them."""
    owner = None if table.supervised else table.owner
    return player in table.silenced and not (owner and table.seats[owner].player == player)


def why_protected(table: Table, player: str) -> Phrase | None:
    """Why the host can neither silence nor remove this person, if that is so."""
    seat = table.seat_of(player)
    if seat is not None and seat == table.host:
        return Phrase("table-not-yourself")
    if table.supervised:
        return Phrase("table-organiser-decides")
    if player == table.founder or (seat is not None and seat == table.owner):
        return Phrase("table-owner-protected")
    return None


def silence(table: Table, who: str, silenced: bool) -> ev.Events:
    player = _unprotected(table, who)
    return [] if silenced == (player in table.silenced) else [ev.Silenced(player, silenced)]


def remove(table: Table, host: str, who: str) -> ev.Events:
    player = _unprotected(table, who)
    if seat := table.seat_of(player):
        return hosting.remove(table, host, seat)
    return [] if player in table.removed else [ev.Barred(player)]


def _unprotected(table: Table, who: str) -> str:
    player = find(table, who)
    if player is None:
        raise Refusal("out_of_turn", NOBODY)
    if why := why_protected(table, player):
        raise Refusal("not_host", why)
    return player
