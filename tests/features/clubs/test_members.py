"""A club's links, members and organisers."""

import asyncio

import pytest

from demon_protocol import clubs as pc
from demon_protocol import requests as rq
from demon_protocol.codec import encode_request
from demon_protocol.operating import Operate
from demon_protocol.ranking import EraseIdentity
from demon_protocol.refusal import Refusal
from demon_server.features.clubs.model import members
from demon_server.features.clubs.model.state import DAY_MS, Club
from tests.support.clubs import play, simulated, sit, soon, town_of


@simulated
async def test_a_replaced_link_stops_strangers_and_keeps_members():
    async with town_of() as town:
        old, (ann, bob) = await town.club(["Ann", "Bob"])
        await sit(old, [bob])
        eve = await town.device("Eve")
        await eve.ask(pc.FollowClub(club=old))
        await eve.ask(rq.Join(code=old, watch=True))
        assert await bob.refusal(pc.ReplaceLink(club=old)) == "not_host"
        link = await ann.ask(pc.ReplaceLink(club=old))
        assert await ann.ask(pc.ReplaceLink(club=old)) == link != {"code": old}
        await soon(lambda: eve.lost and eve.dismissed)
        assert link["code"].encode() not in eve.heard
        for request in (
            pc.FollowClub(club=old),
            pc.JoinClub(club=old),
            pc.GetSeason(club=old),
            rq.Join(code=old),
            rq.Join(code=bob.table["code"]),
            rq.Join(code=bob.table["code"], watch=True),
        ):
            assert await eve.refusal(request) == "locked"
        assert await bob.ask(rq.Join(code=old)) == link
        assert await ann.ask(rq.Join(code=bob.table["code"])) == link
        assert await eve.ask(rq.Join(code=link["code"])) == link
        assert await eve.refusal(rq.Join(code="B" * pc.CLUB_CODE_LENGTH)) == "no_table"


@simulated
async def test_only_organisers_run_a_club_and_it_always_has_one():
    async with town_of() as town:
        code, (ann, bob, cy) = await town.club(["Ann", "Bob", "Cy"])
        for request in (
            pc.ConfigureClub(club=code, name="Mine"),
            pc.SetMember(club=code, member=2, organiser=True),
            pc.OfferPlace(club=code, member=1),
            pc.CloseSeason(club=code, season=1),
            pc.StepIn(club=code),
        ):
            assert await bob.refusal(request) == "not_host"
        for change in ({"organiser": False}, {"removed": True}):
            assert await ann.refusal(pc.SetMember(club=code, member=1, **change)) == "out_of_turn"
        await ann.ask(pc.SetMember(club=code, member=2, organiser=True))
        await sit(code, [cy, bob])
        await play([bob, cy], cy)
        await bob.ask(pc.SetMember(club=code, member=3, name="Grandma"))
        await soon(lambda: "Grandma" in ann.members and bob.view["seats"]["1"]["name"] == "Grandma")
        assert (await cy.ask(rq.GetProfile()))["name"] == "Cy"
        await bob.ask(pc.SetMember(club=code, member=3, removed=True))
        await soon(lambda: cy.dismissed and ann.page["removed"])
        assert await cy.refusal(rq.Join(code=code)) == "locked"
        assert await cy.ask(pc.ListClubs()) == []
        assert len((await ann.ask(pc.GetSeason(club=code)))["standings"]) == 1
        await ann.ask(pc.SetMember(club=code, member=3, removed=False, name=""))
        assert (await cy.ask(pc.GetSeason(club=code)))["standings"][0]["name"] == "Cy"

        await ann.ask(pc.LeaveClub(club=code))
        await bob.ask(pc.LeaveClub(club=code))
        assert (await cy.ask(pc.ListClubs()))[0]["organiser"]
        await cy.ask(pc.LeaveClub(club=code))
        assert await cy.refusal(pc.JoinClub(club=code)) == "no_table"


