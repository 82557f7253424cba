"""This node's viewers of one table, and the messages that each of them gets."""

from typing import Protocol

from demon_protocol.codec import encode_notice, pack
from demon_protocol.notices import Notice, Ok, Refused, Snapshot, Update
from demon_protocol.terse import expand
from demon_protocol.views import View
from demon_server.table import receipts
from demon_server.table.events import Answered, Commit
from demon_server.table.seating import CALLED_OFF, FORFEITED
from demon_server.table.state import Table
from demon_server.table.updates import Outlook
from demon_server.table.views import Names


class Send(Protocol):
    def __call__(self, data: bytes, soon: bool = False) -> None:
        """With `soon`, it may wait a moment for another. Messages always keep their order."""


class Viewer(Protocol):
    player: str
    instance: str
    #: Whether it reads plays in their terse form.
    terse: bool
    send: Send

    def dismiss(self, reason: str) -> None:
        """Takes the viewer away from the table."""

    def reconnect(self) -> None:
        """Closes the connection, in the hope of a node that can serve the table."""


class Audience:
    def __init__(self) -> None:
        #: Each viewer's player id if they came for their seat, or `None` if they watch.
        self.viewers: dict[Viewer, str | None] = {}
        self._outlook = Outlook(Table(), {})

    @property
    def public_view(self) -> View:
        return self._outlook.public

    @property
    def players(self) -> set[str]:
        return {player for player in self.viewers.values() if player}

    @property
    def spectators(self) -> int:
        return sum(player is None for player in self.viewers.values())

    def admit(self, viewer: Viewer, player: str | None, table: Table, now: int) -> None:
        self.viewers[viewer] = player
        name = table.seat_of(player) if player else None
        ack = receipts.highest(table.seats[name], viewer.instance) if name else 0
        view = self._outlook.view(table, player)
        snapshot = Snapshot(type="snapshot", seq=table.commits, now=now, ack=ack, view=view)
        viewer.send(encode_notice(snapshot))

    def remove(self, viewer: Viewer) -> None:
        player = self.viewers.pop(viewer, None)
        if player and player not in self.viewers.values():
            self._outlook.forget(player)

    def reset(self, table: Table, names: Names, now: int) -> None:
        """Starts everyone afresh, on a table that was loaded from the store."""
        self._outlook = Outlook(table, names)
        self._dismiss_unseated(table)
        self.send_snapshots(table, now)

    def send_snapshots(self, table: Table, now: int) -> None:
        for viewer, player in self.viewers.items():
            self.admit(viewer, player, table, now)

    def show(self, table: Table, names: Names, commit: Commit) -> None:
        """Tells everyone what a commit has changed for them, and answers its command."""
        if (play := self._outlook.play(table, commit)) is None:
            self._show_changes(table, names, commit)
            return
        answer, terse, plain = commit.answer, None, None
        # Nobody can act on a move within a rival's layout, so it need not hurry.
        soon = not play.founds
        for viewer, player in self.viewers.items():
            if player in play.holders:
                own = play.for_holder(
                    answer.ticket.n if answer and _asked(viewer, answer, table) else 0
                )
                viewer.send(pack(own if viewer.terse else expand(own)))
            elif viewer.terse:
                viewer.send(terse := terse or pack(play.public), soon)
            else:
                viewer.send(plain := plain or pack(expand(play.public)), soon)

    def _show_changes(self, table: Table, names: Names, commit: Commit) -> None:
        public, happened, private = self._outlook.compare(table, names, commit)
        if commit.unseats:
            self._dismiss_unseated(table)
        update: Update = {"type": "update", "seq": table.commits, "patch": public}
        if happened:
            update["happened"] = happened
        answer, shared = commit.answer, None
        for viewer, player in self.viewers.items():
            own = private.get(player) if player else None
            asked = player and answer and _asked(viewer, answer, table)
            if own or asked:
                mine: Update = {**update, "patch": public | (own or {})}
                for notice in _personal(mine, answer if asked else None):
                    viewer.send(encode_notice(notice))
            elif public or happened:
                viewer.send(shared := shared or encode_notice(update))

    def tell(self, data: bytes, *, but: Viewer | None = None, soon: bool = False) -> None:
        for viewer in self.viewers:
            if viewer is not but:
                viewer.send(data, soon)

    def _dismiss_unseated(self, table: Table) -> None:
        for viewer, player in list(self.viewers.items()):
            name = table.seat_of(player) if player else None
            if not table.code or table.closed:
                viewer.dismiss(CALLED_OFF if table.at_stake else "This table has closed.")
            elif viewer.player in table.removed:
                viewer.dismiss("The host has removed you from this table.")
            elif player and (name is None or table.seats[name].left):
                lost = table.at_stake and name is not None
                viewer.dismiss(FORFEITED if lost else "You have left this table.")


def _asked(viewer: Viewer, answer: Answered, table: Table) -> bool:
    """Whether it was this viewer's command."""
    is_instance = viewer.instance == answer.ticket.instance
    return is_instance and viewer.player == table.seats[answer.seat].player


def _personal(update: Update, answer: Answered | None) -> list[Notice]:
    changed: list[Notice] = [update] if update["patch"] or "happened" in update else []
    if answer is None:
        return changed
    if answer.refusal:
        code, reason = answer.refusal
        return [*changed, Refused(type="refused", n=answer.ticket.n, code=code, reason=reason)]
    update["ack"] = answer.ticket.n
    return changed or [Ok(type="ok", n=answer.ticket.n)]
