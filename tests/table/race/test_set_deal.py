"""A table with set cards: one person, one round, and no pause in an attempt that counts."""

from contextlib import suppress

import pytest

from demon_protocol import requests as rq
from demon_protocol.refusal import Refusal
from demon_server.bots.player import act
from demon_server.features.challenges import daily
from demon_server.features.challenges.rounds import result_of
from demon_server.features.challenges.secret import Secret
from demon_server.features.challenges.storage import UNRANKED
from demon_server.table import events as ev
from demon_server.table.race import set_deal
from demon_server.table.race.claims import Held
from demon_server.table.state import Attempt
from demon_server.table.view.bot_view import bot_view
from tests.support.room import Room, assert_every_card_is_in_one_place

CARDS = daily.cards_of(Secret(b"a secret"), "2027-01-02")


def dealt(kind, cards=CARDS):
    room = Room(people="")
    room.commit(set_deal.open_table("TABLE", cards, "ann", Attempt(kind)))
    room.commit(set_deal.deal(cards, room.rng, room.table, room.now))
    room.arrive("ann")
    room.wait(3000)
    return room


@pytest.mark.parametrize("goes", [Room.drop, Room.leave])
def test_the_bots_finish_an_attempt_whose_player_has_gone(goes):
    room = dealt("daily")
    goes(room, "ann")
    room.wait(3_600_000)
    assert room.table.phase == "finished"
    assert result_of(room.table, "1")[:3] == (-26, 0, 13)
    assert_every_card_is_in_one_place(room.replayed())


def test_only_practice_waits_for_its_player_or_pauses():
    for kind in ("daily", "challenge"):
        assert "cannot be paused" in dealt(kind).refused("ann", rq.Pause()).reason
    room = dealt("practice")
    room.drop("ann")
    assert room.wait(3_600_000) == []
    room.arrive("ann")
    room.send("ann", rq.Pause())
    assert room.table.phase == "paused"


def test_nobody_else_may_come_and_nothing_can_be_changed_or_dealt_again():
    room = dealt("daily")
    for watch in (True, False):
        with pytest.raises(Refusal, match="nobody else"):
            room.arrive("bob", watch)
    for command in (rq.Void(round=1), rq.AddBot(), rq.Remove(seat="2"), rq.EndMatch(round=1)):
        room.refused("ann", command)
    room.send("ann", "vote end")
    room.wait()
    assert room.table.phase == "finished"
    for command in (rq.Ready(), rq.Start()):
        room.refused("ann", command)
    assert set_deal.deal(CARDS, room.rng, room.table, room.now) == []


@pytest.mark.parametrize(("pause_ms", "is_ranked"), [(5, False), (600, True)])
def test_a_daily_result_is_ranked_only_at_the_pace_of_hands(pause_ms, is_ranked):
    room = dealt("daily")
    while room.table.phase == "playing":
        play, _ = act(bot_view(room.table, "1"), 5, room.now + 10_000, 0, room.rng, {})
        with suppress(Refusal, Held):
            room.send("ann", play or "turn")
        room.wait(pause_ms)
    assert (result_of(room.table, "1").score > UNRANKED) == is_ranked


def test_a_copy_keeps_the_cards_teams_and_reserves_but_not_the_seed():
    first = Room("nerts draw=1 handicap=auto", "bob ann cy", bots=[5])
    first.commit([ev.Teamed("3", "2"), ev.Handicapped("2", 7)])
    first.start()
    cards = set_deal.just_dealt(first.table, "2")
    assert cards.bots == {"1": 3, "3": 3, "4": 5}
    again = dealt("practice", cards)
    table = again.table
    assert table.dealt.layouts == first.table.dealt.layouts
    assert table.dealt.game.columns == first.table.dealt.game.columns
    assert (table.seat_of("ann"), table.seats["3"].team, table.reserves) == ("2", "2", {"2": 7})
    assert (table.game.draw, table.game.rounds, table.dealt.allowances) == (1, 1, {})
    assert table.dealt.seed != first.table.dealt.seed


def test_a_days_cards_depend_on_the_secret_and_the_day_alone():
    assert daily.cards_of(Secret(b"a secret"), "2027-01-02") == CARDS
    others = [
        daily.cards_of(Secret(b"another"), "2027-01-02"),
        daily.cards_of(Secret(b"a secret"), "2027-01-03"),
    ]
    assert len({each["s"] for cards in (CARDS, *others) for each in cards.layouts.values()}) == 12