@simulated
async def test_a_one_time_link_hands_over_a_place_once_and_no_identity():
    async with town_of() as town:
        code, (ann, bob) = await town.club(["Ann", "Bob"])
        await sit(code, [ann, bob])
        await play([ann, bob], bob)
        first = await ann.ask(pc.OfferPlace(club=code, member=2))
        secret = (await ann.ask(pc.OfferPlace(club=code, member=2)))["secret"]
        await ann.ask(pc.ReplaceLink(club=code))
        phone, thief = await town.device("phone", named=False), await town.device("Thief")
        assert await phone.refusal(pc.ClaimPlace(secret=first["secret"])) == "no_table"
        for own in (ann, bob):
            assert await own.refusal(pc.ClaimPlace(secret=secret)) == "out_of_turn"
        place = await phone.ask(pc.CheckPlace(secret=f" {secret.lower()}."))
        assert place == {"club": "Tuesdays", "name": "Bob"}
        link = await phone.ask(pc.ClaimPlace(secret=secret))
        assert await phone.ask(pc.ClaimPlace(secret=secret)) == link
        assert await thief.refusal(pc.ClaimPlace(secret=secret)) == "no_table"
        await phone.ask(pc.FollowClub(club=link["code"]))
        assert (phone.page["you"], list(phone.members)) == (2, ["Ann", "Bob"])
        assert (await phone.ask(pc.GetSeason(club=code)))["standings"][0]["member"] == 2
        await soon(lambda: bob.dismissed)
        assert await bob.ask(pc.ListClubs()) == []
        assert not any(each.encode() in phone.heard for each in (bob.token, bob.player))
        assert secret.encode() not in town.documents()


@pytest.mark.long
@simulated
async def test_a_link_ends_after_a_week_or_with_its_makers_office():
    async with town_of() as town:
        code, (ann, bob) = await town.club(["Ann", "Bob"])
        phone = await town.device("Phone")
        await ann.ask(pc.SetMember(club=code, member=2, organiser=True))
        bobs = await bob.ask(pc.OfferPlace(club=code, member=1))
        await ann.ask(pc.SetMember(club=code, member=2, organiser=False))
        assert await phone.refusal(pc.ClaimPlace(secret=bobs["secret"])) == "no_table"
        anns = await ann.ask(pc.OfferPlace(club=code, member=2))
        await town.days_pass(6.9)
        assert await phone.refusal(pc.CheckPlace(secret=anns["secret"])) is None
        await town.days_pass(0.2)
        assert await phone.refusal(pc.ClaimPlace(secret=anns["secret"])) == "no_table"


@pytest.mark.long
@simulated
async def test_a_second_row_is_merged_into_the_first_and_a_closed_season_stays_as_it_was():
    async with town_of() as town:
        code, (ann, bob, phone) = await town.club(["Ann", "Bob", "Phone"])

        async def evening(other, winner):
            await town.days_pass(7)
            await sit(code, [ann, other])
            await play([ann, other], winner)

        async def rows(number):
            season = await ann.ask(pc.GetSeason(club=code, season=number))
            return [(row["member"], row["average"], row["matches"]) for row in season["standings"]]

        for number in (1, 2):
            await evening(bob, bob)
            await evening(phone, ann)
            if number == 1:
                for _ in range(2):
                    await ann.ask(pc.CloseSeason(club=code, season=1, name="Winter"))
        assert await rows(1) == await rows(2) == [(2, 100, 1), (1, 50, 2), (3, 0, 1)]
        secret = (await ann.ask(pc.OfferPlace(club=code, member=2)))["secret"]
        assert (await phone.ask(pc.CheckPlace(secret=secret)))["joined_as"] == "Phone"
        await phone.ask(pc.ClaimPlace(secret=secret))
        assert sorted(await rows(2)) == [(1, 50, 2), (2, 50, 2)]
        assert await rows(1) == [(2, 100, 1), (1, 50, 2), (3, 0, 1)]
        await ann.ask(pc.FollowClub(club=code))
        winter, open_ = ann.page["seasons"]
        assert (winter["name"], winter["champions"][0]["member"]) == ("Winter", 2)
        assert (open_["name"], open_["started_at"]) == ("Season 2", winter["closed_at"])
        await soon(lambda: phone.party["you"] == 2)


@pytest.mark.long
@simulated
async def test_a_club_outlives_its_only_organisers_lost_key_and_no_stranger_can_seize_it():
    async with town_of() as town:
        code, (ann, bob, cy) = await town.club(["Ann", "Bob", "Cy"])
        eve = await town.device("Eve")
        for week in range(1, 6):
            await town.days_pass(7)
            for device in (eve, bob, cy):
                await device.ask(pc.JoinClub(club=code))
            await bob.ask(pc.FollowClub(club=code))
            assert bob.page.get("heir") == (2 if week == 5 else None)
            assert await eve.refusal(pc.StepIn(club=code)) == "not_host"
        await bob.ask(pc.StepIn(club=code))
        assert "heir" not in bob.page
        assert await cy.refusal(pc.StepIn(club=code)) == "not_host"
        laptop = await town.device("Ann again")
        offer = await bob.ask(pc.OfferPlace(club=code, member=1))
        await laptop.ask(pc.ClaimPlace(secret=offer["secret"]))
        assert (await laptop.ask(pc.ListClubs()))[0]["organiser"]
        assert await ann.refusal(pc.ReplaceLink(club=code)) == "not_host"


