"""What a host can do about spectators."""

import asyncio

import pytest

from demon_client import Client, Refusal
from demon_protocol.moderating import RemovePerson, Silence
from demon_protocol.requests import Configure, React
from demon_server.table import events as ev
from demon_server.table import seating
from demon_server.table.encoding import decode_snapshot, encode_snapshot
from demon_server.table.race import hosting, visitors
from tests.support.people import gather, heard, lists, operate, person, who
from tests.support.room import NODE, Room
from tests.support.waiting import eventually


async def test_a_rude_spectator_at_a_locked_table_is_named_silenced_and_removed(site):
    ann, rude, cy = await gather(site, "ann", "rude cy")
    code = ann.view["table"]["code"]
    await ann.request(Configure(locked=True))
    listed = await person(ann, "Rude")
    assert listed.keys() == {"who", "name", "watching", "removable"}
    assert "removable" not in await person(cy, "Rude")
    (table,) = await operate(site, "tables")
    assert sorted(each["name"] for each in table["watching"]) == ["Cy", "Rude"]

    await ann.silence(listed["who"])
    await rude.join(code, watch=True)
    for attempt in (rude.chat("boo"), rude.request(React(emoji="😈"))):
        with pytest.raises(Refusal, match="silenced"):
            await attempt
    await ann.silence(listed["who"], False)
    await rude.join(code, watch=True)
    await rude.chat("sorry")
    assert await heard(ann, "sorry") == []

    await ann.remove(listed["who"])
    await eventually(lambda: not rude.at_table)
    await ann.until(lambda view: view["table"]["spectators"] == 1, 30)
    with pytest.raises(Refusal, match="removed"):
        await rude.join(code, watch=True)
    assert (await person(ann, "Rude"))["removed"]


@pytest.mark.interpreted
@pytest.mark.parametrize("site", ["embedded"], indirect=True)
async def test_a_program_that_is_removed_as_it_arrives_is_not_left_watching(site, monkeypatch):
    (ann,) = await gather(site, "ann")
    live, submit = site.nodes[0].registry.table(ann.view["table"]["code"]), site.store.submit
    removals = []

    def remove_once_seated(log, after, commit_id, data, answered):
        if b"Seated" in data:
            removal = live.perform(lambda table, now: hosting.remove(table, "1", "2"))
            removals.append(asyncio.create_task(removal))
        submit(log, after, commit_id, data, answered)

    monkeypatch.setattr(site.store, "submit", remove_once_seated)
    async with Client(site.url) as program:
        with pytest.raises(Refusal, match="removed"):
            await program.join(live.code)
    assert await asyncio.gather(*removals) == [None]


@pytest.mark.long
async def test_a_spectator_who_has_gone_is_listed_only_for_those_who_heard_them(site):
    ann, rude, quiet = await gather(site, "ann", "rude quiet")
    await rude.chat("boo")
    await heard(ann, "boo")
    await rude.leave()
    await quiet.leave()
    await ann.until(lambda view: not view["table"]["spectators"], 30)
    assert [(each["name"], "watching" in each) for each in await ann.people()] == [("Rude", False)]
    newcomer = await site.person("newcomer")
    await newcomer.join(ann.view["table"]["code"])
    await lists(newcomer, 1)
    await ann.remove(await who(ann, "Rude"))
    with pytest.raises(Refusal, match="removed"):
        await rude.join(ann.view["table"]["code"])


def watched_room():
    room = Room("nerts", "ann bob")
    room.commit(seating.arrive(room.table, "cy", NODE, room.now, watch=True))
    return room, lambda player: visitors.alias(room.table.code, player)


def test_only_the_host_acts_and_never_on_the_tables_owner():
    room, alias = watched_room()
    for kind in (Silence, RemovePerson):
        assert "Only the host" in room.refused("bob", kind(who=alias("cy"))).reason
        assert "yourself" in room.refused("ann", kind(who=alias("ann"))).reason
        assert "not at this table" in room.refused("ann", kind(who=alias("stranger"))).reason
    room.commit([ev.Connected("1", ()), ev.Idled("1")])
    for kind in (Silence, RemovePerson):
        assert "their table" in room.refused("bob", kind(who=alias("ann"))).reason
    for _ in range(2):
        room.send("bob", Silence(who=alias("cy")))
        room.send("bob", RemovePerson(who=alias("cy")))
    assert room.table.silenced == room.table.removed == ["cy"]


def test_a_silenced_player_who_inherits_the_table_may_speak():
    room, alias = watched_room()
    room.send("ann", Silence(who=alias("bob")))
    assert visitors.is_silenced(decode_snapshot(encode_snapshot(room.table)), "bob")
    room.commit(seating.leave(room.table, "ann"))
    assert not visitors.is_silenced(room.table, "bob")


def test_a_dead_nodes_spectators_are_no_longer_listed():
    room, _ = watched_room()
    for node, players in {NODE: {"cy"}, "other": {"cy", "di"}}.items():
        counted = ev.Watched(node, len(players))
        room.commit([counted, *visitors.sync_watchers(room.table, node, players)])
    assert visitors.watching(room.table) == ["cy", "di"]
    room.commit(seating.lose_nodes(room.table, ["other"], room.now))
    assert visitors.watching(room.table) == ["cy"]
