"""Rounds in which one quick player is flawless, or has one kind of lapse planted in them."""

import time
from contextlib import suppress
from random import Random

from demon_protocol import requests as rq
from demon_protocol.cards import FOUNDATION, RESERVE, WASTE, is_column
from demon_protocol.refusal import Refusal
from demon_server.bots.player import act
from demon_server.features.progress import figures
from demon_server.features.progress.figures import Played, RoundId, Sums
from demon_server.table import encoding, seating
from demon_server.table import events as ev
from demon_server.table.apply import apply
from demon_server.table.decide import ReceivedCommand, decide
from demon_server.table.review.reviewer import Reviewer
from demon_server.table.state import Table
from demon_server.table.timers import next_timer
from demon_server.table.view.bot_view import bot_view
from tests.support.layouts import game
from tests.support.matches import count, id_of, result
from tests.support.played_matches import store_log

CODE, PLAYER, SEAT = "RVW234", id_of("ann"), "1"
FLAWLESS = 5
STALL_MS = 6000
DELAYS = ("reserve_up", "reserve_down", "gap", "merge", "card_up", "late_call")
KINDS = (*DELAYS, "turned_past", "beaten", "early_call")


class PlantedRound:
    """The player chooses as a bot of `level` does. `planted` says whether the lapse happened."""

    def __init__(self, kind, seed, rivals=(4, 4, 4), rules="nerts", now=0, level=FLAWLESS):
        self.kind, self.rng = kind, Random(seed)
        self.table, self.now, self.log = Table(), now, []
        self.planted, self.card = False, None
        self._numbers = self._planted_ms = 0
        self._commit(seating.open_table(CODE, game(rules), [PLAYER], rivals))
        self._commit(seating.arrive(self.table, PLAYER, "node", now, watch=False))
        self._send(rq.Ready())
        self._wait(4000)
        while not self.table.between_rounds:
            round_ = self.table.dealt
            fruitless_ms = self.now - max(round_.progress_at.get(SEAT, 0), round_.starts_at)
            seen = bot_view(self.table, SEAT)
            play, pause_ms = act(seen, level, self.now, fruitless_ms, self.rng, {})
            if play and (self.planted or not self._plant(play)):
                self._send(play)
            self._wait(pause_ms)

    def reviewer(self):
        return reviewer_of(self.log, [PLAYER])

    def shown_as(self):
        """The kind of moment that shows the lapse. One stall can miss several plays at once."""
        reviewer = self.reviewer()
        moments = reviewer.finished[PLAYER]["moments"]
        for moment in moments:
            card = moment.get("move", {}).get("card")
            if moment["kind"] == self.kind and self.card in (None, card):
                return self.kind
        shown = {(moment["kind"], moment["at_ms"]) for moment in moments}
        for lapse in reviewer.seats[SEAT].lapses:
            spans_it = lapse.from_ms <= self._planted_ms + STALL_MS // 2 <= lapse.until_ms
            if self.kind in DELAYS and spans_it and (lapse.kind, lapse.from_ms) in shown:
                return lapse.kind
        return None

    def _plant(self, play):
        """Returns whether it has done something in place of the play."""
        round_id, kind = self.table.dealt.id, self._kind_of(play)
        founds = isinstance(play, rq.Move) and play.target == FOUNDATION
        if self.kind in DELAYS and kind == self.kind:
            self._stall(play)
        elif self.kind == "turned_past" and founds and play.source == WASTE:
            self._wait(200)
            self.planted, self.card = self._is_legal(play), play.card
            self._send(rq.Turn(round=round_id))
        elif self.kind == "beaten" and founds and play.card[0] != "A" and self._rival_shows(play):
            # The player's card gets there just after the rival's.
            for _ in range(25):
                self._wait(80 * self._is_legal(play))
            self._send(play)
            self.planted = self.table.dealt.figures[SEAT]["contests_lost"] > 0
            self.card = play.card
        elif self.kind == "early_call" and founds and not self._piles[RESERVE]:
            self._wait(200)
            self.planted = self._is_legal(play)
            self._send(rq.Call(round=round_id))
        else:
            return False
        return True

    def _stall(self, play):
        """It is a lapse if the play stays there to be made for most of the time."""
        self.card, lead = getattr(play, "card", None), self._lead()
        self._planted_ms = self.now - self.table.dealt.starts_at
        self._wait(STALL_MS // 2 + 100)
        self.planted = self._is_legal(play)
        self._wait(STALL_MS // 2)
        if self.kind == "late_call":
            self.planted &= self._lead() < lead
        self._send(play)

    def _kind_of(self, play):
        if not isinstance(play, rq.Move):
            return "late_call" if isinstance(play, rq.Call) else None
        if play.target == FOUNDATION:
            return "reserve_up" if play.source == RESERVE else "card_up"
        if play.source == RESERVE:
            return "reserve_down" if self._piles[play.target] else "gap"
        is_whole = is_column(play.source) and self._piles[play.source][0] == play.card
        return "merge" if is_whole and self._piles[RESERVE] else None

    @property
    def _piles(self):
        return self.table.dealt.layouts[SEAT]

    def _lead(self):
        round_ = self.table.dealt
        points = {t: round_.founded(t) - 2 * len(p[RESERVE]) for t, p in round_.layouts.items()}
        return points.pop(SEAT) - max(points.values())

    def _rival_shows(self, play):
        layouts = self.table.dealt.layouts
        return any(
            cards[-1:] == (play.card,)
            for team in layouts.keys() - {SEAT}
            for name, cards in layouts[team].items()
            if name != "s"
        )

    def _decide(self, command):
        numbered = command.model_copy(update={"n": self._numbers + 1})
        received = ReceivedCommand(PLAYER, PLAYER, numbered, self.now)
        return decide(self.table, received, self.now, self.rng)

    def _is_legal(self, play):
        return not self._decide(play)[-1].refusal

    def _send(self, command):
        with suppress(Refusal):
            self._commit(self._decide(command))
            self._numbers += 1

    def _wait(self, ms):
        until = self.now + ms
        while (timer := next_timer(self.table)) and timer.due_at <= until:
            self.now = max(self.now, timer.due_at)
            self._commit(timer.fire(self.now, self.rng))
        self.now = until

    def _commit(self, events):
        commit = ev.Commit(self.now, events)
        self.log.append(encoding.encode_commit(commit))
        apply(self.table, commit)


async def store_planted_round(store, level=FLAWLESS):
    """It is dated today, or a server would drop it as too old."""
    played = PlantedRound("reserve_up", 0, now=int(time.time() * 1000), level=level)
    await store_log(store, CODE, played.log)


async def store_career(store):
    rng = Random(0)
    for n in range(40):
        at_s, founded = 1_790_000_000 + n * 60_000, 10 + n // 4 + rng.randrange(6)
        sums = Sums(at_s, 1, rng.random() < n / 60, founded, 90_000)
        sums = sums._replace(reviewed_ms=90_000, missed=rng.randrange(3) + 6 - n // 8)
        sums = sums._replace(reactions=1, reaction_ms=1900 - 20 * n + rng.randrange(300))
        await figures.add_round(store, PLAYER, Played(RoundId("GXNE22", 0, n), sums, False))
        await count(store, result(ann=rng.randrange(9), bob=3, ended_at=at_s * 1000))


def reviewer_of(log, players, round_id=1):
    reviewer = Reviewer(Table(), round_id, {}, players)
    for data in log:
        reviewer.feed(encoding.decode_commit(data))
        if reviewer.finished is not None:
            break
    return reviewer
