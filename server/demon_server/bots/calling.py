"""When a bot whose reserve is empty calls."""

from typing import Final

from demon_protocol.cards import FOUNDATION, RESERVE, SUITS
from demon_protocol.offers import Possible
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
    return sight.fruitless_ms >= CALL_PATIENCE_MS or not _call_loses_match(sight)


def _call_loses_match(sight: Sight) -> bool:
    view, own = sight.view(), sight.team
    rules = view["table"]["rules"]
    totals = {
        seat["team"]: seat["total"] + seat.get("allowance", 0) for seat in view["seats"].values()
    }
    totals[own] += int(rules["out_bonus"])
    for team, layout in view["layouts"].items():
        hidden, shown = layout["piles"][RESERVE]
        totals[team] += layout["founded"] - (hidden + len(shown)) * int(rules["penalty"])
    for pile in view["foundations"].values():
        if pile["size"] * len(SUITS) == view["round"]["pack"]:
            totals[pile["team"]] += int(rules["king_bonus"])
    best = max(totals.values())
    if rules["rounds"] == "target":
        last_round = best >= int(rules["target"])
    else:
        last_round = view["round"]["number"] >= int(rules["rounds"])
    return last_round and totals[own] < best
