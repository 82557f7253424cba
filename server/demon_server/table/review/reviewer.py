"""Reviews a finished round from its commits, for any of its seats at once."""

from collections.abc import Container
from typing import Final

from demon_protocol.cards import RESERVE, is_foundation
from demon_protocol.phrase import Phrase
from demon_protocol.refusal import Refusal
from demon_protocol.reviewing import RoundReview
from demon_server.table import events as ev
from demon_server.table.apply import apply
from demon_server.table.race.match import played_ms
from demon_server.table.review.middle import Middle
from demon_server.table.review.seat import SeatReviewer
from demon_server.table.state import Table
from demon_server.table.view.views import Names, shown_name

#: Ten times a usual round of twelve, and about as much as can be replayed.
MAX_REVIEWED_COMMITS: Final = 20_000


class Reviewer:
    """Start it from before the deal, and feed it commits until `finished`."""

    def __init__(
        self, table: Table, round_id: int, names: Names, players: Container[str | None]
    ) -> None:
        """It reviews those of `players` who were dealt in. `None` among them means the bots."""
        #: By seat.
        self.seats: dict[str, SeatReviewer] = {}
        #: By player, or for a bot by its seat.
        self.finished: dict[str, RoundReview] | None = None
        self._table, self._round_id, self._names, self._players = table, round_id, names, players
        self._middle: Middle | None = None
        self._commits = self._now_ms = 0
        self._stopped = False

    def feed(self, commit: ev.Commit) -> None:
        table = self._table
        if self._middle and commit.visible and not self._stopped:
            self._now_ms = max(self._now_ms, played_ms(table, commit.at))
        apply(table, commit)
        if self._middle is None:
            if table.round and table.round.id == self._round_id:
                self._deal()
            return
        self._commits += 1
        if self._commits > MAX_REVIEWED_COMMITS:
            raise Refusal("too_large", Phrase("review-too-long"))
        if table.round and not self._stopped:
            for event in commit.visible:
                self._follow(event, commit, self._middle)
        if table.between_rounds or table.dealt.out:
            self._stop()

    def _deal(self) -> None:
        table = self._table
        self._middle = Middle(table.dealt)
        for name in table.dealt.figures:
            if table.seats[name].player in self._players:
                self.seats[name] = SeatReviewer(table, name, self._middle)

    def _follow(self, event: ev.Event, commit: ev.Commit, middle: Middle) -> None:
        table, now_ms = self._table, self._now_ms
        if isinstance(event, ev.Played):
            self._played(event, middle)
        elif isinstance(event, ev.Lost):
            if seat := self.seats.get(event.seat):
                rival = shown_name(table.seats[event.to_seat].player, event.to_seat, self._names)
                seat.lost(event, rival, now_ms)
        elif isinstance(event, ev.WentOut):
            by_hand = not any(isinstance(each, ev.Played) for each in commit.events)
            for seat in self.seats.values():
                is_caller = commit.answer is None or commit.answer.seat == seat.name
                if by_hand and is_caller and seat.team == event.out.team:
                    seat.called(now_ms)
        elif table.phase == "playing":
            for seat in self.seats.values():
                seat.check_presence(now_ms)
                seat.look(now_ms)

    def _played(self, event: ev.Played, middle: Middle) -> None:
        now_ms, step = self._now_ms, event.steps[0]
        team = self._table.seats[event.seat].team
        if own := self.seats.get(event.seat):
            own.played(event, now_ms)
        if founded := step.card if is_foundation(step.target) else None:
            middle.found(founded, now_ms)
        concerns_rivals = founded or RESERVE in (step.source, event.steps[-1].source)
        for seat in self.seats.values():
            if seat.team == team:
                seat.look(now_ms)
            elif concerns_rivals:
                seat.look(now_ms, founded)

    def _stop(self) -> None:
        """Judging ends with the call, but nothing is given out until the round is over."""
        if not self._stopped:
            self._stopped = True
            for seat in self.seats.values():
                seat.end(self._now_ms)
        if self._table.between_rounds:
            self.finished = {
                seat.player or seat.name: seat.review() for seat in self.seats.values()
            }
