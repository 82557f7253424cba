"""What a review finds: how much each lapse cost, and the words for it."""

from collections import Counter
from typing import Final, Literal, NamedTuple, TypeAlias

from demon_protocol.card_phrases import card_phrase
from demon_protocol.cards import WASTE
from demon_protocol.phrase import Phrase
from demon_protocol.reviewing import MissedMove, Moment, MomentKind, TimeSpent
from demon_server.table.review.chances import Chance

#: More than this is a list, and nobody learns from a list.
MOST_MOMENTS: Final = 5
#: Roughly the points that a second's delay costs. It only puts lapses in order.
POINTS_A_SECOND: Final[dict[MomentKind, float]] = {
    "reserve_up": 0.4,
    "gap": 0.3,
    "reserve_down": 0.3,
    "merge": 0.2,
    "card_up": 0.05,
}
#: Lapses of one kind that cost fewer points than this are not yet a habit.
_HABIT_POINTS: Final = 1.0

#: How a chance ended: a rival took its pile, the round ended, or else it may come again.
Until: TypeAlias = Literal["taken", "ended", "other"]

_ADVICE: Final[dict[MomentKind, Phrase]] = {
    "reserve_up": Phrase("review-advice-reserve-up"),
    "reserve_down": Phrase("review-advice-reserve-down"),
    "gap": Phrase("review-advice-gap"),
    "merge": Phrase("review-advice-merge"),
    "card_up": Phrase("review-advice-card-up"),
    "turned_past": Phrase("review-advice-turned-past"),
    "beaten": Phrase("review-advice-beaten"),
    "late_call": Phrase("review-advice-late-call"),
    "early_call": Phrase("review-advice-early-call"),
}


class Lapse(NamedTuple):
    kind: MomentKind
    from_ms: int
    until_ms: int
    points: float
    text: Phrase
    chance: Chance | None = None

    def overlaps(self, other: "Lapse") -> bool:
        """One blank spell, or one card missed again and again, is one lesson."""
        if self.chance and other.chance and self.chance.card == other.chance.card:
            return True
        return self.from_ms < other.until_ms and other.from_ms < self.until_ms


def waited_text(chance: Chance, time_ms: int, pack: int, until: Until) -> Phrase:
    card, seconds = card_phrase(chance.card, pack), round(time_ms / 1000)
    if chance.kind == "reserve_up":
        return Phrase("review-reserve-up", card=card, seconds=seconds, until=until)
    if chance.source == WASTE:
        return Phrase("review-waste-up", card=card, seconds=seconds, until=until)
    column = (chance.source if chance.founds else chance.target)[1:]
    if chance.founds:
        return Phrase("review-column-up", card=card, column=column, seconds=seconds, until=until)
    if chance.kind == "gap":
        return Phrase("review-gap", card=card, column=column, seconds=seconds, until=until)
    if chance.kind == "merge":
        return Phrase("review-merge", card=card, column=column, seconds=seconds, until=until)
    return Phrase("review-reserve-down", card=card, column=column, seconds=seconds, until=until)


def costliest(lapses: list[Lapse]) -> list[Moment]:
    chosen: list[Lapse] = []
    for lapse in sorted(lapses, key=lambda each: -each.points):
        if len(chosen) < MOST_MOMENTS and not any(map(lapse.overlaps, chosen)):
            chosen.append(lapse)
    return [*map(_moment, chosen)]


def advice(lapses: list[Lapse], time: TimeSpent, founded: int) -> Phrase:
    """One sentence, on the kind of lapse that cost most, or else on where the time went."""
    playing_ms = time["reacting_ms"] + time["turning_ms"] + time["moving_ms"]
    if time["away_ms"] > playing_ms + time["thinking_ms"]:
        return Phrase("review-advice-away")
    points: Counter[MomentKind] = Counter()
    for lapse in lapses:
        points[lapse.kind] += lapse.points  # type: ignore[assignment]
    for kind, total in points.most_common(1):
        if total >= _HABIT_POINTS:
            return _ADVICE[kind]
    if not founded:
        return Phrase("review-advice-no-cards")
    if time["thinking_ms"] > playing_ms / 2:
        return Phrase("review-advice-hesitant")
    return Phrase("review-advice-none")


def _moment(lapse: Lapse) -> Moment:
    moment = Moment(kind=lapse.kind, at_ms=lapse.from_ms, text=lapse.text)
    if chance := lapse.chance:
        moment["move"] = MissedMove(card=chance.card, source=chance.source, target=chance.target)
    return moment
