"""A bot's sight at a live table, made from the views that its client is sent."""

from collections.abc import Callable
from copy import deepcopy
from functools import partial
from random import Random
from typing import cast

from demon_protocol.cards import RESERVE, STOCK, WASTE
from demon_protocol.views import LayoutView, Pile, View
from demon_server.bots.memory import Memory, StockWatcher
from demon_server.bots.view import BotView, Sight


def bot_view_of(view: View, memory: Memory | None = None) -> BotView:
    """What a bot takes from a player's view. A test holds it equal to the table's own."""
    hand, rules, foundations = view["hand"], view["table"]["rules"], view["foundations"].values()
    rivals = [layout for team, layout in view["layouts"].items() if team != hand["team"]]
    public = {key: part for key, part in view.items() if key not in ("you", "hand")}
    return BotView(
        round_id=view["round"]["id"],
        shifts=view["round"]["shifts"],
        build=str(rules["build"]),
        column_moves=str(rules["moves"]),
        draw=int(rules["draw"]),
        team=hand["team"],
        piles=_piles(_own_layout(view)),
        waste=tuple(hand["waste"]),
        offers=hand["offers"],
        can_turn=hand["can_turn"],
        can_call=hand["can_call"],
        tops=[pile["top"] for pile in foundations],
        landed_at=[pile["at"] for pile in foundations],
        memory=lambda: memory or StockWatcher(view).memory(),
        rival_reserve_tops=lambda: [card for one in rivals for card in one["piles"][RESERVE][1]],
        rival_piles=lambda: [_piles(one) for one in rivals],
        public_view=lambda: cast(View, deepcopy(public)),
    )


class RoundMemory:
    """What a sight has beyond one view. It must be shown every view of one round."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._stock = StockWatcher(view)
        self._progress_at = 0
        self._touched_at: dict[str, int] = {}

    @property
    def round_id(self) -> int:
        return self._view["round"]["id"]

    def see(self, view: View, now: int) -> None:
        before, after = _own_layout(self._view), _own_layout(view)
        self._view = view
        self._stock.see(view)
        if _unplayed(after) < _unplayed(before) or after["founded"] > before["founded"]:
            self._progress_at = now
        if sum(seat["team"] == view["hand"]["team"] for seat in view["seats"].values()) > 1:
            for name, pile in after["piles"].items():
                if pile != before["piles"][name]:
                    self._touched_at[name] = now

    def look(self, now: int, pace_ms: int, reaction_ms: int, rng: Random) -> Callable[[], Sight]:
        """Makes sights of this moment, however the table changes afterwards."""
        seen, touched_at = bot_view_of(self._view, self._stock.memory()), dict(self._touched_at)
        fruitless_ms = max(0, now - max(self._progress_at, self._view["round"]["starts_at"]))
        return partial(Sight, seen, now, pace_ms, reaction_ms, fruitless_ms, touched_at, rng)


def _piles(layout: LayoutView) -> dict[str, Pile]:
    # A pile that came over the wire is a list, which compiled code would not take for a tuple.
    return {name: (hidden, [*shown]) for name, (hidden, shown) in layout["piles"].items()}


def _own_layout(view: View) -> LayoutView:
    return view["layouts"][view["hand"]["team"]]


def _unplayed(layout: LayoutView) -> int:
    piles = [layout["piles"][name] for name in (RESERVE, STOCK, WASTE)]
    return sum(hidden + len(shown) for hidden, shown in piles)
