"""A step is stored and shown to everyone, so it must say just what moved."""

import pytest

from demon_server.rules import progress
from demon_server.rules.moves import shift, steps_for
from demon_server.rules.notation import read_move
from demon_server.rules.position import Step
from tests.support.layouts import layout


def told(position, move):
    steps = steps_for(position, read_move(move))
    return [f"{step.size} from {step.card}: {step.source} {step.target}" for step in steps]


def test_a_refill_names_the_card_that_it_brings_and_no_hidden_one():
    assert told(layout(f="7C", r="2D 5S KS", t="8C"), "8C t1 f")[1:] == ["1 from KS: r t1"]


def test_a_set_names_its_deepest_card_and_the_refill_the_one_under_the_card_played():
    assert told(layout("beehive", r="2D 5S KS 7H", t="7S 7C 7D"), "7H r t1") == [
        "1 from 7H: r t1",
        "4 from 7S: t1 f1",
        "1 from KS: r t1",
    ]


def test_columns_close_up_a_card_at_a_time():
    assert told(layout("selective", t="4C | 9H"), "4C t1 f")[1:] == ["1 from 9H: t2 t1"]


def test_a_shift_has_no_step_for_an_empty_pile():
    assert shift(layout("nerts", s="2C 3C")) == (Step("s", "s", 1, "under"),)
    assert shift(layout("nerts")) == ()


@pytest.mark.parametrize(
    ("move", "counts"),
    [("AH t3 f", True), ("9H r t1", True), ("9D w t1", True), ("9D t2 t1", False)],
)
def test_progress_is_a_card_founded_or_brought_to_a_column(move, counts):
    start = layout("nerts", r="9H", w="9D", t="TS | 9D | AH")
    assert progress.is_progress(steps_for(start, read_move(move))) is counts


@pytest.mark.parametrize(("most", "assumed"), [(1, True), (2, False)])
@pytest.mark.interpreted
def test_progress_is_assumed_past_so_many_arrangements(monkeypatch, most, assumed):
    monkeypatch.setattr(progress, "MAX_ARRANGEMENTS", most)
    assert progress.can_progress(layout(f="2C", r="KD", t="9H 8S | 9D")) is assumed
