"""The shipped lists of winnable deals."""

import random
from datetime import date, timedelta

import pytest

from demon_protocol.refusal import Refusal
from demon_server.solver import solve
from demon_server.solver.casual import casual_score
from demon_server.solver.winnable import (
    DIFFICULTIES,
    daily_number,
    grades,
    has_list,
    winnable_number,
)
from tests.solver.exhaustive import wins
from tests.support.layouts import SOLO_GAMES, dealt, game, layout


def listed(name):
    return [number for grade in grades(game(name)).values() for number in grade["numbers"]]


@pytest.mark.parametrize("name", SOLO_GAMES)
@pytest.mark.long
def test_listed_deals_can_be_won(name):
    for number in listed(name)[::100]:
        position = dealt(name, number)
        assert wins(position, solve(position, 60).moves), number


@pytest.mark.parametrize("name", SOLO_GAMES)
@pytest.mark.long
def test_harder_deals_go_worse_for_a_casual_player(name):
    def founded(difficulty):
        numbers = grades(game(name))[difficulty]["numbers"][::8]
        return sum(casual_score(dealt(name, n), 10, seed=7).founded for n in numbers)

    assert founded("easy") > founded("hard")
    assert len(set(listed(name))) == len(listed(name)) >= 366


def test_a_casual_player_wins_what_is_plain_and_never_what_is_lost():
    done = "AC-KC AD-KD AH-KH"
    assert casual_score(layout(f=f"{done} AS-JS", t="KS | QS"), 20, seed=1) == (20, 20 * 52)
    stuck = layout("canfield draw=3", f=f"{done} AS-9S", t="KS", s="QS TS JS")
    assert casual_score(stuck, 20, seed=1) == (0, 20 * 48)


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_a_number_comes_from_its_grade(difficulty):
    rng, canfield = random.Random(1), game("canfield casino=52")
    numbers = {winnable_number(canfield, difficulty, rng) for _ in range(50)}
    assert len(numbers) > 25
    assert numbers <= set(grades(canfield)[difficulty]["numbers"])
    assert winnable_number(canfield, None, rng) in listed("canfield")


def test_each_day_of_a_year_has_a_listed_deal_of_its_own():
    days = [date(2028, 1, 1) + timedelta(days=n) for n in range(366)]
    numbers = {daily_number(game("duchess"), day) for day in days}
    assert len(numbers) == len(days)
    assert numbers <= set(listed("duchess"))


@pytest.mark.parametrize("rules", ["canfield draw=1", "nerts"])
def test_other_rules_have_no_list(rules):
    assert not has_list(game(rules))
    with pytest.raises(Refusal, match="standard rules"):
        winnable_number(game(rules), None, random.Random(1))
