"""What the top level knows: all that its seat has been shown, and nothing else."""

from itertools import islice
from random import Random

import pytest

from demon_protocol.cards import RESERVE, STOCK, WASTE
from demon_server.bots.memory import StockWatcher
from demon_server.bots.player import act
from demon_server.table import encoding
from demon_server.table.simulation import bot_table, play_on, play_round
from demon_server.table.view.bot_view import bot_view, fruitless_ms
from tests.support.bots import seat_view
from tests.support.layouts import game
from tests.support.room import Room


def copied(table):
    return encoding.decode_snapshot(encoding.encode_snapshot(table))


def next_play(table):
    now = table.now + 400
    return act(bot_view(table, "1"), 6, now, fruitless_ms(table, "1", now), Random(0), {}).play


def shuffled(piles, places, rng):
    """The cards at these places, each a pile and a depth, change places."""
    cards = [piles[name][depth] for name, depth in places]
    rng.shuffle(cards)
    moved = dict(zip(places, cards, strict=True))
    return {
        name: tuple(moved.get((name, depth), card) for depth, card in enumerate(pile))
        for name, pile in piles.items()
    }


def places_of(piles, cards):
    return [(name, n) for name in piles for n, card in enumerate(piles[name]) if card in cards]


def test_no_card_that_it_has_not_been_shown_changes_its_play():
    table, rng, shown, moves = bot_table(game("nerts"), [6, 5]), Random(3), set(), 0
    for _ in islice(play_round(table, Random(3)), 200):
        view, layouts = seat_view(table, "1"), table.dealt.layouts
        shown.update(view["hand"]["waste"])
        shown.update(card for _, cards in view["layouts"]["1"]["piles"].values() for card in cards)
        own, rival, play = layouts["1"], layouts["2"], next_play(table)
        never_shown = {card for pile in own.values() for card in pile} - shown
        face_down = {*rival[RESERVE][:-1], *rival[STOCK], *rival[WASTE][:-1]}
        layouts["1"] = shuffled(own, places_of(own, never_shown), rng)
        layouts["2"] = shuffled(rival, places_of(rival, face_down), rng)
        assert next_play(table) == play
        layouts["1"], layouts["2"] = own, rival
        moves += play.type == "move"
    assert moves > 10
    assert table.dealt.recycles["1"] > 1


@pytest.mark.parametrize("played_ms", [2000, 15_000])
def test_a_node_that_loads_the_table_has_the_memory_and_plays_on_the_same(played_ms):
    room = Room("nerts", "ann", bots=[6]).start()
    room.wait(played_ms)
    memory, futures = bot_view(room.table, "2").memory(), []
    assert any(memory.order)
    for table in (copied(room.table), room.replayed(), room.table):
        assert bot_view(table, "2").memory() == memory
        futures.append([commit.events for commit in islice(play_on(table, Random(0), {}), 30)])
    assert futures[0] == futures[1] == futures[2]


class Watched:
    """Ann plays by hand, and a watcher of her views must always agree with the table."""

    def __init__(self):
        stock = "9D 8D 7D 6D AS 4D 3D"
        self.room = Room("nerts", "ann").arrange({"r": "2C 9C", "s": stock})
        self.watcher = StockWatcher(self.room.views["ann"])

    def after(self, *plays):
        for play in plays:
            self.room.send("ann", play)
            self.room.wait()
            self.watcher.see(self.room.views["ann"])
        order = bot_view(self.room.table, "1").memory().order
        assert self.watcher.memory().order == order
        return " ".join(card or "?" for card in order)


def test_the_order_is_learned_turn_by_turn_and_kept_through_plays_and_shifts():
    ann = Watched()
    assert ann.after() == "? ? ? ? ? ? ?"
    assert ann.after("turn") == "3D 4D AS ? ? ? ?"
    assert ann.after("AS w f", "turn") == "3D 4D 6D 7D 8D ?"
    assert ann.after("turn", "turn", "turn") == "3D 4D 6D 7D 8D 9D"
    assert ann.after("vote shift") == "4D 6D 7D 8D 9D 3D"


def test_a_shift_in_the_first_pass_gives_away_no_card():
    ann = Watched()
    assert ann.after("turn", "vote shift") == "? ? ? ? ? ? ?"
    assert ann.after("turn") == "4D AS 6D ? ? ? ?"
    assert ann.after("turn", "turn", "turn") == "4D AS 6D 7D 8D 9D 3D"


def test_a_watcher_that_misses_views_forgets_what_it_cannot_be_sure_of():
    ann = Watched()
    ann.after("turn", "turn", "turn", "turn")
    for play in ("turn", "AS w f", "turn"):
        ann.room.send("ann", play)
    ann.watcher.see(ann.room.views["ann"])
    assert ann.watcher.memory().order == (None, None, "6D", "7D", "8D", None)
