"""A finished round as a spectator saw it, rebuilt from the log."""

from typing import Final

from demon_protocol.codec import pack
from demon_protocol.refusal import Refusal
from demon_protocol.results import Frame, Replay
from demon_server.table.apply import apply
from demon_server.table.events import Commit, Resumed
from demon_server.table.state import Table
from demon_server.table.view.updates import ViewTracker
from demon_server.table.view.views import Names

#: A replay is one message, which must fit in what a socket may have unsent. This is some 20,000
#: plays: a quarter of an hour of twelve quick players.
MAX_REPLAY_BYTES: Final = 3 * 1024 * 1024


class Replayer:
    """Builds a replay. Start it from before the deal, and feed it commits until `finished`."""

    def __init__(self, table: Table, round_id: int, names: Names) -> None:
        self.finished: Replay | None = None
        self._round_id = round_id
        self._names = names
        self._table = table
        self._bytes = 0
        self._paused = False
        self._skipped_ms = 0
        self._recording: tuple[ViewTracker, Replay] | None = None

    def feed(self, commit: Commit) -> None:
        table = self._table
        commit = self._without_pauses(commit)
        apply(table, commit)
        if self._recording:
            tracker, replay = self._recording
            patch, happened, _ = tracker.advance(table, self._names, commit)
            if patch or happened:
                replay["frames"].append(Frame(at=commit.at, patch=patch, happened=happened))
                self._bytes += len(pack(replay["frames"][-1]))
                if self._bytes > MAX_REPLAY_BYTES:
                    raise Refusal("too_large", "That round was too long to be replayed.")
            if table.between_rounds:
                self.finished, self._recording = replay, None
        elif not self.finished and table.round and table.round.id == self._round_id:
            tracker = ViewTracker(table, self._names)
            self._recording = tracker, Replay(view=tracker.view(table, None), frames=[])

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
