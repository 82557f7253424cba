"""A finished round as a spectator saw it, rebuilt from the log.

It can be shown from one seat. That adds no card, except that the person who sat there has the fan
of their waste, as they did in play. Nobody has the preview of the next turn.
"""

from typing import Final, cast

from demon_protocol.codec import pack
from demon_protocol.patches import difference
from demon_protocol.phrase import Phrase
from demon_protocol.refusal import Refusal
from demon_protocol.results import Frame, Replay
from demon_protocol.views import View
from demon_server.table.apply import apply
from demon_server.table.events import Commit, Played, Resumed
from demon_server.table.state import Table
from demon_server.table.view.updates import ViewTracker
from demon_server.table.view.views import Names, Private, private_view

#: A replay is one message, which must fit in what a socket may have unsent. This is some 20,000
#: plays: a quarter of an hour of twelve quick players.
MAX_REPLAY_BYTES: Final = 3 * 1024 * 1024


class Replayer:
    """Builds a replay. Start it from before the deal, and feed it commits until `finished`."""

    def __init__(
        self,
        table: Table,
        round_id: int,
        names: Names,
        seat: str | None = None,
        viewer: str | None = None,
    ) -> None:
        self._seat, self._viewer = seat, viewer
        self._private = Private()
        self.finished: Replay | None = None
        self._round_id = round_id
        self._names = names
        self._table = table
        self._bytes = 0
        self._paused = False
        self._skipped_ms = 0
        self._recording: tuple[ViewTracker, Replay] | None = None

    @property
    def so_far(self) -> Replay | None:
        """Of a round that has been dealt, whether or not it has ended."""
        return self._recording[1] if self._recording else self.finished

    def feed(self, commit: Commit) -> None:
        table = self._table
        commit = self._without_pauses(commit)
        apply(table, commit)
        if self._recording:
            tracker, replay = self._recording
            patch, happened, _ = tracker.advance(table, self._names, commit)
            if self._seat and self._may_change_hand(commit, self._seat):
                earlier, self._private = self._private, self._from_seat(self._seat)
                patch = patch | difference(earlier, self._private)
            if patch or happened:
                replay["frames"].append(Frame(at=commit.at, patch=patch, happened=happened))
                self._bytes += len(pack(replay["frames"][-1]))
                if self._bytes > MAX_REPLAY_BYTES:
                    raise Refusal("too_large", Phrase("record-replay-too-long"))
            if table.between_rounds:
                self.finished, self._recording = replay, None
        elif not self.finished and table.round and table.round.id == self._round_id:
            tracker = ViewTracker(table, self._names)
            if self._seat:
                if self._seat not in table.dealt.figures:
                    raise Refusal("not_seated", Phrase("record-replay-no-seat"))
                self._private = self._from_seat(self._seat)
            view = cast(View, tracker.view(table, None) | self._private)
            self._recording = tracker, Replay(view=view, frames=[])

    def _may_change_hand(self, commit: Commit, name: str) -> bool:
        seats = self._table.seats
        return name in seats and any(
            not isinstance(event, Played) or seats[event.seat].team == seats[name].team
            for event in commit.visible
        )

    def _from_seat(self, name: str) -> Private:
        private, seat = private_view(self._table, name), self._table.seats[name]
        is_own = seat.player is not None and seat.player == self._viewer
        if not is_own:
            del private["you"]
        if hand := private.get("hand"):
            hand.pop("next", None)
            if not (is_own and seat.present):
                hand["waste"] = hand["waste"][-1:]
        return private

    def _without_pauses(self, commit: Commit) -> Commit:
        """Leaves out each pause and the countdown after it, as the round's duration does."""
        if not self._recording:
            return commit
        table = self._table
        self._paused = table.phase == "paused" or (self._paused and table.phase == "countdown")
        if self._paused:
            self._skipped_ms = commit.at - max(table.now, table.dealt.starts_at)
        at = commit.at - self._skipped_ms
        return Commit(at, [Resumed(at) if type(e) is Resumed else e for e in commit.events])
