"""A rename, an erasure or a ban reaches every table and connection, on every node."""

import asyncio
from random import Random

import msgpack
import pytest

from demon_protocol import requests as rq
from demon_protocol.languages.erased import ERASED_NAME
from demon_protocol.operating import Operate
from demon_protocol.ranking import EraseIdentity
from demon_server.live.profile_changes import CHECK_ALL_EVERY_S
from demon_server.profiles import player_id
from tests.simulation.callers import Caller, start_cluster
from tests.simulation.cluster import run_without_errors

ANN = "ann".ljust(16, "x")


def caller(name, node, token=None):
    return Caller(name, token or name.ljust(16, "x"), node, 0.001)


async def send(who, *requests):
    for request in requests:
        who.send(request)
        await asyncio.sleep(0.2)
    assert not who.owed


def heard(who, kind):
    reader = msgpack.Unpacker()
    reader.feed(who.heard)
    return [notice for notice in reader if notice["type"] == kind]


def names(who):
    return [seat["name"] for seat in who.view["seats"].values()]


async def scene(*, news_is_lost=False):
    """Annabel hosts Bob at a public table on one node. Her phone is at no table, on the other."""
    cluster = await start_cluster(Random(0), 0.0005)
    here, there = cluster.nodes
    ann, bob, phone = caller("ann", here), caller("bob", here), caller("phone", there, ANN)
    await send(ann, rq.Rename(name="Annabel"), rq.Create(public=True))
    await send(bob, rq.Rename(name="Bob"), rq.Join(code=ann.codes[0]))
    await send(ann, rq.Chat(text="It is me"))
    cluster.hub.weather = cluster.hub.weather._replace(lost_hints=news_is_lost)
    return cluster, ann, bob, phone


async def erase(phone):
    await send(phone, EraseIdentity(token=ANN))


async def by_operator(cluster, action):
    await cluster.nodes[1].admin.operate(Operate(action=action, subject=player_id(ANN)))
    await asyncio.sleep(0.2)


def test_a_rename_on_one_device_reaches_the_table_and_the_other_device():
    async def main():
        _, ann, bob, phone = await scene()
        await send(phone, rq.Rename(name="Nan"))
        assert names(bob) == ["Nan", "Bob"]
        for device in (ann, phone):
            assert [each["name"] for each in heard(device, "renamed")] == ["Annabel", "Nan"]

    run_without_errors(main())


def test_a_removed_name_leaves_the_table_its_chat_and_the_players_own_pages():
    async def main():
        cluster, ann, bob, _ = await scene()
        await by_operator(cluster, "remove-name")
        assert heard(ann, "renamed")[-1] == {
            "type": "renamed",
            "name": names(bob)[0],
            "named": False,
        }
        bob.heard.clear()
        await send(bob, rq.Join(code=bob.codes[0]))
        assert b"Annabel" not in bob.heard

    run_without_errors(main())


def test_a_ban_takes_the_player_from_the_table_and_says_why():
    async def main():
        cluster, ann, bob, _ = await scene()
        await by_operator(cluster, "ban")
        assert names(bob) == ["Bob"]
        assert ["banned" in each["reason"] for each in heard(ann, "dismissed")] == [True]
        await by_operator(cluster, "unban")
        await send(ann, rq.Join(code=bob.codes[0]))
        assert names(bob) == ["Bob", "Annabel"]

    run_without_errors(main())


def test_an_erased_player_is_not_waited_for_and_their_other_device_is_a_new_player():
    async def main():
        _, ann, bob, phone = await scene()
        await erase(phone)
        assert "Annabel" not in repr(bob.view)
        assert bob.view["table"]["host"] == bob.view["you"]["seat"]
        assert heard(ann, "welcome")[-1]["token"] == heard(phone, "welcome")[-1]["token"] != ANN
        await send(bob, rq.AddBot(), rq.Ready())
        assert "round" in bob.view

    run_without_errors(main())


@pytest.mark.parametrize("news_is_lost", [False, True])
@pytest.mark.parametrize("gone_for_s", [5, 3600])
def test_a_stranger_never_sees_an_erased_name(news_is_lost, gone_for_s):
    async def main():
        cluster, ann, bob, phone = await scene(news_is_lost=news_is_lost)
        for each in (ann, bob):
            each.pipe.break_silently(0)
        await asyncio.sleep(gone_for_s)
        await erase(phone)
        stranger = caller("stranger", cluster.nodes[0])
        await send(stranger, rq.ListTables(), rq.Join(code=ann.codes[0]))
        assert names(stranger)[0] == "Bob"
        assert len(names(stranger)) == 2
        assert b"Annabel" not in stranger.heard

    run_without_errors(main())


def test_the_list_of_tables_drops_an_erased_host_whose_node_is_down():
    async def main():
        cluster, _, _, phone = await scene()
        cluster.nodes[0].store.cut = True
        await erase(phone)
        await send(phone, rq.ListTables())
        assert [table["host"] for table in heard(phone, "ok")[-1]["result"]] == [ERASED_NAME]

    run_without_errors(main())


@pytest.mark.parametrize("noticed", [True, False])
def test_lost_news_is_made_up_for(noticed):
    async def main():
        cluster, ann, bob, phone = await scene(news_is_lost=True)
        await erase(phone)
        assert names(bob) == ["Annabel", "Bob"]
        if noticed:
            cluster.nodes[0].profile_changes.on_commit(None)
        await asyncio.sleep(2 if noticed else CHECK_ALL_EVERY_S + 2)
        assert names(bob) == ["Bob"]
        assert heard(ann, "welcome")[-1]["token"] != ANN

    run_without_errors(main())


def test_an_erased_name_leaves_the_result_of_a_match_that_the_player_has_left():
    async def main():
        _, ann, bob, phone = await scene()
        await send(ann, rq.Configure(rules={"rounds": 1}), rq.Start())
        await asyncio.sleep(5)
        for each in (ann, bob):
            await send(each, rq.Vote(round=1, choice="end"))
        await send(ann, rq.Leave())
        assert "Annabel" in repr(bob.view["standings"])
        await erase(phone)
        assert ERASED_NAME in repr(bob.view["standings"])
        assert "Annabel" not in repr(bob.view)

    run_without_errors(main())


def test_an_erased_host_loses_their_seat_in_an_adjourned_match_and_their_name_in_its_rulings():
    async def main():
        _, ann, bob, phone = await scene()
        await send(ann, rq.Start())
        await asyncio.sleep(5)
        for each in (ann, bob):
            await send(each, rq.Vote(round=1, choice="end"))
        await send(ann, rq.Adjourn(round=1))
        assert bob.view["rulings"][0]["by"] == "Annabel"
        await erase(phone)
        assert bob.view["seats"]["1"]["left"]
        assert "Annabel" not in repr(bob.view)

    run_without_errors(main())
