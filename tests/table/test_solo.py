import pytest

from demon_protocol import requests as rq
from demon_protocol.refusal import Refusal
from demon_server.rules.dealing import numbered_deck
from demon_server.rules.moves import TURN
from demon_server.rules.notation import move_text, read_move
from demon_server.rules.records import play_through, read_record
from demon_server.table import encoding, seating, solo
from demon_server.table.state import Origin
from tests.support.layouts import game, random_record
from tests.support.room import NODE, Room
from tests.support.solo_games import EASY_DECK, EASY_WIN


def deal(room, deck=1, *, moves=(), abandon=False, number="1"):
    cards = numbered_deck(deck, room.table.game.packs) if isinstance(deck, int) else deck.split()
    wanted = solo.Deal(room.table.game, Origin(tuple(cards), number)).after(moves)
    room.commit(solo.start(room.table, wanted, room.now, abandon=abandon))
    return room


def alone(rules="canfield", deck=1):
    return deal(Room(rules, "ann"), deck)


def send(room, *plays):
    for play in plays:
        room.send("ann", play)
    return room.views["ann"]


def test_the_base_rank_follows_a_new_deal_a_restart_and_a_resume():
    room = alone(deck=617)
    assert room.views["ann"]["round"]["base"] == "7"
    assert send(room, "turn", "restart")["round"]["base"] == "7"
    room.drop("ann")
    room.arrive("ann")
    assert room.views["ann"]["round"]["base"] == "7"
    assert deal(room, 1, abandon=True).views["ann"]["round"]["base"] == "J"


def test_undoing_the_choice_of_a_base_card_opens_every_fan_again():
    room = alone("duchess")
    before = room.views["ann"]
    assert send(room, "JC r1 f")["round"]["base"] == "J"
    after = send(room, "undo")
    assert "base" not in after["round"]
    assert (after["hand"], after["foundations"]) == (before["hand"], {})
    assert send(room, "7C r2 f")["round"]["base"] == "7"


def test_undo_after_a_refused_move_takes_back_the_last_accepted_one():
    room = alone()
    send(room, "turn")
    assert room.refused("ann", "JS w r").code == "illegal"
    assert send(room, "undo")["solo"]["moves"] == 0
    assert room.refused("ann", "undo").reason == "There is no move to take back."


def test_undo_gives_a_pass_back_with_the_stock_in_its_order():
    room = alone("canfield passes=2")
    send(room, *["turn"] * 12)
    waste = room.pile("ann", "w")
    assert send(room, "turn")["solo"]["stock_pass"] == 2
    assert send(room, "undo")["solo"]["stock_pass"] == 1
    assert room.pile("ann", "w") == waste
    assert not send(room, *["turn"] * 13)["hand"]["can_turn"]
    assert room.table.phase == "playing"


def test_redo_follows_undo_until_a_new_move():
    room = alone()
    played = send(room, "turn", "JS w f", "turn")["layouts"]
    assert send(room, "undo", "undo", "undo", "redo", "redo", "redo")["layouts"] == played
    send(room, "undo", "undo", "turn")
    assert room.refused("ann", "redo").code == "illegal"


def test_safe_cards_follow_a_move_and_are_undone_with_it():
    room = alone(deck=EASY_DECK)
    room.send("ann", rq.Prefer(auto_found=True))
    assert send(room, "turn")["layouts"]["1"]["founded"] > 4
    assert send(room, "undo")["layouts"]["1"]["founded"] == 1


def test_a_win_is_timed_without_pauses_or_absences_and_pays_the_casino():
    room = alone("canfield casino=52", EASY_DECK)
    room.wait(9000)
    send(room, EASY_WIN[0])
    room.wait(1000)
    room.send("ann", rq.Pause())
    room.wait(9000)
    assert room.refused("ann", EASY_WIN[1]).reason == "The game is paused."
    room.send("ann", rq.Pause(paused=False))
    room.wait(200)
    room.drop("ann")
    room.wait(9000)
    room.arrive("ann")
    room.wait(30)
    view = send(room, *EASY_WIN[1:])
    (result,) = room.table.unfiled_solos
    assert (result.won, result.assisted, result.time_ms, result.winnings) == (
        True,
        False,
        1230,
        208,
    )
    assert (view["table"]["phase"], view["solo"]["elapsed_ms"]) == ("finished", 1230)


