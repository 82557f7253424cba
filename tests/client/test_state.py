"""The client's copy of the table's clock."""

import time

import pytest

from demon_client.state import TableState


def snapshot(now):
    return {"type": "snapshot", "seq": 1, "now": now, "ack": 0, "view": {"table": {}}}


def halted(value):
    return {"type": "update", "seq": 2, "patch": {"table": {"halted": value}}}


@pytest.mark.parametrize(
    ("stop", "go_on"),
    [
        (halted(True), halted(None)),
        ({"type": "waiting", "waiting": True}, {"type": "waiting", "waiting": False}),
        ({"type": "connected", "connected": False}, {"type": "connected", "connected": True}),
    ],
)
def test_the_clock_stands_still_while_nobody_can_play(monkeypatch, stop, go_on):
    steady_s = 50.0
    monkeypatch.setattr(time, "monotonic", lambda: steady_s)
    state = TableState()
    state.receive(snapshot(1000))
    steady_s += 2
    state.receive(stop)
    steady_s += 40
    assert state.now_ms() == 3000

    state.receive(snapshot(3000))
    state.receive(go_on)
    steady_s += 1
    assert state.now_ms() == 4000
