"""Whole rounds. A move that the table refused would raise, and so fail any of these."""

from itertools import pairwise
from random import Random

import pytest

from demon_protocol.cards import STOCK, is_column, is_foundation
from demon_protocol.limits import DEFAULT_BOT_LEVEL, MAX_BOT_LEVEL, MAX_SEATS
from demon_server.bots.levels import LEVELS
from demon_server.rules.building import foundation_top
from demon_server.rules.progress import is_progress
from demon_server.table import events as ev
from demon_server.table.simulation import bot_table, play_round
from tests.support.bots import commands_a_minute, even_speed, leads, out_share, rounds, win_share
from tests.support.layouts import RACES, game, house_game, variants

#: Far more than twelve slow bots need: reaching it means that a round does not end.
MOST_COMMITS = 50_000
QUICKEST_PERSON_MS = 300


def watch_a_round(chosen, levels, seed, partners=False):
    """Checks each play: no bot is quicker than it may be, or goes round in circles."""
    table = bot_table(chosen, levels, partners=partners)
    changed_at, arrangements = {}, set()
    for commit in play_round(table, Random(seed)):
        assert table.commits < MOST_COMMITS
        for event in commit.events:
            assert not isinstance(event, ev.Lost)
            if isinstance(event, ev.Played):
                check_reaction(table, event, commit.at, changed_at)
                check_no_circle(table, event, arrangements)
    return table.sheet[-1]


def check_reaction(table, played, now, changed_at):
    seat, round_ = table.seats[played.seat], table.dealt
    seen_by = now - LEVELS[seat.bot].reaction_ms
    source, target, _, _, card = played.steps[0]
    assert round_.starts_at <= seen_by
    if source != STOCK:
        assert changed_at.get((seat.team, source), 0) <= seen_by
    if is_foundation(target) and (top := foundation_top(round_.position(seat.team), card)):
        piles = zip(round_.foundations, round_.landed_at, strict=True)
        assert any(pile[-1] == top and at <= seen_by for pile, at in piles)
    for step in played.steps:
        changed_at[seat.team, step.source] = changed_at[seat.team, step.target] = now


def check_no_circle(table, played, arrangements):
    """A layout's columns never come back to an arrangement unless a card has been founded since."""
    team = table.seats[played.seat].team
    if is_column(played.steps[0].source) and not is_progress(played.steps):
        before = table.dealt.position(team)
        arrangements.add(arrangement(team, before))
        assert arrangement(team, before.after(played.steps)) not in arrangements


def arrangement(team, position):
    return team, position.founded, frozenset(position.piles[name] for name in position.columns)


def test_levels_get_quicker_and_keener_but_never_inhuman():
    assert list(LEVELS) == list(range(1, MAX_BOT_LEVEL + 1))
    assert LEVELS[MAX_BOT_LEVEL].oversight == 0
    for lower, upper in pairwise(LEVELS[level] for level in range(1, 6)):
        assert QUICKEST_PERSON_MS <= upper.reaction_ms < lower.reaction_ms
        assert upper.pace_ms < lower.pace_ms
        assert upper.oversight < lower.oversight


@pytest.mark.parametrize(("level", "expected"), [(1, 15), (5, 150)])
def test_commands_a_minute(level, expected):
    assert commands_a_minute(rounds("nerts", [level] * 2, 5, 1)) == pytest.approx(expected, rel=0.1)


@pytest.mark.parametrize("partners", [False, True])
@pytest.mark.parametrize("name", RACES)
def test_every_level_plays_every_race(name, partners):
    row = watch_a_round(game(name), [*LEVELS], seed=2, partners=partners)
    assert len(row["scores"]) == (3 if partners else 6)
    assert row["ended"] == "out"
    assert partners or all(figures["commands"] for figures in row["figures"].values())


@pytest.mark.long
def test_bots_play_each_house_rule():
    rows = [watch_a_round(chosen, [2, 5], seed) for seed, chosen in enumerate(variants("nerts"))]
    assert out_share(rows) > 0.7


@pytest.mark.parametrize("count", [25, pytest.param(1000, marks=pytest.mark.long)])
@pytest.mark.timeout(1800)
def test_bots_play_any_mix_of_house_rules_and_seats(count):
    rng = Random(count)
    for seed in range(count):
        levels = rng.choices(list(LEVELS), k=rng.choice([1, 2, 2, 3, 4, MAX_SEATS]))
        watch_a_round(house_game(rng, RACES), levels, seed, partners=rng.random() < 0.4)


def test_a_seed_decides_a_round():
    assert rounds("nerts", [3, 4], 2, 7) == rounds("nerts", [3, 4], 2, 7)
    assert rounds("nerts", [3, 4], 2, 7) != rounds("nerts", [3, 4], 2, 8)


@pytest.mark.long
def test_bots_seldom_jam():
    assert out_share(rounds("nerts", [DEFAULT_BOT_LEVEL] * 2, 40, 3)) >= 0.9


@pytest.mark.long
def test_skill_alone_sets_the_best_level_above_the_worst():
    with even_speed():
        assert win_share(rounds("nerts", [MAX_BOT_LEVEL, 1], 30, 4)) >= 0.7


@pytest.mark.long
@pytest.mark.parametrize(("lower", "upper"), list(pairwise(range(1, 6))))
def test_each_level_outscores_the_one_below(lower, upper):
    assert win_share(rounds("nerts", [upper, lower], 500, 100 + upper)) >= 0.6
    with even_speed():
        assert sum(leads(rounds("nerts", [upper, lower], 500, 200 + upper))) > 0


@pytest.mark.long
@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize("level", range(DEFAULT_BOT_LEVEL, MAX_BOT_LEVEL))
def test_nearly_every_round_ends_with_someone_out(level, players):
    assert out_share(rounds("nerts", [level] * players, 500, 300 + level)) >= 0.97
