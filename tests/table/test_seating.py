import pytest

from demon_protocol import requests as rq
from demon_protocol.refusal import Refusal
from demon_server.table import events as ev
from demon_server.table import seating
from demon_server.table.race import match
from demon_server.table.state import MAX_RACE_COMMITS
from tests.support.room import NODE, Room


def test_the_round_is_dealt_when_everyone_is_ready_and_starts_after_a_countdown():
    room = Room()
    room.send("ann", rq.Ready())
    room.wait(60_000)
    assert room.table.phase == "lobby"
    room.send("bob", rq.Ready())
    room.wait(2999)
    assert room.table.phase == "countdown"
    assert room.refused("ann", "turn").reason == "Wait for the countdown."
    room.wait(1)
    room.send("ann", "turn")
    assert len(room.pile("ann", "w").split()) == 3


def test_the_round_starts_when_the_only_one_not_ready_leaves():
    room = Room(people="ann bob cat")
    room.send("ann", rq.Ready())
    room.send("bob", rq.Ready())
    room.leave("cat")
    room.wait()
    assert list(room.table.dealt.layouts) == ["1", "2"]


@pytest.mark.parametrize(("absent", "ready"), [("ann", "bob cat"), ("cat", "cat bob")])
@pytest.mark.parametrize("returns", [True, False])
def test_the_first_deal_waits_a_minute_for_the_founder_or_anyone_ready(absent, ready, returns):
    room = Room(people="ann bob cat")
    for person in ready.split():
        room.send(person, rq.Ready())
    room.drop(absent)
    if absent != "ann":
        room.send("ann", rq.Ready())
    room.wait(59_999)
    assert room.table.phase == "lobby"
    if returns:
        room.arrive(absent)
        room.send(absent, rq.Ready())
    room.wait(1)
    assert len(room.table.dealt.layouts) == (3 if returns else 2)


def test_start_pressed_twice_or_on_two_devices_deals_one_round():
    room = Room()
    room.send("ann", rq.Start(n=7))
    assert room.send("ann", rq.Start(n=7)) == []
    with pytest.raises(Refusal, match="dealt already"):
        room.send("ann", rq.Start(n=1), instance="phone")
    assert room.table.dealt.id == 1


def test_a_player_who_comes_back_has_the_same_seat_and_cards():
    room = Room().start()
    room.send("bob", "turn")
    before = room.views["bob"]
    room.drop("bob")
    assert room.views["ann"]["seats"]["2"]["away"]
    room.arrive("bob")
    assert room.views["bob"] == before


def test_one_to_twelve_may_sit_and_a_thirteenth_watches():
    assert Room(people="ann").start().table.dealt.layouts.keys() == {"1"}
    room = Room(people=" ".join(f"p{i}" for i in range(12))).start()
    room.arrive("late")
    assert len(room.table.dealt.layouts) == 12
    assert room.views["late"].keys().isdisjoint({"you", "hand"})
    assert room.refused("late", "turn").code == "not_seated"
    assert room.refused("p0", rq.AddBot()).code == "full"


def test_in_a_full_lobby_someone_who_has_been_away_for_a_while_makes_room():
    room = Room(people="ann bob", bots=[1] * 10)
    room.drop("ann")
    room.drop("bob")
    room.wait(19_999)
    room.arrive("cat")
    assert (room.table.seat_of("cat"), room.views["cat"]["table"]["full"]) == (None, True)
    room.wait(1)
    assert "full" not in room.views["cat"]["table"]
    room.arrive("cat")
    assert room.views["cat"]["table"]["full"], "The founder never makes room."
    assert (room.table.seat_of("cat"), room.table.seat_of("bob")) == ("2", None)


def test_a_latecomer_watches_and_is_dealt_into_the_next_round():
    room = Room().start()
    room.arrive("cat")
    assert "hand" not in room.views["cat"]
    assert room.refused("cat", "turn").reason == "You will be dealt into the next round."
    room.send("ann", "vote end")
    room.send("bob", "vote end")
    room.wait()
    room.start()
    assert room.views["cat"]["hand"]["team"] == "3"


def test_the_host_role_passes_on_after_a_while_and_comes_back():
    room = Room()
    room.drop("ann")
    room.wait(19_999)
    assert room.views["bob"]["table"]["host"] == "1"
    room.wait(1)
    assert room.views["bob"]["table"]["host"] == "2"
    room.arrive("ann")
    assert room.views["bob"]["table"]["host"] == "1"
    room.leave("ann")
    assert room.views["bob"]["table"]["host"] == "2"
    room.arrive("ann")
    assert room.views["bob"]["table"]["host"] == "1"


def test_a_locked_table_admits_only_its_own_players():
    room = Room()
    room.send("ann", rq.Configure(locked=True))
    room.drop("bob")
    room.arrive("bob")
    for watch in (False, True):
        with pytest.raises(Refusal, match="locked"):
            seating.arrive(room.table, "cat", NODE, room.now, watch=watch)


