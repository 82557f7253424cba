"""A day's deal is the same in every release, whatever becomes of the search."""

import hashlib
import json
from datetime import date, timedelta

import pytest

from demon_server.cli.winnable import winnable as make_lists
from demon_server.rules.dealing import numbered_deck
from demon_server.solver import winnable
from tests.support.layouts import game

FIRST_DAY = date(2027, 1, 1)
#: From commit 0b324c9: the first day's deal, and a digest of the numbers and cards of 601 days,
#: which is once round each list.
RELEASED = {
    "canfield": (280, "fa264785da49ee4b"),
    "chameleon": (834, "5246557399ef778c"),
    "rainbow": (482, "edd5a249f3049852"),
    "selective": (193, "8e9c334a84f6d5eb"),
    "storehouse": (929, "76cc2763e426c05e"),
    "superior": (237, "ae2ff4db0dcd7572"),
    "eagle-wing": (247, "e0472cdb12994eac"),
    "variegated": (345, "df7823820e942a93"),
    "duchess": (183, "5501c79c23005b7a"),
    "american-toad": (186, "3b1907ab833c37e2"),
    "beehive": (207, "266418994b6dd70d"),
}


@pytest.mark.parametrize("name", RELEASED)
def test_every_day_has_the_deal_that_it_was_released_with(name):
    chosen = game(name)
    numbers = [winnable.daily_number(chosen, FIRST_DAY + timedelta(days)) for days in range(601)]
    cards = "".join(f"{n}{''.join(numbered_deck(n, chosen.packs))}" for n in numbers)
    assert (numbers[0], hashlib.sha256(cards.encode()).hexdigest()[:16]) == RELEASED[name]


@pytest.mark.long
def test_making_the_lists_again_lists_daily_deals_only_for_a_game_with_none(tmp_path, monkeypatch):
    monkeypatch.setattr(winnable, "LISTS", tmp_path / "graded")
    monkeypatch.setattr(winnable, "DAILY_LISTS", tmp_path)
    make_lists(["storehouse"], each=1, jobs=1)
    first = json.loads((tmp_path / "storehouse.json").read_text())
    make_lists(["storehouse"], each=2, jobs=1)
    assert len(winnable.grades(game("storehouse"))["easy"]["numbers"]) == 2
    days = [FIRST_DAY + timedelta(days) for days in range(6)]
    assert sorted(winnable.daily_number(game("storehouse"), day) for day in days[:3]) == first
    assert {winnable.daily_number(game("storehouse"), day) for day in days} == set(first)
