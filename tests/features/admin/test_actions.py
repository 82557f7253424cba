"""What an operator can learn and do, through any node."""

import pytest

from demon_client import Refusal
from demon_protocol.requests import Configure, React
from demon_server.features.moderation import sightings
from tests.support.matches import id_of
from tests.support.people import gather, heard, operate, pass_time
from tests.support.waiting import eventually


async def found(site, text):
    return [each["id"] for each in await operate(site, "find", text)]


@pytest.mark.long
async def test_a_player_is_found_by_any_name_after_leaving(site, monkeypatch):
    (ann,) = await gather(site, "ann")
    code = ann.view["table"]["code"]
    rude, nameless = await site.person("rude"), await site.person("nameless", named=False)
    await rude.rename("Très Rüde")
    for each in (rude, nameless):
        await each.join(code, watch=True)
    await rude.rename("Angel")
    await eventually(lambda: found(site, nameless.name))
    for each in (rude, nameless):
        await each.close()

    for text in ("tres rude", " ＲＵＤ", "angel", id_of("rude").upper()):  # noqa: RUF001
        (player,) = await operate(site, "find", text)
        assert (player["id"], player["name"], player["table"]) == (id_of("rude"), "Angel", code)
    assert player["earlier_names"] == ["Très Rüde", "Rude"]
    assert await found(site, "*") == await found(site, "0" * 24) == []
    with pytest.raises(Refusal, match="part of a player's name"):
        await found(site, " ")

    await operate(site, "remove-name", id_of("rude"))
    assert await found(site, "angel") == await found(site, "tres rude") == []
    await operate(site, "ban", id_of("nameless"))
    pass_time(site, monkeypatch, sightings.KEPT_MS + 60_000)
    assert await found(site, "ann") == []
    assert await found(site, nameless.name) == [id_of("nameless")]
    for _ in range(256):
        await site.nodes[0].sightings.drop_expired()
    assert await site.store.index(f"seen/{id_of('ann')[:2]}") == {}


async def test_a_mute_ends_by_itself_and_bans_are_listed_and_lifted(site, monkeypatch):
    ann, rude, _ = await gather(site, "ann rude", "worse")
    await ann.leave()
    await operate(site, "mute", id_of("rude"), node=0, minutes=90)
    await operate(site, "ban", id_of("worse"))
    for attempt in (rude.chat("boo"), rude.request(React(emoji="😈"))):
        with pytest.raises(Refusal, match=r"muted you for 9[01] more minutes"):
            await attempt
    listed = {each["name"]: each.keys() - {"id", "name"} for each in await operate(site, "bans")}
    assert listed == {"Rude": {"muted_until"}, "Worse": {"banned"}}

    await operate(site, "unmute", id_of("rude"))
    await rude.chat("thanks")
    await operate(site, "mute", id_of("rude"), minutes=1)
    await operate(site, "unban", id_of("worse"))
    pass_time(site, monkeypatch, 61_000)
    await rude.chat("at last")
    assert await operate(site, "bans") == []
    assert await site.store.index("bans") == {}


@pytest.mark.long
async def test_chat_and_public_tables_are_switched_off_on_every_node(site):
    ann, bob = await gather(site, "ann bob")
    await bob.create(public=True)
    await eventually(ann.tables)
    for switch in ("chat", "Public-Tables"):
        await operate(site, "switch-off", switch)
    await eventually(lambda: len(site.nodes[0].switches.off) == 2)
    assert (await operate(site, "status"))["switched_off"] == ["chat", "public-tables"]
    refused = [ann.chat("hi"), ann.tables(), ann.create(public=True)]
    for attempt in (*refused, ann.request(Configure(public=True))):
        with pytest.raises(Refusal, match="switched off"):
            await attempt
    await ann.request(React(emoji="👏"))
    await bob.request(Configure(locked=False))

    for switch in ("chat", "public-tables"):
        await operate(site, "switch-on", switch)
    await eventually(lambda: not site.nodes[0].switches.off)
    await ann.chat("hi")
    assert await heard(ann, "hi") == ["👏"]
    assert len(await ann.tables()) == 1
    with pytest.raises(Refusal, match="chat and public-tables"):
        await operate(site, "switch-off", "lights")


async def test_players_and_matches_are_counted_once_over_all_nodes(site):
    ann, bob, _ = await gather(site, "ann bob", "cy")
    await (await site.person("ann")).solo()
    await ann.start()
    await bob.until(lambda view: "round" in view, 30)
    for node in site.nodes * 2:
        await node.census.publish()
    for number, node in enumerate(site.nodes):
        status = await operate(site, "status", node=number)
        assert (status["players"], status["matches"]) == (3, 1)
        assert status["store_bytes"] > 10_000
        metrics = dict(line.rsplit(" ", 1) for line in node.metrics.as_text().decode().splitlines())
        assert (metrics["demon_players_online"], metrics["demon_matches"]) == ("3.0", "1.0")
        assert float(metrics["demon_store_bytes"]) > 10_000


@pytest.mark.long
@pytest.mark.parametrize("site", ["two nodes on Redis"], indirect=True)
async def test_a_stopped_nodes_players_are_not_counted(site):
    await gather(site, "ann bob")
    await site.nodes[1].census.publish()
    assert (await operate(site, "status", node=0))["players"] == 2
    await site.nodes[1].stop()

    async def forgotten():
        return site.nodes[1].id not in await site.store.index("online")

    await eventually(forgotten)
    assert (await operate(site, "status", node=0))["players"] == 1
