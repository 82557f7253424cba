import pytest

from demon_client.terminal.board.commentary import remark, urgent
from demon_client.terminal.board.picking import Picking
from demon_client.terminal.text import clock

VIEW = {
    "table": {"phase": "countdown"},
    "round": {"starts_at": 10_000, "pack": 40},
    "seats": {"1": {"name": "Ada"}, "2": {"name": "Imp"}},
    "you": {"seat": "1"},
}


@pytest.mark.parametrize(("now_ms", "count"), [(7_000, 3), (8_001, 2), (9_999, 1), (10_050, 1)])
def test_the_countdown_follows_the_tables_clock(now_ms, count):
    assert urgent(VIEW, Picking(), now_ms).text == f"Get ready: {count}"


@pytest.mark.parametrize(
    ("loser", "winner", "text"), [("1", "2", "Imp beat your red 5 by 12 ms."), ("2", "1", None)]
)
def test_only_the_loser_of_a_contest_is_told_who_won(loser, winner, text):
    beaten = {"kind": "beaten", "seat": loser, "by": winner, "card": "5H", "margin_ms": 12}
    assert remark(VIEW, {"type": "update", "happened": [beaten]}) == text


def test_a_clock_shows_hours_only_when_there_are_some():
    assert [clock(ms) for ms in (-5, 61_000, 3_723_000)] == ["0:00", "1:01", "1:02:03"]
