"""A command has one answer, however often and wherever it is sent."""

from demon_protocol import requests as rq
from demon_server.table import seating
from tests.support.room import Room, answers


def test_a_seat_remembers_its_eight_latest_page_loads():
    room = Room().start()
    turn = rq.Turn(round=1, n=1)
    for load in range(9):
        room.send("ann", turn, instance=f"load{load}")
    assert room.send("ann", turn, instance="load1") == []
    assert answers(room.send("ann", turn, instance="load0")) == ["ok"]


def test_a_closed_table_takes_no_command():
    room = Room().start()
    room.commit(seating.close(room.table))
    assert room.refused("ann", "turn").code == "not_seated"
