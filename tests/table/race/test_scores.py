"""What a round's score counts, and who can win the match."""

from demon_protocol import requests as rq
from demon_server.table import events as ev
from demon_server.table.race import match
from tests.support.room import Room


def figures(room, name):
    return [score[name] for score in room.table.sheet[-1]["scores"].values()]


def test_a_kings_bonus_goes_to_whoever_played_the_king():
    room = Room("nerts king_bonus=5").arrange({"r": "9C"}, {"r": "KH"}, f="AH-QH")
    room.send("bob", "KH r f")
    room.send("bob", "call")
    room.wait()
    assert figures(room, "bonus") == [0, 5]


def test_a_king_that_ranks_after_the_call_earns_nothing():
    room = Room("nerts king_bonus=5", "cat ann bob")
    room.lag(bob=150)
    room.arrange({"r": "9C"}, {"r": "9D KH"}, {}, f="AH-QH")
    room.send("ann", "KH r f")
    room.send("bob", "call")
    room.wait(200)
    assert (figures(room, "bonus"), figures(room, "left")) == ([0, 0, 0], [1, 2, 0])


def test_the_callers_own_plays_all_count_whatever_their_rank():
    room = Room()
    room.lag(bob=150)
    room.arrange({"r": "9C"}, {"r": "2H AH"})
    room.send("bob", "AH r f")
    room.send("bob", "2H r f")
    room.send("bob", "call")
    room.wait(200)
    assert figures(room, "left") == [1, 0]


def leader_leaves():
    room = Room("nerts rounds=1").arrange({"r": "9C 9D"}, {"r": "9S"})
    room.leave("bob")
    return room


def test_a_leader_who_has_left_does_not_win():
    room = leader_leaves()
    room.commit(match.end_round(room.table, room.now))
    assert room.table.winner == "1"


def test_a_leader_with_a_stand_in_does():
    room = leader_leaves()
    room.send("ann", rq.SetSeat(seat="2", stand_in=True))
    room.commit(match.end_round(room.table, room.now))
    assert room.table.winner == "2"


def test_a_handicap_makes_a_match_other_than_standard():
    room = Room()
    assert match.result(room.start().table, {}, "1", room.now).standard_rules
    room.commit([ev.Handicapped("2", 5)])
    assert not match.result(room.table, {}, "1", room.now).standard_rules


def test_a_rated_tables_break_is_timed_from_the_rounds_end():
    room = Room().start()
    room.wait(2000)
    room.commit(match.end_round(room.table, room.now))
    assert match.break_ends_at(room.table) == room.now + 15_000


def test_the_setting_calls_only_as_the_reserves_last_card_goes():
    room = Room().arrange({"r": "AH", "t": "AS"}, {"r": "9C"})
    room.send("ann", "AH r f")
    room.send("ann", rq.Prefer(auto_call=True))
    room.send("ann", "AS t1 f")
    assert room.table.dealt.out is None
