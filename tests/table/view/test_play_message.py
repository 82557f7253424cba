"""A play tells its player only of what it changed, which must keep all their offers right."""

from dataclasses import replace

from demon_protocol.cards import EMPTY
from demon_server.rules.position import Step
from demon_server.table import events as ev
from demon_server.table.state import Origin
from tests.support.layouts import layout
from tests.support.room import Room


def alone(rules, **piles):
    room, start = Room(rules, "ann"), layout(rules, **piles)
    origin = Origin(tuple(start.game.cards)) if start.game.kind == "solo" else None
    dealt = ev.Dealt({"1": start.piles}, start.foundations, start.game.columns, room.now)
    room.commit([replace(dealt, origin=origin)])
    room.wait()
    if origin:
        room.commit([ev.Clocked(0, room.now)])  # A play that starts the clock sends every offer.
    return room


def offers_after(room, *moves):
    for move in moves:
        room.send("ann", move)
    return room.views["ann"]["hand"]["offers"]


def test_a_new_gap_lets_a_card_from_another_pile_slide_under():
    room = alone("nerts slide=on", r="9H", t="8S | AH")
    assert offers_after(room, "AH t2 f")["r"][0]["under"] == ["8C", "8S"]


def test_a_column_that_fills_is_closed_to_cards_from_other_piles():
    room = alone("eagle-wing", f="2C", w="7H", t="9H 8H | KS")
    assert "t1" in offers_after(room, "7H w t1")["t2"][0]["full"]


def test_the_last_card_of_the_fans_opens_the_gaps_to_the_waste():
    room = alone("duchess", f="7C", r="8C | | | ", w="2D", t=" | KS")
    assert EMPTY in offers_after(room, "8C r1 f")["w"][0]["column"]


def test_a_face_down_reserves_top_card_is_offered_only_when_it_is_the_last():
    for reserve, offered in [("5D KS", ["5D"]), ("9C 5D KS", []), ("5D KS", ["5D"])]:
        room = alone("canfield face=down", f="7C", r=reserve, t="8C")
        assert [offer["card"] for offer in offers_after(room, "8C t1 f")["r"]] == offered


def test_a_card_that_moves_between_hidden_piles_is_never_named_whatever_its_step_says():
    room = alone("nerts", r="9C", s="2D 3D 4D")
    heard = []
    room.watchers.append(lambda changes: heard.extend(changes.happened))
    played = ev.Played("1", (Step("s", "w", 2, "lay", "3D"),), room.now)
    room.commit([played])
    played = ev.Played("1", (Step("s", "w", 1, "lay", "2D"),), room.now)
    room.commit([played, ev.Voted("1", "end")])
    assert [(each["count"], "card" in each) for each in heard] == [(2, False), (1, False)]
