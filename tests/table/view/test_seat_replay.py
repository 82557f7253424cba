"""A replay from one seat shows each viewer no more than they could have seen."""

import re

import pytest

from demon_protocol.patches import patched
from demon_protocol.refusal import Refusal
from demon_server.table.apply import apply
from demon_server.table.encoding import decode_commit
from demon_server.table.state import Table
from demon_server.table.view import views
from demon_server.table.view.replay import Replayer
from tests.support.lapses import PLAYER, SEAT, PlantedRound


@pytest.fixture(scope="module")
def log():
    return PlantedRound(None, 3, rivals=(3,)).log


def views_of(log, seat, viewer):
    replayer = Replayer(Table(), 1, {}, seat, viewer)
    for data in log:
        replayer.feed(decode_commit(data))
    shown = [replayer.finished["view"]]
    for frame in replayer.finished["frames"]:
        shown.append(patched(shown[-1], frame["patch"]))
    return shown


def test_its_player_sees_the_hands_that_they_had_but_not_the_next_turn(log):
    table, had = Table(), []
    for data in log:
        apply(table, decode_commit(data))
        if hand := table.round and views.private_view(table, SEAT)["hand"]:
            del hand["next"]
            had += [hand] * (had[-1:] != [hand])
    hands = [view["hand"] for view in views_of(log, SEAT, PLAYER)]
    assert [hand for i, hand in enumerate(hands) if hands[i - 1 : i] != [hand]] == had
    assert any(len(hand["waste"]) == 3 for hand in hands)


@pytest.mark.parametrize(("seat", "viewer"), [(SEAT, "a stranger"), ("2", PLAYER), ("2", None)])
def test_anyone_else_sees_only_a_spectators_cards(log, seat, viewer):
    for view, public in zip(views_of(log, seat, viewer), views_of(log, None, None), strict=True):
        hand = view.pop("hand")
        assert view == public
        face_up = re.findall(r"'(\w[CDHS])'", str(public["layouts"][hand["team"]]))
        lifted = [offer["card"] for offers in hand["offers"].values() for offer in offers]
        assert {*hand["waste"], *lifted} <= set(face_up)
        assert hand.keys() == {"team", "offers", "waste", "can_turn", "can_call"}


def test_a_seat_that_was_not_dealt_is_refused(log):
    with pytest.raises(Refusal, match="not dealt"):
        views_of(log, "7", PLAYER)
