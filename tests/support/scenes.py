"""Race tables in the states that take minutes to reach, made on a `Room`'s fake clock."""

from demon_protocol import requests as rq
from demon_protocol.cards import CARDS
from demon_server.table import events as ev
from demon_server.table import seating
from demon_server.table.race import match, readiness
from tests.support.room import NODE, Room


def named_room(rules, people, **options):
    """A player is named for their id, less its digits: `ann` and `ann2` are both Ann."""
    room = Room(rules, people, **options)
    for person in people.split():
        name(room, person)
    return room


def name(room, person):
    room.names[person] = person.rstrip("0123456789").title()
    room.commit(seating.rename(room.table, person))


def rated_room(people="ann bob"):
    room = named_room("nerts", people)
    room.commit([ev.Directed("players"), ev.Rated()])
    room.wait(match.COUNTDOWN_MS)
    return room


def go_away(room, *people):
    """For long enough that no deal waits for them."""
    for person in people:
        room.drop(person)
    room.wait(readiness.STEPPED_OUT_MS)


def touch_cards(room):
    """Everyone who was dealt in turns their stock."""
    for seat in room.table.people.values():
        if seat.present and seat.team in room.table.dealt.layouts:
            room.send(seat.player, rq.Turn(round=room.table.dealt.id))
    return room


def score_round(room):
    room.commit(match.end_round(room.table, room.now))


def play_for(room, *scores):
    """A round of Nerts in which each team founds nothing, and so scores this even, negative sum."""
    others = [card for card in CARDS if card != "KS"]
    lefts = [-score // 2 for score in scores]
    room.arrange(*({"r": " ".join(others[:left]), "s": " ".join(others[left:])} for left in lefts))
    score_round(touch_cards(room))


def watch(room, person):
    room.commit(seating.arrive(room.table, person, NODE, room.now, watch=True))


def won_by_the_runner_up():
    """Bob leads and leaves, so Ann wins from another Ann and a bot."""
    room = named_room("nerts rounds=1", "ann bob ann2", bots=[1])
    room.arrange({"r": "9C 9D"}, {"r": "9C"}, {"r": "9C 9D 9H"}, {"r": "9C 9D 9H 9S"})
    room.leave("bob")
    score_round(room)
    return room


def tied_deal():
    """A tournament's table, where Ann and Bob have shared first place ahead of Cy."""
    room = named_room("nerts rounds=1", "ann bob cy")
    room.arrange({"r": "9C"}, {"r": "9C"}, {"r": "9C 9D"})
    room.commit([ev.Directed()])
    score_round(room)
    return room


def rearrange(room):
    room.send("ann", rq.Configure(game="colour-blitz", rules={"penalty": 1}))
    room.send("ann", rq.Remove(seat="4"))
    room.send("ann", rq.SetSeat(seat="1", team="3"))
    room.arrive("dee")
    name(room, "dee")
