"""Follows one seat through a round: the chances that it had, and what became of each."""

from dataclasses import dataclass
from statistics import median
from typing import Final

from demon_protocol.card_phrases import card_phrase
from demon_protocol.cards import EMPTY, RESERVE, STOCK, WASTE, Card, is_foundation
from demon_protocol.phrase import Phrase
from demon_protocol.reviewing import MomentKind, RoundReview, TimeSpent
from demon_server.rules.catalogue import CATALOGUE
from demon_server.rules.position import Piles
from demon_server.rules.progress import is_progress
from demon_server.table import events as ev
from demon_server.table.review import lapses
from demon_server.table.review.calling import call_loses_match, lead_after_call
from demon_server.table.review.chances import Chance, Prospects
from demon_server.table.review.lapses import Lapse
from demon_server.table.review.middle import Middle
from demon_server.table.state import Table

#: A play that waits this long, not counting the time for other good plays, has been overlooked.
LAPSE_MS: Final = 3000
#: What one move or turn takes at an ordinary pace. Any more is spent thinking.
PLAY_MS: Final = 1000
#: Nobody is blamed for missing a card that had been in the middle for less than this.
NOTICE_MS: Final = 500
#: Someone who has found nothing for this long may as well call, even if that loses the match.
_STUCK_MS: Final = 5000


@dataclass(slots=True)
class _Wait:
    chance: Chance
    since_ms: int
    #: The seat's time on good plays when the wait began.
    busy_ms: int
    #: A rival's card gave the chance.
    is_reaction: bool = False


