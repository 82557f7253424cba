from itertools import islice
from random import Random

import pytest

from demon_server.arena.sights import bot_view_of
from demon_server.bots.memory import StockWatcher
from demon_server.table.simulation import bot_table, play_round
from demon_server.table.view.bot_view import bot_view
from tests.support.bots import seat_view
from tests.support.layouts import game


def looked_at(seen):
    return seen._replace(
        memory=seen.memory(),
        rival_reserve_tops=list(seen.rival_reserve_tops()),
        rival_piles=list(seen.rival_piles()),
        public_view=seen.public_view(),
    )


@pytest.mark.parametrize(("rules", "partners"), [
    ("nerts", False), ("nerts slide=on build=suit draw=1 reserve=3", True),
])  # fmt: skip
def test_a_bot_is_shown_just_what_a_player_in_its_seat_would_be(rules, partners):
    table = bot_table(game(rules), [5] * 4, partners=partners)
    watchers = {}
    for _ in islice(play_round(table, Random(1)), 250):
        for seat in ("1", "4"):
            view = seat_view(table, seat)
            watchers.setdefault(seat, StockWatcher(view)).see(view)
            shown = bot_view_of(view, watchers[seat].memory())
            assert looked_at(bot_view(table, seat)) == looked_at(shown)
    assert table.dealt.foundations
