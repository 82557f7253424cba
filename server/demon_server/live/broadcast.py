"""Sends a table's changes to the sessions that are at it on this node."""

from typing import Protocol, final

from mypy_extensions import mypyc_attr

from demon_protocol.codec import decode_notice, encode_notice
from demon_protocol.languages.encoding import encoder
from demon_protocol.notices import Notice, Ok, Refused, Snapshot, Update
from demon_protocol.phrase import Phrase, Text
from demon_protocol.views import View
from demon_server.table import dedup
from demon_server.table.events import Answered, Commit
from demon_server.table.seating import CALLED_OFF, FORFEITED
from demon_server.table.state import Table
from demon_server.table.view.updates import ViewTracker
from demon_server.table.view.views import Names


@mypyc_attr(allow_interpreted_subclasses=True)
class Recipient:
    """Where a session's messages go. Compiled code calls a base class quicker than a `Protocol`."""

    __slots__ = ()

    def send(self, data: bytes, soon: bool = False) -> None:
        """With `soon`, it may wait a moment for another. Messages always keep their order."""
        raise NotImplementedError


class Session(Protocol):
    """What a table needs of a client's session."""

    player: str
    instance: str
    #: Whether it reads plays in their terse form.
    terse: bool
    language: str
    #: Whether it calls itself a program, and how much of its round trip is confirmed.
    program: bool
    confirmed_ms: int
    #: Whether its connection has stopped answering.
    silent: bool
    #: The players whom its player has muted or blocked.
    ignored: frozenset[str]

    @property
    def connection(self) -> Recipient: ...

    def send(self, data: bytes, soon: bool = False) -> None: ...

    def dismiss(self, reason: Text) -> None:
        """Takes the session away from the table."""

    def reconnect(self) -> None:
        """Closes the connection, in the hope of a node that can serve the table."""


@final
class _Viewer:
    """All that showing a play needs of a session, in one object that is quick to read."""

    __slots__ = ("connection", "instance", "seat", "team", "terse")

    def __init__(self, session: Session, seat: str | None, team: str | None) -> None:
        self.connection: Recipient = session.connection
        self.terse, self.instance = session.terse, session.instance
        #: Its player's seat, and the team whose hand they are shown.
        self.seat, self.team = seat, team


class Broadcast:
    """One table's sessions on this node. Each is sent only what its viewer may see."""

    def __init__(self) -> None:
        #: Each session's player id if it came for a seat, or `None` if it watches.
        self.sessions: dict[Session, str | None] = {}
        self._tracker = ViewTracker(Table(), {})
        #: Made at a play, and dropped whenever anything else happens.
        self._viewers: list[_Viewer] | None = None

    @property
    def public_view(self) -> View:
        return self._tracker.public

    @property
    def players(self) -> set[str]:
        """Those who have come for their seat, and can be heard."""
        return {player for each, player in self.sessions.items() if player and not each.silent}

    @property
    def spectators(self) -> int:
        return sum(player is None for player in self.sessions.values())

    def admit(self, session: Session, player: str | None, table: Table, now: int) -> None:
        self.sessions[session], self._viewers = player, None
        name = table.seat_of(player) if player else None
        ack = dedup.highest(table.seats[name], session.instance) if name else 0
        view = self._tracker.view(table, player)
        snapshot = Snapshot(type="snapshot", seq=table.commits, now=now, ack=ack, view=view)
        session.send(encoder(session.language)(snapshot))

    def remove(self, session: Session) -> None:
        player, self._viewers = self.sessions.pop(session, None), None
        if player and player not in self.sessions.values():
            self._tracker.forget(player)

    def reset(self, table: Table, names: Names, now: int) -> None:
        """Starts everyone afresh, on a table that was loaded from the store."""
        self._tracker = ViewTracker(table, names)
        self._dismiss_unseated(table)
        self.send_snapshots(table, now)

    def send_snapshots(self, table: Table, now: int) -> None:
        for session, player in self.sessions.items():
            self.admit(session, player, table, now)

    def show(self, table: Table, names: Names, commit: Commit) -> None:
        """Tells everyone what a commit has changed for them, and answers its command."""
        if (play := self._tracker.play(table, commit)) is None:
            self._viewers = None
            self._show_changes(table, names, commit)
            return
        if (viewers := self._viewers) is None:
            viewers = self._viewers = [
                _Viewer(session, *self._tracker.place_of(player))
                for session, player in self.sessions.items()
            ]
        answer, terse, plain = commit.answer, b"", b""
        # Nobody can act on a move within a rival's layout, so it need not hurry.
        soon = not play.founds
        for viewer in viewers:
            if viewer.team == play.team:
                own = play.for_holder(_ack(viewer, answer))
                viewer.connection.send(own if viewer.terse else _in_full(own), False)
            elif viewer.terse:
                viewer.connection.send(terse := terse or play.for_all(), soon)
            else:
                viewer.connection.send(plain := plain or _in_full(play.for_all()), soon)

    def _show_changes(self, table: Table, names: Names, commit: Commit) -> None:
        public, happened, private = self._tracker.compare(table, names, commit)
        if commit.unseats:
            self._dismiss_unseated(table)
        update: Update = {"type": "update", "seq": table.commits, "patch": public}
        if happened:
            update["happened"] = happened
        answer = commit.answer
        by_language: dict[str, bytes] = {}
        for session, player in self.sessions.items():
            own = private.get(player) if player else None
            asked = player and answer and _sent_command(session, answer, table)
            if own or asked:
                mine: Update = {**update, "patch": public | (own or {})}
                for notice in _personal(mine, answer if asked else None):
                    session.send(encoder(session.language)(notice))
            elif public or happened:
                language = session.language
                if language not in by_language:
                    by_language[language] = encoder(language)(update)
                session.send(by_language[language])

    def send_all(self, data: bytes, *, but: Session | None = None, soon: bool = False) -> None:
        for session in self.sessions:
            if session is not but:
                session.send(data, soon)

    def _dismiss_unseated(self, table: Table) -> None:
        for session, player in list(self.sessions.items()):
            name = table.seat_of(player) if player else None
            if not table.code or table.closed:
                session.dismiss(CALLED_OFF if table.at_stake else Phrase("table-closed"))
            elif session.player in table.removed:
                session.dismiss(Phrase("table-removed"))
            elif player and (name is None or table.seats[name].left):
                lost = table.at_stake and name is not None
                session.dismiss(FORFEITED if lost else Phrase("table-left"))


def _ack(viewer: _Viewer, answer: Answered | None) -> int:
    """The number of the command that is answered, if this viewer sent it, or else 0."""
    if answer and viewer.seat == answer.seat and viewer.instance == answer.command_id.instance:
        return answer.command_id.n
    return 0


def _in_full(terse: bytes) -> bytes:
    return encode_notice(decode_notice(terse))


def _sent_command(session: Session, answer: Answered, table: Table) -> bool:
    """Whether this session sent the command."""
    is_instance = session.instance == answer.command_id.instance
    return is_instance and session.player == table.seats[answer.seat].player


def _personal(update: Update, answer: Answered | None) -> list[Notice]:
    changed: list[Notice] = [update] if update["patch"] or "happened" in update else []
    if answer is None:
        return changed
    if answer.refusal:
        code, reason = answer.refusal
        return [*changed, Refused(type="refused", n=answer.command_id.n, code=code, reason=reason)]
    update["ack"] = answer.command_id.n
    return changed or [Ok(type="ok", n=answer.command_id.n)]
