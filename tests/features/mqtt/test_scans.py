"""With many tables, the feed looks for new and closed ones less often than for scores."""

from demon_server.features.mqtt import retained_topics
from demon_server.features.mqtt.aliases import Aliases
from demon_server.live.opening import open_race
from demon_server.profiles import player_id
from demon_server.table import events as ev
from demon_server.table import seating
from tests.support.layouts import game

ANN = player_id("ann")


class Retained(dict):
    async def publish(self, messages, *, retain):
        self.update(messages)


async def test_between_scans_scores_go_on_and_a_table_made_private_is_silent(node, monkeypatch):
    monkeypatch.setattr(retained_topics, "TABLES_A_REFRESH", 1)
    node.registry.presence.review = lambda live: None
    codes = [
        await open_race(node.registry, game("nerts"), [ANN], [], public=True) for _ in range(3)
    ]
    for code in codes:
        await node.registry.table(code).perform(
            lambda table, now: seating.arrive(table, ANN, node.id, now, watch=False)
        )
    await node.registry.finish_hooks()
    retained, aliases = Retained(), Aliases(node.store, node.rng)
    case = retained_topics.RetainedTopics(
        node.id,
        node.store,
        node.clock,
        node.registry.tables,
        None,
        aliases,
        retained,
        public_only=True,
    )
    await case.refresh(frozenset([node.id]))
    before, (public, private, _) = dict(retained), map(node.registry.table, codes)
    shown, hidden = (f"scores/{aliases.of_table(live.table)}" for live in (public, private))

    bot = ev.Seated(seat="2", team="2", player=None, bot=1)
    await public.perform(lambda table, now: [bot])
    await private.perform(lambda table, now: [ev.AccessSet(public=False, locked=False), bot])
    await case.refresh(frozenset([node.id]))
    assert retained[shown] != before[shown]
    assert retained[hidden] == before[hidden] != b""
    for _ in codes:
        await case.refresh(frozenset([node.id]))
    assert retained[hidden] == b""
