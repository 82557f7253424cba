"""A club's tables, week after week, with its members on different nodes."""

import asyncio
from collections import Counter

import pytest

from demon_protocol import clubs as pc
from demon_protocol import party as pt
from demon_protocol import requests as rq
from tests.simulation.network import Link, Weather
from tests.support.clubs import ONE_ROUND, deal, play, play_round, simulated, sit, soon, town_of

TWO_ROUNDS = ONE_ROUND | {"rounds": 2}


def rows(season):
    return [(row["name"], row["average"], row["matches"]) for row in season["standings"]]


@simulated
async def test_a_link_seats_a_stranger_and_their_match_is_in_the_standings():
    async with town_of() as town:
        code, (ann,) = await town.club(["Ann"])
        bob = await town.device("Bob")
        await bob.ask(pc.FollowClub(club=code.lower()))
        assert (bob.page["name"], "you" in bob.page) == ("Tuesdays", False)
        assert bob.members["Ann"]["here"] == "page"
        await sit(code, [bob, ann])
        assert ann.table["code"] == bob.table["code"]
        assert ann.table["rules"]["reserve"] == 1
        await soon(lambda: ann.members.get("Bob", {}).get("here") == "table")
        revision = ann.page["revision"]
        await play([ann, bob], bob)
        await soon(lambda: ann.page["revision"] != revision)
        season = await ann.ask(pc.GetSeason(club=code))
        assert rows(season) == [("Bob", 100, 1), ("Ann", 0, 1)]
        assert [(best["kind"], best["holders"][0]["name"]) for best in season["bests"]] == [
            ("round", "Bob"),
            ("margin", "Bob"),
        ]
        (listing,) = await bob.ask(pc.ListClubs())
        assert (listing["code"], listing["members"], listing["here"]) == (code, 2, 1)
        assert not any(each.player.encode() in ann.heard for each in (ann, bob))


@pytest.mark.long
@pytest.mark.parametrize("steps", range(12))
@simulated
async def test_a_match_counts_once_whenever_its_nodes_die(steps):
    async with town_of() as town:
        code, both = await town.club(["Ann", "Bob"])
        await sit(code, both)
        await deal(both)
        await play_round(both, both[0])
        town.cluster.hub.weather = Weather(delay_s=0.02)
        tables = [node.registry.table(both[0].table["code"]) for node in town.nodes]
        while not any(live.table.phase == "finished" for live in tables):  # noqa: ASYNC110
            await asyncio.sleep(0.005)
        await asyncio.sleep(0.04 * steps)
        for node in town.nodes:
            node.store.cut = True
        for node in list(town.nodes):
            await town.crash(node)
        await asyncio.sleep(30)
        assert rows(await both[1].ask(pc.GetSeason(club=code))) == [("Ann", 100, 1), ("Bob", 0, 1)]


@simulated
async def test_an_unfinished_match_waits_for_months_and_for_a_new_phone():
    async with town_of() as town:
        code, (ann, bob) = await town.club(["Ann", "Bob"], TWO_ROUNDS)
        await sit(code, [ann, bob])
        await play([ann, bob], bob)
        table, total = bob.table["code"], bob.view["standings"][0]["total"]
        await ann.ask(rq.Leave())
        await town.days_pass(100)
        assert not town.expires(table)
        await ann.ask(pc.FollowClub(club=code))
        (kept,) = ann.page["tables"]
        assert (kept["code"], kept["rounds"]) == (table, 1)
        assert kept["players"][0] == {"member": 2, "name": "Bob", "total": total}
        assert (await ann.ask(pc.ListClubs()))[0]["unfinished"]

        phone = await town.device("Bob's phone")
        await sit(code, [ann, phone])
        offer = await ann.ask(pc.OfferPlace(club=code, member=2))
        await phone.ask(pc.ClaimPlace(secret=offer["secret"]))
        await soon(lambda: len(phone.view["seats"]) == 2)
        assert phone.view["seats"][phone.view["you"]["seat"]]["total"] == total
        await play([ann, phone], phone)
        season = await ann.ask(pc.GetSeason(club=code))
        assert rows(season) == [("Bob's phone", 100, 1), ("Ann", 0, 1)]
        await town.days_pass(1)
        assert town.expires(table)