class SeatReviewer:
    def __init__(self, table: Table, name: str, middle: Middle) -> None:
        seat = table.seats[name]
        self.name, self.player, self.team = name, seat.player, seat.team
        self.lapses: list[Lapse] = []
        self._table, self._round, self._middle = table, table.dealt, middle
        self._game, self._number = table.dealt.game, len(table.sheet) + 1
        self._piles: Piles = {}
        self._prospects = Prospects(self._round.position(self.team))
        self._waits: dict[tuple[MomentKind, Card], _Wait] = {}
        #: Cards that could go up, but may fairly be held back from a rival's reserve.
        self._held: list[Chance] = []
        #: By card: the wait that a rival's card of the same name has ended, and when.
        self._taken: dict[Card, tuple[_Wait, int]] = {}
        #: Since when a call has been right: the time, `_busy_ms`, and the lead that it would keep.
        self._could_call: tuple[int, int, int] | None = None
        self._here = False
        self._acted_ms = self._progress_ms = self._busy_ms = 0
        self._reactions_ms: list[int] = []
        self._time = TimeSpent(reacting_ms=0, turning_ms=0, moving_ms=0, thinking_ms=0, away_ms=0)

    def check_presence(self, now_ms: int) -> None:
        """Nothing is held against a player whose connection was lost, even just before that."""
        seat = self._table.seats.get(self.name)
        is_theirs = seat is not None and seat.player == self.player
        here = bool(seat and is_theirs and (seat.present or not self.player))
        if here != self._here:
            self._time["away_ms"] += now_ms - self._acted_ms
            self._here, self._acted_ms, self._could_call = here, now_ms, None
            self._waits, self._held = {}, []

    def played(self, event: ev.Played, now_ms: int) -> None:
        """Takes the seat's own play, before `look` sees what that has changed."""
        if not self._here:
            return
        step, spent_ms = event.steps[0], now_ms - self._acted_ms
        # Its rank leaves out the connection's delay, and any time for which it was held.
        sent_ms = now_ms - (self._table.now - event.rank_at)
        acting_ms = min(spent_ms, PLAY_MS)
        wait = self._waits.get(("reserve_up" if step.source == RESERVE else "card_up", step.card))
        if STOCK in (step.source, step.target):
            self._time["turning_ms"] += acting_ms
            self._turned(sent_ms, now_ms)
        elif wait and wait.is_reaction and is_foundation(step.target):
            self._reactions_ms.append(max(0, sent_ms - wait.since_ms))
            acting_ms = min(spent_ms, now_ms - wait.since_ms)
            self._time["reacting_ms"] += acting_ms
        else:
            self._time["moving_ms"] += acting_ms
        self._time["thinking_ms"] += spent_ms - acting_ms
        if STOCK not in (step.source, step.target):
            self._busy_ms += min(spent_ms, PLAY_MS)
        if is_progress(event.steps):
            self._progress_ms = now_ms
        self._acted_ms = now_ms

    def look(self, now_ms: int, rival_founded: Card | None = None) -> None:
        """Brings the waits up to date with the cards, after a commit that may have changed them."""
        if not self._here:
            return
        if (piles := self._round.layouts[self.team]) is not self._piles:
            self._piles, self._prospects = piles, Prospects(self._round.position(self.team))
        for chance in self._held:
            if chance.card == rival_founded:
                self._taken[chance.card] = _Wait(chance, now_ms - 1, self._busy_ms), now_ms
        chances, self._held = {}, []
        for chance in self._prospects.chances(self._middle.tops):
            if chance.kind == "card_up" and self._middle.feeds_rival(chance.card, self.team):
                self._held.append(chance)
            else:
                chances[chance.key] = chance
        for key in [key for key in self._waits if key not in chances]:
            wait = self._waits.pop(key)
            taken = wait.chance.founds and wait.chance.card == rival_founded
            if taken:
                self._taken[wait.chance.card] = wait, now_ms
            self._end_wait(wait, now_ms, "taken" if taken else "other")
        for key, chance in chances.items():
            if key not in self._waits:
                is_reaction = chance.founds and chance.onto == rival_founded
                self._waits[key] = _Wait(chance, now_ms, self._busy_ms, is_reaction)
        if piles[RESERVE] or self._game.ends != "call":
            return
        if call_loses_match(self._table, self.team):
            self._could_call = None
        elif not self._could_call:
            lead = lead_after_call(self._table, self.team, self.team)
            self._could_call = now_ms, self._busy_ms, lead

    def lost(self, event: ev.Lost, rival: str, now_ms: int) -> None:
        wait, taken_ms = self._taken.pop(event.card, (None, now_ms))
        if now_ms - taken_ms > LAPSE_MS:
            wait = None
        chance = wait.chance if wait else None
        points = self._worth(chance) if chance else 1
        card = card_phrase(event.card, self._game.pack)
        text = Phrase("review-beaten", rival=rival, card=card, margin=event.margin_ms or 0)
        from_ms = wait.since_ms if wait else now_ms
        self.lapses.append(Lapse("beaten", from_ms, now_ms, points, text, chance))

    def called(self, now_ms: int) -> None:
        """Takes the seat's own call, if it was made by hand."""
        if not self._here:
            return
        chances = [*(wait.chance for wait in self._waits.values()), *self._held]
        left = [each for each in chances if each.founds and self._had_time(each, now_ms)]
        at_ms = max(self._acted_ms, now_ms - NOTICE_MS)
        if call_loses_match(self._table, self.team) and now_ms - self._progress_ms < _STUCK_MS:
            text = Phrase("review-losing-call")
            self.lapses.append(Lapse("early_call", at_ms, now_ms, 10, text))
        elif left:
            names = [card_phrase(chance.card, self._game.pack) for chance in left]
            cards = [Phrase("review-listed-card", card=name) for name in names]
            text = Phrase("review-early-call", cards=cards, count=len(cards))
            self.lapses.append(Lapse("early_call", at_ms, now_ms, len(left), text, left[0]))
            self._waits.clear()

    def end(self, now_ms: int) -> None:
        """The cards have stopped, since someone has gone out or the round is over."""
        for wait in self._waits.values():
            self._end_wait(wait, now_ms, "ended")
        if self._could_call and self._table.round:
            since_ms, busy_ms, lead = self._could_call
            out = self._round.out
            lost = lead - lead_after_call(self._table, self.team, out.team if out else None)
            if lost > 0 and self._idle_ms(since_ms, busy_ms, now_ms) >= LAPSE_MS:
                seconds = round((now_ms - since_ms) / 1000)
                text = Phrase("review-late-call", seconds=seconds, points=lost)
                self.lapses.append(Lapse("late_call", since_ms, now_ms, lost, text))
        self._time["thinking_ms" if self._here else "away_ms"] += now_ms - self._acted_ms

    def review(self) -> RoundReview:
        founded = self._round.figures[self.name]["founded"]
        review = RoundReview(
            title=CATALOGUE[self._game.name].title,
            number=self._number,
            pack=self._game.pack,
            seat=self.name,
            founded=founded,
            missed=sum(lapse.kind != "beaten" for lapse in self.lapses),
            time=self._time,
            moments=lapses.costliest(self.lapses),
            advice=lapses.advice(self.lapses, self._time, founded),
        )
        if self._reactions_ms:
            review["reaction_ms"] = round(median(self._reactions_ms))
        return review

    def _turned(self, sent_ms: int, now_ms: int) -> None:
        for key, wait in self._waits.items():
            chance = wait.chance
            if chance.source == WASTE and self._had_time(chance, sent_ms):
                text = Phrase("review-turned-past", card=card_phrase(chance.card, self._game.pack))
                self.lapses.append(Lapse("turned_past", wait.since_ms, now_ms, 1, text, chance))
                del self._waits[key]
                return

    def _had_time(self, chance: Chance, by_ms: int) -> bool:
        return chance.onto == EMPTY or by_ms - self._middle.tops[chance.onto] >= NOTICE_MS

    def _end_wait(self, wait: _Wait, now_ms: int, until: lapses.Until) -> None:
        chance, idle_ms = wait.chance, self._idle_ms(wait.since_ms, wait.busy_ms, now_ms)
        if idle_ms >= LAPSE_MS:
            points = lapses.POINTS_A_SECOND[chance.kind] * idle_ms / 1000
            points += 0 if until == "other" else self._worth(chance)
            text = lapses.waited_text(chance, now_ms - wait.since_ms, self._game.pack, until)
            self.lapses.append(Lapse(chance.kind, wait.since_ms, now_ms, points, text, chance))

    def _idle_ms(self, since_ms: int, busy_ms: int, now_ms: int) -> int:
        return now_ms - since_ms - (self._busy_ms - busy_ms)

    def _worth(self, chance: Chance) -> int:
        return chance.founds + self._game.penalty * (chance.kind != "card_up")
