"""When a bot whose reserve is empty calls."""

from typing import Final

from demon_protocol.cards import FOUNDATION, RESERVE, SUITS
from demon_protocol.offers import Possible
from demon_protocol.views import View
from demon_server.bots.levels import Level
from demon_server.bots.view import Sight

#: A bot that has put off its call makes it after this long without progress. With the longest
#: pause that it may then be in, that is still sooner than the stuck rule can end a round.
CALL_PATIENCE_MS: Final = 6000


def calls(sight: Sight, level: Level, instead: Possible | None) -> bool:
    """`instead` is the move that it would otherwise make."""
    if not sight.can_call:
        return False
    if not level.times_call:
        return True
    if instead and instead.target == FOUNDATION:
        return False
    return sight.fruitless_ms >= CALL_PATIENCE_MS or not _call_loses(sight, level)


def _call_loses(sight: Sight, level: Level) -> bool:
    """Whether it loses the match, or, for a bot that plans, fails to win a round between two."""
    view, own = sight.view(), sight.team
    rules, scores = view["table"]["rules"], _scores_on_calling(view, own)
    totals = {
        seat["team"]: seat["total"] + seat.get("allowance", 0) + scores.get(seat["team"], 0)
        for seat in view["seats"].values()
    }
    best = max(totals.values())
    if rules["rounds"] == "target":
        last_round = best >= int(rules["target"])
    else:
        last_round = view["round"]["number"] >= int(rules["rounds"])
    if last_round:
        return totals[own] < best
    return level.plans and len(scores) == 2 and scores[own] == min(scores.values())


def _scores_on_calling(view: View, caller: str) -> dict[str, int]:
    rules, scores = view["table"]["rules"], {}
    for team, layout in view["layouts"].items():
        hidden, shown = layout["piles"][RESERVE]
        scores[team] = layout["founded"] - (hidden + len(shown)) * int(rules["penalty"])
    scores[caller] += int(rules["out_bonus"])
    for pile in view["foundations"].values():
        if pile["size"] * len(SUITS) == view["round"]["pack"]:
            scores[pile["team"]] += int(rules["king_bonus"])
    return scores
