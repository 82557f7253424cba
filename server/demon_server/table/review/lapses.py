"""What a review finds: how much each lapse cost, and the words for it."""

from collections import Counter
from typing import Final, NamedTuple

from demon_protocol.cards import card_name
from demon_protocol.reviewing import MissedMove, Moment, MomentKind, TimeSpent
from demon_server.rules.moves import pile_name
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

_WAITED: Final[dict[MomentKind, str]] = {
    "reserve_up": "The {card} on your reserve could have gone up for {time}",
    "reserve_down": "The {card} on your reserve could have gone onto {onto} for {time}",
    "gap": "You left {onto} empty for {time}, with the {card} waiting on your reserve",
    "merge": "For {time}, moving the {card} onto {onto} would have made a gap for your reserve",
    "card_up": "The {card} in {source} could have gone up for {time}",
}
_ADVICE: Final[dict[MomentKind, str]] = {
    "reserve_up": "Keep in mind which card your reserve needs, and watch the middle for that one.",
    "reserve_down": "Whenever your reserve or a column changes, try the reserve on each column.",
    "gap": "Fill a gap from your reserve at once, before you turn again.",
    "merge": "Look for a column that fits on another, since each gap takes a reserve card.",
    "card_up": "When a card lands in the middle, glance along the ends of your columns.",
    "turned_past": "Check each card that you turn up against the middle before you turn again.",
    "beaten": "When a pile is one card short of yours, have your finger ready on that card.",
    "late_call": "Call as soon as your reserve is empty and you have nothing left to send up.",
    "early_call": "Before you call, send up what you can and look at the totals.",
}


class Lapse(NamedTuple):
    kind: MomentKind
    from_ms: int
    until_ms: int
    points: float
    text: str
    chance: Chance | None = None

    def overlaps(self, other: "Lapse") -> bool:
        """One blank spell, or one card missed again and again, is one lesson."""
        if self.chance and other.chance and self.chance.card == other.chance.card:
            return True
        return self.from_ms < other.until_ms and other.from_ms < self.until_ms


def seconds(time_ms: int) -> str:
    return f"{time_ms / 1000:.0f} seconds"


def waited_text(chance: Chance, time_ms: int, pack: int, ending: str) -> str:
    words = _WAITED[chance.kind].format(
        card=card_name(chance.card, pack),
        source=pile_name(chance.source),
        onto=pile_name(chance.target),
        time=seconds(time_ms),
    )
    return f"{words}{ending}."


def costliest(lapses: list[Lapse]) -> list[Moment]:
    chosen: list[Lapse] = []
    for lapse in sorted(lapses, key=lambda each: -each.points):
        if len(chosen) < MOST_MOMENTS and not any(map(lapse.overlaps, chosen)):
            chosen.append(lapse)
    return [*map(_moment, chosen)]


def advice(lapses: list[Lapse], time: TimeSpent, founded: int) -> str:
    """One sentence, on the kind of lapse that cost most, or else on where the time went."""
    playing_ms = time["reacting_ms"] + time["turning_ms"] + time["moving_ms"]
    if time["away_ms"] > playing_ms + time["thinking_ms"]:
        return "You were away for most of this round, so there is little to judge."
    points: Counter[MomentKind] = Counter()
    for lapse in lapses:
        points[lapse.kind] += lapse.points  # type: ignore[assignment]
    for kind, total in points.most_common(1):
        if total >= _HABIT_POINTS:
            return _ADVICE[kind]
    if not founded:
        return "You played no card to the middle, so there is little to judge."
    if time["thinking_ms"] > playing_ms / 2:
        return "You miss little, so trust your first look and keep the stock turning."
    return "You miss little and seldom pause, so try quicker rivals."


def _moment(lapse: Lapse) -> Moment:
    moment = Moment(kind=lapse.kind, at_ms=lapse.from_ms, text=lapse.text)
    if chance := lapse.chance:
        moment["move"] = MissedMove(card=chance.card, source=chance.source, target=chance.target)
    return moment
