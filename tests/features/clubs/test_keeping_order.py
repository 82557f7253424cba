"""Organisers, and a party's host, silence and remove people at all of their tables."""

import asyncio

import pytest

from demon_client import Refusal
from demon_protocol import clubs as pc
from demon_protocol import requests as rq
from demon_protocol.moderating import ListPeople, Report, Supervise
from demon_protocol.party import PARTY_CODE, RemoveGuest, StartTournament
from tests.support.clubs import simulated, sit, soon, town_of
from tests.support.people import lists, person, who
from tests.support.venue import open_venue
from tests.support.waiting import eventually


async def listed(device):
    await asyncio.sleep(2)
    return {each["name"]: each for each in await device.ask(ListPeople())}


@simulated
async def test_an_organiser_who_has_no_seat_silences_and_removes_a_stranger_who_watches():
    async with town_of() as town:
        code, (ann, bob) = await town.club(["Ann", "Bob"])
        await sit(code, [bob])
        rude = await town.device("Rude")
        for device in (rude, ann):
            await device.ask(rq.Join(code=code, watch=True))
        alias = (await listed(ann))["Rude"]["who"]
        assert (await listed(ann))["Rude"]["removable"]
        assert not any("removable" in each for each in (await listed(bob)).values())
        assert await bob.refusal(Supervise(who=alias, measure="silence")) == "not_host"

        for measure, refusal in [("silence", "locked")] * 2 + [("unsilence", None)]:
            await ann.ask(Supervise(who=alias, measure=measure))
            assert (await listed(ann))["Rude"].get("silenced", False) == bool(refusal)
            assert await rude.refusal(rq.Chat(text="boo")) == refusal

        await ann.ask(Supervise(who=alias, measure="remove"))
        assert "organiser has removed you" in await soon(lambda: rude.dismissed)
        assert (await listed(ann))["Rude"]["removed"]
        for again in (rq.Join(code=code, watch=True), rq.Join(code=code), pc.JoinClub(club=code)):
            assert await rude.refusal(again) == "locked"


@simulated
async def test_a_silence_follows_a_member_to_a_new_table_and_a_removal_can_be_undone():
    async with town_of() as town:
        code, (ann, bob) = await town.club(["Ann", "Bob"])
        await sit(code, [bob, ann])
        alias, first = (await listed(ann))["Bob"]["who"], bob.table["code"]
        await ann.ask(Supervise(who=alias, measure="silence"))
        await ann.ask(StartTournament(rounds=1))
        await soon(lambda: bob.table["code"] != first, 60)
        await asyncio.sleep(1)
        assert await bob.refusal(rq.Chat(text="boo")) == "locked"

        number = bob.party["you"]
        await ann.ask(Supervise(who=(await listed(ann))["Bob"]["who"], measure="remove"))
        await soon(lambda: bob.dismissed)
        await ann.ask(pc.SetMember(club=code, member=number, removed=False))
        assert await bob.refusal(rq.Join(code=code)) is None


@simulated
async def test_a_member_is_listed_and_reported_under_the_name_that_the_table_shows():
    async with town_of() as town:
        code, (ann, bob) = await town.club(["Ann", "Bob"])
        await sit(code, [ann, bob])
        await ann.ask(pc.SetMember(club=code, member=bob.party["you"], name="Grandad"))
        await ann.ask(Report(who=(await listed(ann))["Grandad"]["who"], reason="name"))
        (report,) = (await ann.node.reports.read(closed=False, page=1))["reports"]
        assert (report["about"]["name"], report["named_then"]) == ("Bob", "Grandad")


@pytest.mark.long
async def test_a_partys_removed_guest_cannot_chat_and_can_be_kept_from_watching(tmp_path):
    async with open_venue(tmp_path) as venue:
        _, rude = await venue.guests(["Ann", "Rude"])
        host = await (await venue.connect("Host", host="127.0.0.1")).attend(watch=True)
        await host.request(RemoveGuest(guest=rude.party["you"]))
        await eventually(lambda: not rude.at_table)
        await rude.attend(watch=True)
        with pytest.raises(Refusal, match="silenced you at this party"):
            await rude.chat("boo")
        await lists(host, 2)
        assert (await person(host, "Rude"))["removable"]
        await host.request(Supervise(who=await who(host, "Rude"), measure="remove"))
        await eventually(lambda: not rude.at_table)
        with pytest.raises(Refusal, match="removed you from the party"):
            await rude.join(PARTY_CODE, watch=True)
