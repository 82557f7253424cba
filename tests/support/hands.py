"""Models of quick people and of scripts, playing a refereed match against three bots."""

from dataclasses import dataclass
from random import Random

from demon_protocol import requests as rq
from demon_protocol.offers import possible_moves
from demon_protocol.refusal import Refusal
from demon_server.bots.levels import LEVELS
from demon_server.bots.player import act
from demon_server.table import events as ev
from demon_server.table.view.bot_view import bot_view
from tests.support.room import Room

#: The best level that, like the people modelled, has no memory.
BEST = 5


@dataclass(frozen=True)
class Model:
    #: The time after a turn and after a move, and the time to notice a card.
    turn_ms: int
    move_ms: int
    notice_ms: int
    #: The share of its piles that a second hand is tapping in case they fit, and how often.
    tapped: float = 0
    tap_ms: int = 100
    #: The chance at each play that nothing gets through for up to 10 s, while it turns on.
    stalls: float = 0


MODELS = {
    "quick person": Model(100, 300, 250),
    "quick person who taps ahead": Model(100, 300, 250, tapped=1 / 3),
    "the same, with stalls and outages": Model(100, 300, 250, tapped=1 / 3, stalls=0.01),
    "script at full speed": Model(22, 22, 0),
    "script that pounces on each card": Model(250, 400, 0, tapped=1, tap_ms=50),
    "script that waits 110 ms before each play": Model(110, 110, 110),
}


@dataclass
class Outcome:
    rounds: int = 0
    too_fast: int = 0
    marks: int = 0
    #: The round in which the seat was taken for a script.
    flagged_in: int | None = None


def play(model, seed, most_rounds=20):
    room, outcome = Room("nerts", "ann", bots=[BEST] * 3, seed=seed), Outcome()
    room.commit([ev.Refereed()])
    hands = _Hands(room, model, outcome, Random(seed))
    while room.table.phase != "finished" and outcome.rounds < most_rounds:
        room.start()
        outcome.rounds += 1
        while room.table.phase == "playing":
            hands.act()
        if hands.seat.scripted:
            outcome.flagged_in = outcome.rounds
            break
    return outcome


class _Hands:
    def __init__(self, room, model, outcome, rng):
        self.room, self.model, self.outcome, self.rng = room, model, outcome, rng
        self.seat, self.tapping = room.table.seats["1"], []

    def act(self):
        room, model, round_ = self.room, self.model, self.room.table.dealt
        if self.rng.random() < model.stalls:
            return self.stall()
        fruitless_ms = room.now - round_.progress_at.get("1", round_.starts_at)
        seen_at = room.now + LEVELS[BEST].reaction_ms - model.notice_ms
        chosen, _ = act(bot_view(room.table, "1"), BEST, seen_at, fruitless_ms, self.rng, {})
        if chosen:
            self.send(chosen)
        pause_ms = model.move_ms if isinstance(chosen, rq.Move) else model.turn_ms
        if isinstance(chosen, rq.Move):
            piles = [pile for pile in round_.layouts["1"] if pile != "s"]
            self.tapping = self.rng.sample(piles, round(len(piles) * model.tapped))
        if not self.tapping:
            return room.wait(pause_ms)
        for _ in range(pause_ms // model.tap_ms):
            room.wait(model.tap_ms)
            self.tap()
        return None

    def tap(self):
        """A tap sends a play only if the card fits, as in the page."""
        view = self.room.views["ann"]
        for move in possible_moves(view) if self.room.table.phase == "playing" else ():
            if move.source in self.tapping and move.target == "f":
                return self.send(rq.Move(round=view["round"]["id"], **move._asdict()))
        return None

    def stall(self):
        """Either the connection or the server stops, and then every turn arrives at once."""
        room, stall_ms = self.room, self.rng.randrange(10_000)
        if self.rng.random() < 0.5:
            room.wait(stall_ms)
        else:
            room.commit([ev.ClockSet(room.table.behind_ms + stall_ms)])
        for _ in range(stall_ms // self.model.turn_ms):
            self.send(rq.Turn(round=room.table.dealt.id))

    def send(self, command):
        try:
            self.room.send("ann", command)
        except Refusal as refusal:
            self.outcome.too_fast += refusal.code == "too_fast"
        self.outcome.marks = max(self.outcome.marks, self.seat.marks)
