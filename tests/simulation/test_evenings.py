from collections import Counter

import pytest

from demon_server.table import clock, state
from demon_server.table.race import rated, readiness, standings, stuck
from tests.simulation.evenings import simulate


def run(seeds):
    events = Counter()
    for seed in seeds:
        try:
            events += simulate(seed)
        except AssertionError as error:
            error.add_note(f"Run it again with: python -m tests.simulation.evenings {seed} 1")
            raise
    return events


def test_results_are_right_whatever_interrupts_an_evening():
    tried = run(range(15))
    assert {"ClockSet", "Idled", "Left", "Closed", "MatchWon", "RulesSet", "Teamed"} <= set(tried)


@pytest.mark.long
@pytest.mark.parametrize("first", range(100, 300, 25))
def test_and_on_many_more_evenings(first):
    assert run(range(first, first + 25))["MatchWon"] > 25


def tables_run_on_the_stores_clock(patch):
    patch(clock, "needs_adjusting", lambda table, due_at, store_ms: False)
    patch(clock, "read", lambda table, due_at, store_ms: max(table.now, store_ms))


def a_step_back_goes_unnoticed(patch):
    real = clock.needs_adjusting

    def needs_adjusting(table, due_at, store_ms):
        return real(table, due_at, store_ms) and store_ms - table.behind_ms > table.now

    patch(clock, "needs_adjusting", needs_adjusting)


def bots_play_on_alone(patch):
    patch(clock, "is_halted", lambda table: False)


def a_deal_waits_for_nobody(patch):
    patch(readiness, "STEPPED_OUT_MS", 0)


def one_ready_player_is_enough(patch):
    patch(readiness, "held_up", lambda table: None)


def a_drop_is_a_vote(patch):
    real = stuck.voters
    patch(stuck, "voters", lambda t: [n for n in real(t) if t.seats[n].nodes or t.seats[n].vote])


def a_minute_away_always_forfeits(patch):
    bots_play_on_alone(patch)
    patch(rated, "_outlasts", lambda rival, seat: True)
    patch("tests.simulation.invariants.UNNOTICED_S", 10**9)


def the_result_follows_the_seats(patch):
    def of_table(table):
        return standings.ranked(standings.finishers(table, table.totals))

    patch(standings, "of_table", of_table)


def anyone_can_be_removed(patch):
    patch(state.Table, "owner", None)
    patch(state.Table, "founder", property(lambda table: None, lambda table, player: None))


@pytest.mark.parametrize(
    ("plant", "finding"),
    [
        (tables_run_on_the_stores_clock, "counted as play|froze|nobody there"),
        (a_step_back_goes_unnoticed, "froze"),
        (bots_play_on_alone, "with nobody there"),
        (a_deal_waits_for_nobody, "did not wait"),
        (one_ready_player_is_enough, "mostly away"),
        (a_drop_is_a_vote, "without consent"),
        (a_minute_away_always_forfeits, "no rival heard"),
        (the_result_follows_the_seats, "record changed"),
        (anyone_can_be_removed, "founder was removed"),
    ],
)
@pytest.mark.long
@pytest.mark.interpreted
def test_a_planted_fault_is_caught(monkeypatch, plant, finding):
    plant(monkeypatch.setattr)
    with pytest.raises(AssertionError, match=finding):
        run(range(150))
