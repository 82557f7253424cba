"""Random play in every game, with what a broadcast sends to each kind of session."""

from random import Random

from demon_protocol import requests as rq
from demon_server.live.broadcast import Broadcast, Recipient
from demon_server.rules.catalogue import CATALOGUE
from demon_server.rules.dealing import numbered_deck
from demon_server.table import solo
from demon_server.table.decide import ReceivedCommand, decide
from demon_server.table.events import Commit
from demon_server.table.state import Origin
from tests.support.room import Room, random_play

RULES = [
    *CATALOGUE,
    "nerts slide=on",
    "nerts reserve=2 refill=hand",
    "canfield face=down reserve=3",
    "canfield face=up reserve=4 refill=hand gaps=any wrap=base",
    "canfield base=chosen columns=10",
]


class FakeSession(Recipient):
    def __init__(self, player, *, terse):
        self.player, self.instance, self.terse = player, player or "watcher", terse
        self.heard, self.silent, self.language, self.connection = [], False, "en", self

    def send(self, data, soon=False):
        self.heard.append(data)


def played(rules, commands=150):
    """The table at the end, and a terse and a plain session for each player and for a spectator."""
    rng, alone = Random(rules), CATALOGUE[rules.split()[0]].game.kind == "solo"
    people = ["ann"] if alone else ["ann", "bob"]
    room = Room(rules, " ".join(people))
    if alone:
        deck = tuple(numbered_deck(7, room.table.game.packs))
        deal = solo.Deal(room.table.game, Origin(deck, "7"), ())
        room.commit(solo.start(room.table, deal, room.now, abandon=False))
        room.send("ann", rq.Prefer(auto_found=True), instance="earlier")
    else:
        room.start()
    broadcast, pairs = Broadcast(), {}
    broadcast.reset(room.table, {}, room.now)
    for person in people if alone else [*people, None]:
        pairs[person] = [FakeSession(person, terse=terse) for terse in (True, False)]
        for session in pairs[person]:
            broadcast.admit(session, person, room.table, room.now)
    for n in range(100, 100 + commands):
        person = rng.choice(people)
        play = random_play(room.views[person], rng).model_copy(update={"n": n})
        events = decide(room.table, ReceivedCommand(person, person, play, room.now), room.now, rng)
        broadcast.show(room.table, {}, Commit(room.now, room.commit(events)))
    return room.table, pairs
