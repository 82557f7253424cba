"""A table's latest lines of chat, for those who come back to it.

They are kept in the memory of each node that serves the table, and never in the store. A node that
loads the table asks the others for theirs.
"""

from hashlib import blake2b
from typing import Final

import msgpack

from demon_protocol.codec import encode_notice, pack
from demon_protocol.notices import Said
from demon_server.cluster.clock import Clock
from demon_server.live.broadcast import Broadcast, Session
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

    def __contains__(self, line_id: str) -> bool:
        return line_id in self._lines

    def line_id(self, player: str, instance: str, n: int) -> str:
        """A line's id. It starts with a digest of its author, which differs at each table."""
        return self._digest(player) + self._digest(f"{instance}/{n}")

    def receive(self, data: bytes, broadcast: Broadcast, table: Table) -> list[bytes]:
        """Sends a relayed notice to the sessions, and returns any answer for the other nodes."""
        if data == RECALL:
            return [encode_notice(line) for line in self._recent()]
        notice: Said = msgpack.unpackb(data)
        if notice["type"] not in ("said", "said_earlier") or "id" not in notice:
            broadcast.send_all(data)
        elif notice["id"] not in self._lines:
            lines = sorted([*self._recent(), notice], key=lambda line: line["at"])[-KEPT_LINES:]
            self._lines = {line["id"]: {**line, "type": "said_earlier"} for line in lines}
            for session in broadcast.sessions:
                if notice["type"] == "said" or _was_there_for(notice, session, table):
                    session.send(data)
        return []

    def recall_for(self, session: Session, table: Table) -> None:
        for line in self._recent():
            if _was_there_for(line, session, table):
                session.send(encode_notice(line))

    def forget(self, player: str) -> None:
        author = self._digest(player)
        self._lines = {key: line for key, line in self._lines.items() if not key.startswith(author)}

    def _recent(self) -> list[Said]:
        now = self._clock.now()
        return [line for line in self._lines.values() if abs(now - line["at"]) < KEPT_MS]

    def _digest(self, text: str) -> str:
        return blake2b(f"{self._code}/{text}".encode(), digest_size=6).hexdigest()


def _was_there_for(line: Said, session: Session, table: Table) -> bool:
    """A newcomer is not shown what was said before they came."""
    visit = table.visits.get(session.player)
    return visit is not None and visit.since <= line["seq"]
