import pytest

from demon_server.live.live_table import LiveTable
from demon_server.rules.position import Position
from demon_server.session import dispatcher
from demon_server.store.interface import Entry, Unavailable
from demon_server.table import dedup
from demon_server.table.encoding import encode_commit
from demon_server.table.race import stuck
from tests.simulation.cluster import simulate
from tests.simulation.fairness import nearer_share
from tests.simulation.network import Hub


@pytest.mark.parametrize(
    "first", [0, 20, *(pytest.param(n, marks=pytest.mark.long) for n in range(40, 200, 20))]
)
def test_clusters_keep_one_whole_history_through_any_trouble(first):
    for seed in range(first, first + 20):
        try:
            simulate(seed)
        except AssertionError as error:
            error.add_note(f"Run it again with: python -m tests.simulation.cluster {seed} 1")
            raise


@pytest.mark.long
def test_a_seed_gives_the_same_run_again():
    first, again, other = ([*map(encode_commit, simulate(seed))] for seed in (5, 5, 6))
    assert first == again != other


def the_loser_of_an_append_applies_its_own_commit(patch):
    real = Hub.append

    def append(hub, log, after, commit_id, data):
        winner, *_ = real(hub, log, after, commit_id, data)
        return [Entry(winner.head, data)]

    patch(Hub, "append", append)


def repeats_are_not_recognised(patch):
    patch(dedup, "highest", lambda seat, instance: 0)
    patch(dedup, "record", lambda seat, command_id, accepted: None)


def a_lost_request_is_taken_for_a_commit(patch):
    real = LiveTable._settle_pending

    async def settle_pending(live, outcome):
        if isinstance(outcome, Unavailable):
            live._finish_commit()
        else:
            await real(live, outcome)

    patch(LiveTable, "_settle_pending", settle_pending)


def commands_are_acknowledged_on_receipt(patch):
    real = dispatcher.Dispatcher._submit

    def submit(self, command):
        self.session.notify({"type": "ok", "n": command.n})
        real(self, command)

    patch(dispatcher.Dispatcher, "_submit", submit)


def turning_the_waste_over_drops_a_card(patch):
    real = Position.after

    def after(position, steps):
        moved = real(position, steps)
        if moved.recycles > position.recycles:
            return moved.with_piles({"s": moved.piles["s"][1:]})
        return moved

    patch(Position, "after", after)


def the_stuck_rule_never_gives_up(patch):
    patch(stuck, "MAX_FRUITLESS_SHIFTS", 10**9)


@pytest.mark.parametrize(
    ("plant", "finding"),
    [
        (the_loser_of_an_append_applies_its_own_commit, "another history"),
        (repeats_are_not_recognised, "in the log twice|refused command is in the log"),
        (a_lost_request_is_taken_for_a_commit, "has no answer"),
        (commands_are_acknowledged_on_receipt, "acknowledged command is not in the log"),
        (turning_the_waste_over_drops_a_card, "not in one place"),
        (the_stuck_rule_never_gives_up, "did not end"),
    ],
)
@pytest.mark.interpreted
def test_a_planted_fault_is_caught(monkeypatch, plant, finding):
    plant(monkeypatch.setattr)

    def run_seeds():
        for seed in range(30):
            simulate(seed)

    with pytest.raises(AssertionError, match=finding):
        run_seeds()


@pytest.mark.long
def test_the_nearer_player_wins_three_contests_in_four_by_first_come_and_half_with_credit():
    assert nearer_share(credit_ms=0, deals=20) > 0.7
    assert 0.45 < nearer_share(credit_ms=150, deals=40) <= 0.55
