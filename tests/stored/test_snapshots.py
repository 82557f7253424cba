"""A snapshot of format 1 gains what later formats keep."""

import msgpack
import pytest

from demon_protocol import requests as rq
from demon_server.format import unpack
from demon_server.table import encoding
from demon_server.table import events as ev
from demon_server.table.race import match
from demon_server.table.view import views
from tests.support.layouts import game
from tests.support.room import Room
from tests.support.scenes import play_for, score_round, touch_cards
from tests.table.test_solo import deal

ADDED = {"behind_ms", "stopped_ms", "founder", "visits", "supervised", "record", "seen_deals"}
ADDED |= {"idle", "sat_out", "warned", "counts", "restart", "exports"}
ADDED |= {"form", "allowances", "void", "set_rounds", "adjourned", "rulings", "marking"}


def as_format_1(table):
    def without_added(fields):
        return {name: value for name, value in fields.items() if name not in ADDED}

    (stored,) = unpack(encoding.encode_snapshot(table))
    fields = msgpack.unpackb(msgpack.packb(stored), object_hook=without_added)
    return encoding.decode_snapshot(msgpack.packb([1, fields]))


def test_a_finished_match_has_its_record_and_its_founder():
    room = Room("nerts rounds=1", bots=[1]).arrange({"r": "9C"}, {"r": "9C 9D"}, {"r": "9C 9D"})
    room.commit(match.end_round(room.table, room.now))
    opened = as_format_1(room.table)
    assert (opened.founder, list(opened.visits)) == ("ann", ["ann", "bob"])
    assert opened.record.game == game("nerts rounds=1")
    assert views.public_view(opened, {}) == views.public_view(room.table, {})


def test_a_large_match_under_the_old_handicap_keeps_its_target_and_reserves_and_plays_on():
    room = Room("nerts handicap=auto rounds=target", "ann bob cy dee eve flo")
    play_for(room, -2, -4, -6, -8, -10, -12)
    room.commit([ev.Handicapped("6", 12)])
    room.table = as_format_1(room.table)
    assert room.table.game == game("nerts handicap=auto")
    room.send("ann", rq.Start())
    room.wait(match.COUNTDOWN_MS)
    score_round(touch_cards(room))
    view = views.public_view(room.table, {})
    assert view["table"]["rules"]["rounds"] == "target"
    assert (view["seats"]["6"]["reserve"], view["sheet"][1]["scores"]["6"]["allowance"]) == (12, 39)


@pytest.mark.parametrize("number", ["1", None])
def test_a_solo_game_counts_unless_it_came_from_a_record(number):
    room = deal(Room("canfield", "ann"), number=number)
    assert as_format_1(room.table).solo.counts == bool(number)
