"""A result gets from its table to the broker, whatever comes between."""

import pytest

from demon_server.app import mqtt_feed
from demon_server.features.mqtt import outbox
from demon_server.features.mqtt.aliases import Aliases
from demon_server.live.opening import open_race
from demon_server.profiles import change_profile, erase_profile, player_id
from demon_server.rules.options import with_values
from demon_server.store.embedded import open_embedded
from demon_server.store.interface import Unavailable
from demon_server.table.events import MatchWon
from demon_server.table.state import Finisher, MatchResult
from tests.support.waiting import eventually


def result(number):
    finishers = (Finisher(None, "1", 5, False), Finisher(None, "2", 9, False))
    return MatchResult(f"BCDFGH.1.{number}", "nerts", True, number, 1, "2", finishers)


async def bots_table(node, *, public=True):
    return node.registry.table(
        await open_race(node.registry, with_values("nerts", {}), [], [1, 1], public=public)
    )


async def win(live, number):
    await live.perform(lambda table, now: [MatchWon(result(number))])


def ends(feed):
    return [news["ended_at"] for news in feed.latest("results").values()]


@pytest.mark.parametrize("mishap", ["the store fails", "another match ends"])
async def test_no_result_is_filed_before_it_is_in_the_outbox(node, broker, monkeypatch, mishap):
    live, write, befallen = await bots_table(node), node.store.set_in_index, []

    async def unlucky_write(name, key, data):
        if name == "feed-results" and not befallen:
            befallen.append(mishap)
            if mishap == "the store fails":
                raise Unavailable("The disk is full.")
            await win(live, 2)
        await write(name, key, data)

    monkeypatch.setattr(node.store, "set_in_index", unlucky_write)
    async with broker.subscriber() as feed, mqtt_feed(node, broker.url):
        await win(live, 1)
        await eventually(lambda: ends(feed) == ([1] if mishap == "the store fails" else [1, 2]))
        await eventually(lambda: not live.table.unfiled_matches)
    assert befallen
    news = await feed.first("results", ended_at=1)
    assert [(team["team"], team["total"]) for team in news["teams"]] == [("2", 9), ("1", 5)]


async def test_a_full_outbox_keeps_the_newest_in_order(node, broker, monkeypatch, caplog):
    monkeypatch.setattr(outbox, "MAX_WAITING", 25)
    monkeypatch.setattr(outbox, "COUNT_EVERY", 10)
    waiting = outbox.Outbox(node.store, Aliases(node.store, node.rng), public_only=False)
    for number in range(41):
        await waiting.add(f"id{number}", number, b'{"ended_at": %d}' % number)
    assert "The MQTT outbox is full." in caplog.text
    async with broker.subscriber() as feed, mqtt_feed(node, broker.url):
        await feed.first("results", ended_at=40)
    assert ends(feed) == list(range(16, 41))


async def test_a_name_that_is_erased_while_its_result_waits_is_never_sent(node, broker):
    ada, bo = players = [player_id(name) for name in ("Ada", "Bo")]
    for player, name in zip(players, ("Ada", "Bo"), strict=True):
        await change_profile(node.store, player, lambda it, name=name: setattr(it, "name", name))
    live = node.registry.table(
        await open_race(node.registry, with_values("nerts", {}), players, [1], public=True)
    )
    finishers = tuple(
        Finisher(player, seat, int(seat), False, seat)
        for player, seat in [(ada, "1"), (None, "2"), (bo, "3")]
    )
    waiting = outbox.Outbox(node.store, Aliases(node.store, node.rng), public_only=True)
    await waiting.take(live, MatchResult("BCDFGH.1.1", "nerts", True, 1, 1, "3", finishers))
    await erase_profile(node.store, ada)
    async with broker.subscriber() as feed, mqtt_feed(node, broker.url):
        news = await feed.first("results")
    first, _bot, last = (team["players"][0]["name"] for team in news["teams"])
    assert (first, last) == ("Bo", "Former player")
    assert not any(player in str(feed.heard) for player in players)


async def test_private_results_are_left_out_by_default(node, broker):
    async with broker.subscriber() as feed, mqtt_feed(node, broker.url):
        private, public = await bots_table(node, public=False), await bots_table(node)
        await win(private, 1)
        await eventually(lambda: not private.table.unfiled_matches)
        await win(public, 2)
        await feed.first("results", ended_at=2)
    assert ends(feed) == [2]


async def test_an_id_is_the_same_on_every_node_and_cannot_be_made_without_the_store(node, tmp_path):
    other_store = await open_embedded(tmp_path / "other")
    ids = []
    for store in (node.store, node.store, other_store):
        aliases = Aliases(store, node.rng)
        await aliases.load()
        ids.append(aliases.of_result(result(1)))
    await other_store.close()
    assert ids[0] == ids[1] != ids[2]