def test_a_restart_resets_the_clock_and_one_redo_reverses_all_of_it():
    room = alone()
    played = send(room, "turn", "JS w f", "turn")["layouts"]
    room.wait(5000)
    send(room, "restart")
    room.drop("ann")
    room.arrive("ann")
    room.wait(9000)
    view = room.views["ann"]["solo"]
    assert (view["elapsed_ms"], view["restarted"], "running_since" in view) == (0, True, False)
    view = send(room, "redo")
    assert (view["layouts"], view["solo"]["elapsed_ms"]) == (played, 5000)
    assert send(room, "restart", "turn")["solo"]["running_since"] == room.now
    assert room.refused("ann", "redo").code == "illegal"


def test_an_export_before_the_end_is_help_and_importing_it_goes_on_with_the_same_game():
    room = alone("canfield casino=52", EASY_DECK)
    send(room, *EASY_WIN[:3])
    room.commit(solo.exported(room.table))
    assert room.views["ann"]["solo"]["assisted"]
    moves = read_record(solo.export(room.table)).moves
    assert deal(room, EASY_DECK, moves=moves, number=None).table.dealt.id == 1
    send(room, *EASY_WIN[3:6])
    with pytest.raises(Refusal, match="take back the moves made since"):
        deal(room, EASY_DECK, moves=moves, number=None)
    deal(room, EASY_DECK, moves=moves, number=None, abandon=True)
    assert room.table.unfiled_solos == []
    send(room, *EASY_WIN[3:])
    assert [(r.won, r.assisted, r.winnings) for r in room.table.unfiled_solos] == [
        (True, True, 208)
    ]
    assert room.replayed() == room.table


def test_an_export_from_before_the_first_move_takes_the_game_back_and_its_number_does_not():
    room = alone()
    room.commit(solo.exported(room.table))
    send(room, "turn")
    assert deal(room, abandon=True).table.solo.move_count == 1
    assert deal(room, abandon=True, number=None).table.solo.move_count == 0
    assert room.table.unfiled_solos == []


def test_a_game_whose_win_is_shown_is_scored_as_it_stood():
    room = alone("canfield casino=52", EASY_DECK)
    send(room, EASY_WIN[0])
    founded = solo.position_at(room.table).founded
    room.commit(solo.helped(room.table, room.now, [*map(read_move, EASY_WIN[1:])]))
    view = send(room, *["redo"] * len(EASY_WIN[1:]))
    assert (view["table"]["phase"], view["solo"]["counts"]) == ("finished", False)
    assert [(r.won, r.winnings) for r in room.table.unfiled_solos] == [(False, 5 * founded - 52)]


def test_cards_that_have_been_played_count_only_once():
    room = deal(won(), EASY_DECK)
    assert not room.views["ann"]["solo"]["counts"]
    assert deal(room, 2).views["ann"]["solo"]["counts"]
    assert not deal(room, EASY_DECK).views["ann"]["solo"]["counts"]


@pytest.mark.parametrize(
    ("rules", "standard"), [("canfield casino=52", True), ("canfield passes=3", False)]
)
def test_a_result_says_whether_its_rules_were_standard(rules, standard):
    room = alone(rules, EASY_DECK)
    send(room, *EASY_WIN)
    assert [result.standard_rules for result in room.table.unfiled_solos] == [standard]


def test_a_plainly_won_game_is_finished_and_no_other():
    room = alone(deck=EASY_DECK)
    assert room.refused("ann", "finish").code == "illegal"
    assert send(room, *EASY_WIN[:-2], "turn", "undo", "redo")["solo"]["can_finish"]
    send(room, "finish")
    assert [(r.won, r.assisted) for r in room.table.unfiled_solos] == [(True, True)]


def test_a_started_game_is_given_up_only_on_purpose_and_then_counts_as_lost():
    room = deal(alone(), 2)
    assert room.table.unfiled_solos == []
    send(room, "turn")
    assert deal(room, 2).views["ann"]["solo"]["moves"] == 1
    with pytest.raises(Refusal) as raised:
        deal(room, 3)
    assert raised.value.code == "unfinished"
    deal(room, 3, abandon=True)
    assert [result.won for result in room.table.unfiled_solos] == [False]