@pytest.mark.long
@simulated
async def test_a_stranger_cannot_take_a_club_that_is_on_its_summer_break():
    async with town_of() as town:
        code, _ = await town.club(["Ann", "Bob"])
        eve = await town.device("Eve")
        for days, refusal in ((0, "not_host"), (80, "not_host"), (11, None)):
            await town.days_pass(days)
            await eve.ask(pc.JoinClub(club=code))
            assert await eve.refusal(pc.StepIn(club=code)) == refusal


@simulated
async def test_an_erased_member_is_forgotten_everywhere():
    async with town_of() as town:
        code, (ann, bob) = await town.club(["Annabel", "Bob"])
        await ann.ask(pc.SetMember(club=code, member=1, name="Granny Smith"))
        await sit(code, [ann, bob])
        await play([ann, bob], ann)
        await ann.ask(pc.CloseSeason(club=code, season=1))
        await play([ann, bob], ann)
        await bob.ask(pc.FollowClub(club=code))
        ann.send(EraseIdentity(token=ann.token))
        await soon(lambda: list(bob.members) == ["Bob"] and len(bob.party["guests"]) == 1)
        await asyncio.sleep(1)
        assert bob.page["organiser"]
        assert bob.page["seasons"][0]["champions"] == [{"name": "Former player"}]
        bob.heard.clear()
        for number in (1, 2):
            await bob.ask(pc.GetEvening(club=code, season=number, evening=1))
            await bob.ask(pc.GetHeadToHead(club=code, season=number, member=2))
            await bob.ask(pc.ExportSeason(club=code, season=number, sheet="matches"))
            season = await bob.ask(pc.GetSeason(club=code, season=number))
        assert [row["name"] for row in season["standings"]] == ["Bob"]
        for trace in ("Annabel", "Granny", ann.player):
            assert trace.encode() not in bob.heard + town.documents()


@pytest.mark.long
@simulated
async def test_an_operator_finds_a_club_and_closes_it():
    async with town_of() as town:
        code, (ann, bob) = await town.club(["Ann", "Bob"])
        await sit(code, [bob])
        table, admin = bob.table["code"], town.nodes[0].admin
        for text in ("", "TUES", code.lower(), f"https://cards.example/c/{code}/tv", bob.player):
            (report,) = await admin.operate(Operate(action="clubs", subject=text))
            assert (report["code"], report["organisers"][0]["id"]) == (code, ann.player)
        assert await admin.operate(Operate(action="clubs", subject="Friday")) == []
        await admin.operate(Operate(action="close-club", subject=code))
        await soon(lambda: ann.lost and bob.dismissed)
        for request in (rq.Join(code=code), rq.Join(code=table), pc.GetSeason(club=code)):
            assert await bob.refusal(request) == "no_table"
        assert await admin.operate(Operate(action="clubs")) == await ann.ask(pc.ListClubs()) == []


@pytest.mark.long
@simulated
async def test_a_repeated_start_is_one_club_and_an_address_may_start_only_so_many():
    async with town_of(1) as town:
        ann = await town.device("Ann")
        request = pc.StartClub(name="Tuesdays")
        link = await ann.ask(request)
        ann.owed[2] = request
        ann.pipe.to_server(encode_request(request.model_copy(update={"n": 2})))
        assert [club["code"] for club in await ann.ask(pc.ListClubs())] == [link["code"]]
        assert await ann.refusal(pc.StartClub(name="Solo", game="canfield")) == "bad_rules"
        refusals = [await ann.refusal(request) for _ in range(20)]
        assert refusals == [None] * 19 + ["too_fast"]


def test_at_a_full_club_only_someone_who_never_played_makes_way():
    club = Club(id="ID")
    for number in range(pc.MAX_MEMBERS):
        members.join(club, f"player {number}", (), number)
    with pytest.raises(Refusal, match="full"):
        members.join(club, "late", (), DAY_MS)
    members.join(club, "late", {1, 2}, 7 * DAY_MS)
    assert sorted(club.members)[:3] == [1, 2, 4]
    assert club.number_of("late") == pc.MAX_MEMBERS + 1
