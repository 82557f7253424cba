"""The lower levels' styles."""

from collections import Counter
from itertools import islice
from random import Random
from statistics import fmean, stdev
from typing import get_args

import pytest

from demon_protocol import requests as rq
from demon_protocol.cards import WASTE, is_column
from demon_protocol.limits import MAX_STYLED_LEVEL
from demon_protocol.views import BotStyle
from demon_server.bots.levels import LEVELS, ability
from demon_server.bots.player import act, pause_ms
from demon_server.table import events as ev
from demon_server.table.simulation import bot_rounds, play_round
from demon_server.table.view.bot_view import bot_view
from tests.support.bots import leads, rounds, styled_table
from tests.support.room import Room

STYLES = get_args(BotStyle)
STYLED = range(1, MAX_STYLED_LEVEL + 1)


def pauses(level, style):
    able, rng = ability(level, style), Random(1)
    return [pause_ms(able.pace_ms, able.reaction_ms, rng, able.streaky) for _ in range(3000)]


def share_played(level, style, **piles):
    room = Room("nerts", people="", bots=[level]).arrange({"r": "KH", "s": "KD", **piles})
    seen, now, rng = bot_view(room.table, "1"), room.now + 9000, Random(1)
    return fmean(act(seen, level, now, 0, rng, {}, style).play.type == "move" for _ in range(200))


@pytest.mark.parametrize("level", STYLED)
def test_styles_differ_in_pace_and_none_is_quicker_to_react(level):
    plain, hasty, careful, streaky = (
        pauses(level, style) for style in ("plain", "hasty", "careful", "streaky")
    )
    assert fmean(hasty) * 1.25 < fmean(plain) < fmean(careful) / 1.1
    assert fmean(streaky) == pytest.approx(fmean(plain), rel=0.05)
    assert stdev(streaky) > 2 * stdev(plain)
    assert min(*hasty, *careful, *streaky) >= LEVELS[level].reaction_ms


@pytest.mark.parametrize("level", STYLED)
def test_styles_differ_in_what_they_miss(level):
    founds = {style: share_played(level, style, w="AS") for style in STYLES}
    assert max(founds["hasty"], founds["builder"]) < founds["plain"] < founds["careful"]
    assert share_played(level, "builder", w="QH") == 1 > share_played(level, "plain", w="QH")


def test_a_table_plays_each_seat_in_its_style():
    table, counts = styled_table((3, "hasty"), (3, "careful"), (3, "builder")), Counter()
    for commit in islice(play_round(table, Random(1)), 400):
        for event in commit.events:
            if isinstance(event, ev.Played):
                step = event.steps[0]
                counts[event.seat] += 1
                counts[event.seat, "built"] += step.source == WASTE and is_column(step.target)
    assert counts["1"] > 1.15 * counts["3"] > 1.25 * counts["2"]
    assert counts["3", "built"] > max(counts["1", "built"], counts["2", "built"])


def test_the_host_sets_a_style_which_the_top_levels_do_not_have():
    room = Room("nerts", "ann")
    room.send("ann", rq.AddBot(level=3))
    seat = lambda: room.views["ann"]["seats"]["2"]  # noqa: E731
    assert seat()["style"] == "hasty"
    room.send("ann", rq.SetSeat(seat="2", style="builder"))
    room.send("ann", rq.SetSeat(seat="2", level=6))
    assert "style" not in seat()
    assert "level 1 to 4" in room.refused("ann", rq.SetSeat(seat="2", style="hasty")).reason
    room.send("ann", rq.SetSeat(seat="2", level=2))
    assert seat()["style"] == "builder"


def test_plain_bots_play_as_they_did_before_there_were_styles():
    """Stored tables and the daily race have plain bots."""
    (row,) = rounds("nerts", [1, 2, 3, 3, 4, 5], 1, 11)
    assert (row["duration_ms"], [each["score"] for each in row["scores"].values()]) == (
        33647,
        [-20, -23, -14, -14, 10, 11],
    )


@pytest.mark.long
@pytest.mark.parametrize("style", STYLES[1:])
def test_a_style_stays_between_the_levels_on_either_side(style):
    for upper, lower in (((3, style), (2, "plain")), ((4, "plain"), (3, style))):
        assert sum(leads(list(bot_rounds(styled_table(upper, lower), 25, Random(5))))) > 0