@pytest.mark.long
@simulated
async def test_a_resumed_match_does_not_count_for_whoever_missed_the_week():
    async with town_of() as town:
        code, three = await town.club(["Ann", "Bob", "Cy"], TWO_ROUNDS)
        ann, bob, _ = three
        await sit(code, three)
        await play(three, ann)
        for each in three:
            await each.ask(rq.Leave())
        await town.days_pass(7)
        await sit(code, [bob, ann])
        await play([ann, bob], ann)
        assert rows(await ann.ask(pc.GetSeason(club=code))) == [("Ann", 100, 1), ("Bob", 0, 1)]


@pytest.mark.long
@simulated
async def test_house_rules_change_from_the_next_match_and_a_hosts_last_for_the_evening():
    async with town_of() as town:
        code, both = await town.club(["Ann", "Bob"], TWO_ROUNDS)
        ann, bob = both
        await sit(code, both)
        await play(both, ann)
        await ann.ask(pc.ConfigureClub(club=code, rules=ONE_ROUND | {"reserve": 2}))
        assert (ann.page["rules"]["reserve"], ann.table["rules"]["reserve"]) == (2, 1)
        await play(both, ann)
        await soon(lambda: bob.table["rules"]["reserve"] == 2)
        await asyncio.sleep(1)
        await ann.ask(rq.Configure(rules={"reserve": 9}))
        await asyncio.sleep(10)
        assert bob.table["rules"]["reserve"] == 9
        await town.days_pass(7)
        await sit(code, [bob])
        assert (bob.table["rules"]["reserve"], len(bob.view["seats"])) == (2, 1)
        assert [row["name"] for row in bob.party["guests"]] == ["Bob"]


@pytest.mark.long
@simulated
async def test_next_weeks_handicap_starts_from_this_weeks_form():
    async with town_of() as town:
        code, both = await town.club(["Ann", "Bob"], ONE_ROUND | {"handicap": "auto"})
        await sit(code, both)
        await deal(both)
        await soon(lambda: both[1].table["phase"] == "playing")
        await both[1].ask(rq.Turn(round=1))  # Someone who touches no card shows no form.
        await play_round(both, both[0])
        await soon(lambda: both[0].table["phase"] == "finished")
        await town.days_pass(7)
        await sit(code, both)
        await asyncio.sleep(1)
        seats = town.nodes[0].registry.table(both[0].table["code"]).table.seats
        assert seats["1"].form > seats["2"].form


@pytest.mark.long
@simulated
async def test_a_crowd_that_sits_down_at_once_through_two_nodes_all_get_seats():
    async with town_of() as town:
        code, crowd = await town.club([f"Guest {n}" for n in range(16)])
        await asyncio.gather(*(each.ask(rq.Join(code=code)) for each in crowd))
        await asyncio.sleep(2)
        assert all("you" in each.view for each in crowd)
        sizes = sorted(Counter(each.table["code"] for each in crowd).values())
        assert (len(sizes), sum(sizes)) == (2, 16)
        assert len(crowd[0].page["tables"]) == 2


@pytest.mark.long
@simulated
async def test_the_thirteenth_gets_company_from_those_who_are_not_in_last_weeks_match():
    async with town_of(1) as town:
        code, crowd = await town.club([f"Guest {n}" for n in range(13)], TWO_ROUNDS)
        await sit(code, crowd[:3])
        await play(crowd[:3], crowd[0])
        await sit(code, crowd[3:])
        await asyncio.sleep(2)
        old, new = crowd[0].page["tables"]
        assert ["total" in player for player in old["players"]] == [True] * 3 + [False] * 4
        assert len(new["players"]) == 6


@pytest.mark.long
@simulated
async def test_a_tournament_that_too_few_played_in_says_that_it_does_not_count():
    async with town_of() as town:
        code, (ann, bob) = await town.club(["Ann", "Bob"])
        await sit(code, [ann, bob])
        await asyncio.sleep(2)
        await ann.ask(pt.StartTournament(rounds=1, finals=1, break_s=20, round_s=20))
        await soon(lambda: ann.table["phase"] == "playing", 30)
        await ann.ask(rq.Turn(round=1))
        await soon(lambda: bob.party["tournament"]["phase"] == "finished", 120)
        assert bob.party["tournament"]["uncounted"]
        assert (await bob.ask(pc.GetSeason(club=code)))["matches"] == 0


