"""Passes on a table's chat, reactions and cursors, and keeps the latest chat for those who return.

The lines are kept in the memory of each node that serves the table. A node that loads the table
asks the others for theirs. Nobody is sent anything from a person whom they have muted or blocked.
"""

from functools import lru_cache
from typing import Final

import msgpack

from demon_protocol.codec import encode_notice, pack
from demon_protocol.notices import Reached, Said
from demon_server.cluster.clock import Clock
from demon_server.live.broadcast import Broadcast, Session
from demon_server.table.race import visitors
from demon_server.table.state import Table

#: Enough to pick up a conversation after a reload or a tunnel.
KEPT_LINES: Final = 50
KEPT_MS: Final = 10 * 60_000
#: Relayed to the other nodes, to ask for their lines.
RECALL: Final = pack({"type": "recall"})


class RecentChat:
    def __init__(self, code: str, clock: Clock) -> None:
        self._code, self._clock = code, clock
        #: By id, oldest first.
        self._lines: dict[str, Said] = {}
        #: By alias, those who last spoke or reacted, whom the table may since have forgotten.
        self._authors: dict[str, tuple[str, int]] = {}

    def __contains__(self, line_id: str) -> bool:
        return line_id in self._lines

    def line_id(self, player: str, instance: str, n: int) -> str:
        return visitors.alias(self._code, player) + visitors.alias(self._code, f"{instance}/{n}")

    def receive(self, data: bytes, broadcast: Broadcast, table: Table) -> list[bytes]:
        """Sends a relayed notice to the sessions, and returns any answer for the other nodes."""
        if data == RECALL:
            return [encode_notice(line) for line in self.recent()]
        notice: Said | Reached = msgpack.unpackb(data)
        if notice["type"] == "reached" or "who" not in notice:
            seat = table.seats.get(notice.get("seat", ""))
            for session in broadcast.sessions:
                if seat is None or seat.player not in session.ignored:
                    session.send(data)
        elif notice["id"] not in self._lines:
            self._keep(notice, table)
            for session in broadcast.sessions:
                if self._is_for(notice, session, table):
                    session.send(data)
        return []

    def recall_for(self, session: Session, table: Table) -> None:
        for line in self.recent():
            if self._is_for(line, session, table):
                session.send(encode_notice(line))

    def forget(self, player: str, *, unless_named: str | None = None) -> None:
        """Drops a player's lines, but for those that were said under this name."""
        who = visitors.alias(self._code, player)
        self._lines = {
            key: line
            for key, line in self._lines.items()
            if line["who"] != who or line["name"] == unless_named
        }

    def recent(self) -> list[Said]:
        now = self._clock.now()
        return [line for line in self._lines.values() if abs(now - line["at"]) < KEPT_MS]

    def find(self, who: str, table: Table) -> str | None:
        """The player who has this alias, if they have been at the table."""
        return self._authors[who][0] if who in self._authors else visitors.find(table, who)

    def heard_by(self, player: str, table: Table) -> list[str]:
        """Those who have lately spoken or reacted, since this player first came."""
        return [author for author, seq in self._authors.values() if _was_there(player, seq, table)]

    def _keep(self, notice: Said, table: Table) -> None:
        who = notice["who"]
        if author := self.find(who, table):
            self._authors.pop(who, None)
            self._authors[who] = (author, notice["seq"])
            if len(self._authors) > KEPT_LINES:
                del self._authors[next(iter(self._authors))]
        if notice["type"] != "reacted":
            lines = sorted([*self.recent(), notice], key=lambda line: line["at"])[-KEPT_LINES:]
            self._lines = {line["id"]: {**line, "type": "said_earlier"} for line in lines}

    def _is_for(self, line: Said, session: Session, table: Table) -> bool:
        if session.ignored and line["who"] in _aliases(self._code, session.ignored):
            return False
        return line["type"] != "said_earlier" or _was_there(session.player, line["seq"], table)


def _was_there(player: str, seq: int, table: Table) -> bool:
    """A newcomer is not shown what was said before they came."""
    visit = table.visits.get(player)
    return visit is not None and visit.since <= seq


@lru_cache(maxsize=1024)
def _aliases(code: str, players: frozenset[str]) -> frozenset[str]:
    return frozenset(visitors.alias(code, player) for player in players)
