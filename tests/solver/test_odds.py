"""Shares, means and their intervals."""

import pytest

from demon_server.solver.odds import Odds, Outcome, deal_outcome, wilson
from tests.solver.exhaustive import most_founded
from tests.support.layouts import dealt, game

WON, LOST, UNDECIDED = Outcome(True, 52, 52), Outcome(False, 2, 2), Outcome(None, 2, 52)


def tally(*outcomes, rules="canfield"):
    odds = Odds(game(rules))
    for outcome in outcomes:
        odds.add(outcome)
    return odds


def test_an_interval_ends_where_the_count_is_just_surprising():
    for end in wilson(81, 263):
        assert abs(81 - 263 * end) / (263 * end * (1 - end)) ** 0.5 == pytest.approx(1.96, abs=1e-3)
    assert wilson(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)


def test_the_mean_and_its_margin():
    odds = tally(*[WON, LOST] * 50)
    assert (odds.winnable, odds.mean_founded, odds.unproved) == (0.5, 27, 0)
    assert odds.founded_interval == pytest.approx((27 - 4.92, 27 + 4.92), abs=0.01)
    assert tally(LOST).founded_interval == (0, 52)


def test_intervals_hold_whichever_way_the_undecided_fall():
    decided = [WON, LOST] * 40
    unsure, worst, best = (tally(*decided, *[rest] * 20) for rest in (UNDECIDED, LOST, WON))
    assert unsure.interval == (worst.interval[0], best.interval[1])
    assert unsure.founded_interval == (worst.founded_interval[0], best.founded_interval[1])


def test_the_casino_keeps_what_the_cards_do_not_pay():
    assert tally(LOST).casino_edge == pytest.approx(42 / 52)
    assert tally(LOST, rules="canfield casino=50").casino_edge == pytest.approx(0.8)
    assert tally(WON).casino_edge == -4


@pytest.mark.parametrize("number", range(1, 6))
def test_a_lost_deal_counts_the_most_that_any_line_founds(number):
    rules = "canfield passes=1 draw=7 columns=2"
    most = most_founded(dealt(rules, number), limit=20_000)
    assert deal_outcome(game(rules), 60, 512, number) == Outcome(False, most, most)