def test_an_exported_game_goes_on_where_it_stood_when_imported():
    room = alone("canfield draw=1")
    played = send(room, "turn", "turn", "turn", "JS w f", "turn", "undo")["layouts"]
    record = read_record(solo.export(room.table))
    assert record.game == game("canfield draw=1")
    assert play_through(record).founded == 2
    other = deal(Room("canfield draw=1", "ann"), " ".join(record.deck), moves=record.moves)
    assert other.views["ann"]["layouts"] == played
    assert send(other, "undo")["layouts"]["1"]["founded"] == 1


@pytest.mark.parametrize("rules", ["canfield passes=3", "selective", "duchess", "beehive"])
def test_an_import_is_the_game_played_by_hand_and_can_be_taken_back_to_its_deal(rules):
    record = random_record(rules, 3, 60)
    by_hand = alone(rules, " ".join(record.deck))
    dealt = solo.position_at(by_hand.table)
    send(by_hand, *map(move_text, record.moves))
    room = deal(Room(rules, "ann"), " ".join(record.deck), moves=record.moves)
    assert room.replayed() == room.table
    room.table = encoding.decode_snapshot(encoding.encode_snapshot(room.table))
    assert solo.position_at(room.table) == solo.position_at(by_hand.table)
    assert send(room, "undo")["solo"]["moves"] == len(record.moves) - 1
    assert send(room, "restart")["solo"]["moves"] == 0
    assert solo.position_at(room.table) == dealt
    send(room, "redo", "redo")
    assert solo.export(room.table) == solo.export(by_hand.table)


def test_a_record_that_is_read_in_parts_names_its_illegal_move_by_its_place_in_the_whole():
    wanted = solo.Deal(game("canfield"), Origin(tuple(numbered_deck(1, 1)))).after([TURN] * 300)
    with pytest.raises(Refusal, match=r"Move 302 \(KS s f\) is illegal"):
        wanted.after([TURN, read_move("KS s f")])


def test_a_record_that_is_won_already_counts_for_nothing():
    moves = read_record(solo.export(won().table)).moves
    room = deal(Room("canfield", "ann"), EASY_DECK, moves=moves)
    assert (room.table.phase, room.table.unfiled_solos) == ("finished", [])


def test_a_win_on_a_deck_from_a_record_counts_for_nothing():
    room = deal(Room("canfield", "ann"), EASY_DECK, number=None)
    assert send(room, *EASY_WIN)["solo"]["assisted"]
    assert room.table.unfiled_solos == []


def won():
    room = alone(deck=EASY_DECK)
    send(room, *EASY_WIN)
    return room


@pytest.mark.interpreted
def test_a_game_has_a_most_moves(monkeypatch):
    monkeypatch.setattr(solo, "MAX_MOVES", 3)
    room = deal(Room("canfield", "ann"), moves=[TURN] * 3)
    assert room.refused("ann", "turn").code == "too_large"


def test_nobody_else_comes_to_a_solo_table():
    room = alone()
    for watch in (False, True):
        with pytest.raises(Refusal, match="no table"):
            seating.arrive(room.table, "bob", NODE, room.now, watch=watch)


def test_the_log_and_a_snapshot_both_restore_the_game():
    room = alone()
    send(room, "turn", "JS w f", "turn", "undo")
    assert room.replayed() == room.table
    assert encoding.decode_snapshot(encoding.encode_snapshot(room.table)) == room.table


def test_a_long_record_is_stored_deflated_and_whole():
    room, record = alone(), random_record("canfield", 1, 400)
    deal = solo.Deal(record.game, Origin(tuple(record.deck))).after(record.moves)
    room.commit(solo.start(room.table, deal, room.now, abandon=True))
    snapshot = encoding.encode_snapshot(room.table)
    assert b"flip" in "".join(room.table.solo.done).encode()
    assert b"flip" not in room.log[-1] + snapshot
    assert room.replayed() == encoding.decode_snapshot(snapshot) == room.table