@pytest.mark.long
@pytest.mark.parametrize("lost_hints", [0, 1])
@simulated
async def test_a_tournament_online_outlives_a_node_and_counts_as_one_match(lost_hints):
    async with town_of() as town:
        town.cluster.hub.weather = Weather(lost_hints=lost_hints)
        code, four = await town.club(["Ann", "Bob", "Cy", "Di"], TWO_ROUNDS)
        ann, bob, *_ = four
        await sit(code, four[:2])
        await asyncio.sleep(6)
        await deal(four[:2])
        await play_round(four[:2], ann)
        await soon(lambda: ann.table["phase"] == "scored")
        unfinished = ann.table["code"]
        await sit(code, four[2:])
        screen = await town.device("Screen")
        await screen.ask(rq.Join(code=code, watch=True))
        plan = pt.StartTournament(rounds=1, finals=1, table_size=3, break_s=20, round_s=20)
        assert await bob.refusal(plan) == "not_host"
        await ann.ask(plan)
        await town.crash(bob.node)
        await sit(code, four[1::2])

        def reached(number, phase):
            tournament = screen.party.get("tournament", {})
            return (tournament.get("round"), tournament.get("phase")) == (number, phase)

        await soon(lambda: reached(1, "playing"), 30)
        await soon(lambda: all(each.table["phase"] == "playing" for each in four), 20)
        assert len({each.table["code"] for each in four}) == 2
        for each in four:
            await each.ask(rq.Turn(round=1))
        await soon(lambda: reached(2, "finished"), 120)
        await asyncio.sleep(6)
        (match,) = await bob.ask(pc.GetEvening(club=code, evening=1))
        assert match["tournament"]
        assert len(match["players"]) == 4
        assert "uncounted" not in screen.party["tournament"]
        final, waiting = ann.page["tables"]
        assert (final["tournament"], "tournament" in waiting) == (True, False)
        assert all("total" in player for player in final["players"])
        await ann.ask(pt.EndTournament())
        await soon(lambda: bob.table["code"] == unfinished and bob.view["sheet"])


@pytest.mark.long
@simulated
async def test_a_break_is_no_shorter_for_being_timed_by_three_nodes():
    async with town_of(3) as town:
        code, three = await town.club("ABC")
        await sit(code, three)
        await asyncio.sleep(20)
        await three[0].ask(pt.StartTournament(break_s=120))
        await asyncio.sleep(100)
        assert [each.party["tournament"]["left_s"] for each in three] == pytest.approx(
            [20] * 3, abs=1
        )


@pytest.mark.long
@simulated
async def test_a_club_with_nobody_there_costs_nothing_and_an_open_page_reads_no_profiles(
    monkeypatch,
):
    reads = []

    async def get(link, keys):
        reads.extend(keys)
        return link._hub.database.get(keys)

    monkeypatch.setattr(Link, "get", get, raising=False)
    async with town_of() as town:
        code, (ann, bob) = await town.club(["Ann", "Bob"])
        await sit(code, [bob])
        bob.pipe.close()
        await asyncio.sleep(60)
        reads.clear()
        await asyncio.sleep(300)
        assert f"profile:{bob.player}" not in reads
        assert "here" not in ann.members["Bob"]
        assert not any(node.registry.tables for node in town.nodes)
        ann.pipe.close()
        await asyncio.sleep(5)
        reads.clear()
        await asyncio.sleep(300)
        assert not [key for key in reads if key.startswith("club")]
        assert not any(node.clubs.directors for node in town.nodes)


@pytest.mark.long
@simulated
async def test_whoever_was_there_through_a_dead_node_is_there_no_longer():
    async with town_of() as town:
        code, (ann, bob) = await town.club(["Ann", "Bob"])
        await bob.ask(pc.FollowClub(club=code))
        await soon(lambda: "here" in ann.members["Bob"])
        await town.crash(bob.node)
        await soon(lambda: "here" not in ann.members["Bob"], 70)