@pytest.mark.parametrize("started", [False, True])
def test_someone_who_is_removed_cannot_play_or_come_back(started):
    room = Room().start() if started else Room()
    room.send("ann", rq.Remove(seat="2"))
    assert room.refused("bob", "turn").code == "not_seated"
    with pytest.raises(Refusal, match="removed you"):
        room.arrive("bob")


def test_new_rules_are_shown_and_must_be_agreed_to_again():
    room = Room()
    room.send("bob", rq.Ready())
    room.send("ann", rq.Configure(game="Racing Demon", rules={"reserve": 7}))
    assert list(map(str, room.views["bob"]["table"]["house_rules"])) == ["Cards in the reserve: 7"]
    assert not room.views["bob"]["seats"]["2"]["ready"]
    room.start()
    assert len(room.pile("bob", "r").split()) == 7
    assert room.refused("ann", rq.Configure(rules={})).code == "out_of_turn"


def test_a_race_table_takes_no_solo_game():
    assert Room().refused("ann", rq.Configure(game="canfield")).code == "bad_rules"


def test_partners_share_a_layout_and_a_team_has_two_at_most():
    room = Room(people="ann bob cat")
    room.send("ann", rq.SetSeat(seat="2", team="1"))
    assert room.refused("ann", rq.SetSeat(seat="3", team="1")).code == "full"
    assert room.refused("ann", rq.SetSeat(seat="3", team="13")).code == "malformed"
    room.start()
    room.send("ann", "turn")
    room.send("bob", "turn")
    assert list(room.table.dealt.layouts) == ["1", "3"]
    assert room.views["ann"]["hand"] == room.views["bob"]["hand"]
    assert room.views["ann"]["layouts"]["1"]["piles"]["w"][0] == 5


def test_a_bot_stands_in_until_the_player_returns():
    room = Room().start()
    assert room.refused("ann", rq.SetSeat(seat="2", stand_in=True)).code == "out_of_turn"
    room.drop("bob")
    room.send("ann", rq.SetSeat(seat="2", stand_in=True))
    room.wait(10_000)
    made = room.table.dealt.figures["2"]["commands"]
    assert made > 0
    room.arrive("bob")
    room.wait(10_000)
    assert room.table.dealt.figures["2"]["commands"] == made


def test_a_pause_stops_people_bots_and_the_clock_until_a_new_countdown():
    room = Room(bots=[5]).start()
    room.wait(1000)
    room.send("ann", rq.Pause())
    assert room.wait(600_000) == []
    assert room.refused("bob", "turn").reason == "The game is paused."
    room.send("ann", rq.Pause(paused=False))
    assert room.table.phase == "countdown"
    room.wait(3000)
    room.send("ann", "vote end")
    room.send("bob", "vote end")
    room.wait()
    assert room.table.sheet[0]["duration_ms"] == 1000


def test_a_public_game_cannot_be_paused():
    assert "private" in Room(public=True).start().refused("ann", rq.Pause()).reason


def test_a_dead_node_takes_only_its_own_connections_with_it():
    room = Room()
    room.commit(seating.arrive(room.table, "bob", "other", room.now))
    room.commit(seating.sync_presence(room.table, NODE, {"ann", "bob"}, 2, room.now))
    room.commit(seating.lose_nodes(room.table, {NODE}, room.now))
    view = room.views["bob"]
    assert [seat["away"] for seat in view["seats"].values()] == [True, False]
    assert view["table"]["spectators"] == 0


def test_a_stand_in_gives_way_to_someone_who_was_wrongly_thought_to_be_away():
    room = Room().start()
    room.drop("bob")
    room.send("ann", rq.SetSeat(seat="2", stand_in=True))
    room.commit(seating.sync_presence(room.table, NODE, {"ann", "bob"}, 0, room.now))
    assert room.table.seats["2"].bot is None


def test_a_newcomer_does_not_inherit_the_handicap_of_a_team_that_was_emptied():
    room = Room()
    room.send("ann", rq.SetSeat(seat="2", reserve=20))
    room.send("ann", rq.SetSeat(seat="2", team="1"))
    room.arrive("cy")
    assert room.views["cy"]["seats"]["3"]["reserve"] == 13


def test_a_bot_that_was_removed_in_the_last_match_makes_room_for_a_newcomer():
    room = Room("nerts rounds=1", "ann", bots=[1] * 11).start()
    room.send("ann", rq.Remove(seat="5"))
    room.commit([ev.MatchWon(match.result(room.table, {"1": 0}, "1", room.now))])
    room.arrive("bob")
    assert room.table.seat_of("bob") == "5"


def test_nothing_that_a_client_does_adds_to_a_full_log():
    room = Room()
    room.table.commits = MAX_RACE_COMMITS - 1
    room.send("ann", rq.Ready())
    assert room.refused("bob", rq.Ready()).code == "too_large"
    for person, watch in [("ann", False), ("cy", False), ("cy", True)]:
        with pytest.raises(Refusal, match="log is full"):
            seating.arrive(room.table, person, "another node", room.now, watch=watch)
    assert seating.rename(room.table, "ann") == seating.measure(room.table, "ann", 100) == []
