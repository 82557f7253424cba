"""The solver is never wrong: each shortcut, under each option, agrees with a plain search."""

import math
import random
from collections import Counter

import pytest

from demon_server.rules.dealing import deal, shuffled
from demon_server.rules.options import OPTIONS
from demon_server.solver import solve
from demon_server.solver.shortcuts import ALL_SHORTCUTS, NO_SHORTCUTS, Shortcuts
from tests.solver.exhaustive import late_position, most_founded, random_game, wins
from tests.support.layouts import dealt, layout, option_values, wander

EACH_ALONE = [NO_SHORTCUTS._replace(**{name: True}) for name in Shortcuts._fields]
EVERY_OPTION = [
    (option.name, value)
    for option in OPTIONS["solo"]
    if option.name != "casino"
    for value in option_values(option)
]
#: Rules under which each shortcut has most to do.
BUSIEST = {
    "safe": {},
    "twins": {"moves": "runs", "base": "dealt"},
    "ceiling": {"packs": 1, "build": "any"},
    "deadlock": {"packs": 1, "moves": "column", "gaps": "waste", "wrap": "full", "base": "dealt"},
    "turning": {},
}
MORE = [pytest.param(1, id="some"), pytest.param(4, id="many", marks=pytest.mark.long)]


def check(position, most):
    """The most founded is a far finer test than won or lost, so both are asked."""
    winnable = most == len(position.game.cards)
    for shortcuts in (NO_SHORTCUTS, *EACH_ALONE, ALL_SHORTCUTS):
        verdict = solve(position, math.inf, shortcuts=shortcuts)
        assert verdict.winnable is winnable, (shortcuts, position)
        assert wins(position, verdict.moves) is winnable
        if not winnable:
            best = solve(position, math.inf, most=True, shortcuts=shortcuts)
            assert (best.winnable, best.founded) == (False, most), (shortcuts, position)
    return winnable


@pytest.mark.long
@pytest.mark.parametrize("times", MORE)
def test_every_option_agrees_with_a_search_through_the_engine(times):
    rng, verdicts = random.Random(times), Counter()
    for name, value in EVERY_OPTION * 4 * times:
        most = None
        while most is None:
            position = late_position(random_game(rng, **{name: value}), rng, rng.randint(8, 22))
            most = most_founded(position, limit=400)
        verdicts[check(position, most)] += 1
    assert min(verdicts[True], verdicts[False]) > verdicts.total() / 5


@pytest.mark.long
@pytest.mark.parametrize("times", MORE)
@pytest.mark.parametrize("shortcut", Shortcuts._fields)
def test_a_shortcut_saves_work_and_changes_no_verdict_on_larger_positions(shortcut, times):
    """These are beyond the engine's speed, so the plain search is the one checked just above."""
    rng, saved = random.Random(f"{shortcut} {times}"), 0
    alone = NO_SHORTCUTS._replace(**{shortcut: True})
    for _ in range(150 * times):
        game = random_game(rng, **BUSIEST[shortcut])
        position = late_position(game, rng, rng.randint(20, 45))
        if rng.random() < 0.3:
            position = deal(game, shuffled(game, rng))
        plain = solve(position, math.inf, most=True, max_positions=8000, shortcuts=NO_SHORTCUTS)
        if plain.winnable is None:
            continue
        quick = solve(position, math.inf, shortcuts=alone)
        assert quick.winnable is plain.winnable, position
        saved += quick.positions < plain.positions
        for shortcuts in (alone, ALL_SHORTCUTS):
            assert (
                solve(position, math.inf, most=True, shortcuts=shortcuts).founded == plain.founded
            )
    assert saved


@pytest.mark.parametrize("name", ["selective", "duchess"])
def test_every_choice_of_base_rank_is_tried(name):
    rng, checked = random.Random(name), 0
    while checked < 8:
        game = random_game(rng, base="chosen", columns=1, passes=1, draw=7, packs=1)
        if game.name == name and (
            most := most_founded(start := deal(game, shuffled(game, rng)), 600)
        ):
            check(start, most)
            checked += 1


def test_a_game_played_at_random_never_goes_from_lost_to_winnable():
    rng = random.Random(1)
    for _ in range(25):
        game, lost = random_game(rng), False
        for _, position in list(wander(deal(game, shuffled(game, rng)), rng, 60))[::6]:
            winnable = solve(position, math.inf, max_positions=3000).winnable
            assert not (lost and winnable), position
            lost |= winnable is False


def test_a_spare_card_may_be_needed_to_keep_a_gap_shut():
    """Founding the 10♦ at once would force the 9♠ into its place, from where it could not move."""
    position = layout(
        "canfield moves=none build=suit",
        f="AC-KC AD-9D AH-KH AS-7S",
        r="8S JD QD KD 9S",
        t="TD | TS",
        s="KS QS JS",
    )
    check(position, most_founded(position, limit=5000))


@pytest.mark.parametrize("packs", [1, 2])
def test_columns_so_long_that_they_hold_both_twins(packs):
    rng, long = random.Random(packs), 0
    while long < 12:
        moves = rng.choice(["runs", "runs", "whole", "column"])
        game = random_game(rng, packs=packs, build="any", moves=moves, wrap="full", base="dealt")
        position = late_position(game, rng, rng.randint(18, 30))
        if max(len(position.piles[name]) for name in position.columns) > 13 and (
            most := most_founded(position, limit=300)
        ):
            check(position, most)
            long += 1


def test_a_line_that_twins_invent_is_searched_again_without_them():
    """With twins taken for one, a column this long can seem to lie on its own end."""
    position = layout(
        "canfield build=any moves=runs passes=2",
        f="3C-KC 3D-JD 3S-2S",
        t="KD QD JH TH 9H 8H 7H 6H 5H 4H 3H 2D AC KH QH | AD",
        s="2C 2H AH",
    )
    assert check(position, most_founded(position, limit=5000))


@pytest.mark.long
@pytest.mark.parametrize("times", MORE)
@pytest.mark.parametrize("rules", ["columns=3 wrap=base", "wrap=base", "columns=2"])
def test_no_line_beats_the_ceiling_where_it_is_tightest(rules, times):
    """Turning singly without end, every talon card really is to hand."""
    without, lost = ALL_SHORTCUTS._replace(ceiling=False), 0
    for number in range((400 if "wrap" in rules else 100) * times):
        position = dealt(f"canfield draw=1 moves=runs gaps=any {rules}", number)
        best = solve(position, math.inf, most=True, max_positions=5000)
        if best.winnable is False:
            rival = solve(position, math.inf, most=True, max_positions=8000, shortcuts=without)
            assert rival.founded <= best.founded, number
            lost += 1
    assert lost > 10
