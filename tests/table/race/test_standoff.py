"""A rated match in which nobody is playing."""

from demon_server.table.race.match import BREAK_MS, COUNTDOWN_MS
from tests.support.scenes import rated_room, score_round


def test_the_first_play_of_a_round_turns_a_coming_call_off_into_a_rivals_forfeit():
    room = rated_room()
    room.wait(15_000)
    room.send("ann", "turn")
    room.wait(65_000)
    score_round(room)
    room.wait(BREAK_MS + COUNTDOWN_MS)
    assert "called_off_at" in room.views["ann"]["seats"]["2"]
    room.send("ann", "turn")
    assert "forfeits_at" in room.views["ann"]["seats"]["2"]
    assert "called_off_at" not in room.views["ann"]["seats"]["2"]
