"""What a season's matches add up to."""

import asyncio
import csv
import io

import pytest

from demon_protocol import clubs as pc
from demon_server.features.clubs import ledger
from demon_server.features.clubs.model.names import MemberNames
from demon_server.features.clubs.model.state import DAY_MS, Club, Member
from demon_server.features.clubs.seasons import export, views
from demon_server.features.clubs.seasons.scoring import from_result
from demon_server.features.clubs.seasons.state import PAGE_MATCHES, Closing, Page, Season
from demon_server.features.clubs.seasons.summary import Summary
from demon_server.features.clubs.storage import LINKS, PAGES
from demon_server.profiles import Profile
from demon_server.table.state import Finisher, MatchResult, Tally
from tests.support.clubs import simulated, town_of

HOUR_MS = DAY_MS // 24
NUMBERS = {letter: number for number, letter in enumerate("abcdef", 1)}


def match(order, at=0, missed="", name=""):
    """Teams, best first: `ab+c` has two partners and then c, and `*` is a bot."""
    teams = order.split("+") if "+" in order else list(order)
    finishers, tallies = [], []
    for place, team in enumerate(teams):
        tallies.append(Tally(str(place), 1 if team in missed else 4, 20 - place, None, 0))
        finishers += [
            Finisher(None if each == "*" else each, str(place), 100 - 10 * place, False, "1")
            for each in team
        ]
    result = MatchResult(name, "nerts", True, at, 4, "0", tuple(finishers), tallies=tuple(tallies))
    return from_result(result, NUMBERS, NUMBERS)


def report(*matches, names=None, merged=None):
    summary = Summary(merged or {})
    for each in matches:
        summary.add(each)
    club = Club(members={number: Member(player, 0, 0) for player, number in NUMBERS.items()})
    shown = MemberNames(club, {each: Profile((names or {}).get(each, each)) for each in NUMBERS})
    return views.SeasonReport({}, summary, summary.standings(()), shown)


def season_view(season):
    return views.season_view(season, [*views.standing_rows(season)], [*views.evening_rows(season)])


def places(*matches):
    rows = season_view(report(*matches))["standings"]
    return [(row["name"], row.get("place"), row["average"]) for row in rows]


@pytest.mark.parametrize(
    ("order", "missed", "points"),
    [
        ("abc", "", [100, 50, 0]),
        ("*a*b", "", [None, 100, None, 0]),
        ("ab+cd", "", [100, 100, 0, 0]),
        ("abc", "c", [100, 0, None]),
    ],
)
def test_points_go_by_the_order_of_the_members_who_played_it(order, missed, points):
    assert [line.points for line in match(order, missed=missed).lines] == points


@pytest.mark.parametrize("order", ["a**", "ab+*"])
def test_a_match_needs_two_members_who_are_rivals(order):
    assert match(order) is None


def test_missing_a_week_costs_nothing_and_one_lucky_match_earns_no_place():
    weeks = [match("abc"), match("bac"), match("bc"), match("cb"), match("dbc")]
    assert places(*weeks) == [("a", 1, 75), ("b", 2, 60), ("c", 3, 20), ("d", None, 100)]


def test_however_much_the_keenest_play_ten_matches_earn_a_place():
    assert places(*[match("ab"), match("ba")] * 50, *[match("cab")] * 10)[0] == ("c", 1, 100)


def test_level_members_share_a_place_and_the_title():
    season = report(match("abc"), match("bac"))
    assert (season.standings.places, season.standings.leaders) == ({1: 1, 2: 1, 3: 3}, (1, 2))


def test_an_evening_runs_past_midnight_and_ends_at_a_long_gap():
    hours = (21, 23, 25, 45, 46)
    orders = ("ab", "ab", "ba", "ba", "ba")
    season = season_view(report(*map(match, orders, (hour * HOUR_MS for hour in hours))))
    assert [(e["matches"], e["best"][0]["name"]) for e in season["evenings"]] == [
        (3, "a"),
        (2, "b"),
    ]
    assert season["standings"][0]["form"] == [(1, 33), (2, 100)]
    streak = next(best for best in season["bests"] if best["kind"] == "streak")
    assert (streak["value"], streak["holders"], streak["at"]) == (
        3,
        [{"member": 2, "name": "b"}],
        46 * HOUR_MS,
    )


def test_head_to_head_leaves_out_partners_and_ones_own_second_row():
    season = report(match("abc"), match("ba"), match("ac+b"), match("dab"), merged={4: 1})
    rivals = [(r["name"], r["ahead"], r["behind"]) for r in views.head_to_head(season, 1)]
    assert rivals == [("b", 3, 1), ("c", 1, 0)]
    assert season.standings.records[1].matches == 4


@pytest.mark.parametrize(
    ("name", "marked"),
    [
        *(
            (name, True)
            for name in ("=1+1", "\uff1dA1", "@x", "-Bo", "007", "1/2", "May 5", "TRUE")
        ),
        *((name, False) for name in ('Al, "Ace"; =1', "Zoë", "May", "R2D2")),
    ],
)
def test_a_name_stays_text_in_a_spreadsheet(name, marked):
    season = report(match("a*b"), names={"a": name})
    for text in (export.standings_csv(season), export.matches_csv(season, 1)):
        first, *_ = csv.DictReader(io.StringIO("".join(text)))
        assert (first["name"], first["place"]) == ("'" * marked + name, "1")


def test_a_long_export_comes_in_parts_that_join_into_one_file():
    season = report(*[match("abcdef")] * 900)
    parts = ["".join(export.matches_csv(season, part)) for part in (1, 2, 3, 4)]
    assert export.count_parts(season) == 3
    assert [bool(part) for part in parts] == [True, True, True, False]
    rows = csv.DictReader(io.StringIO("".join(parts)))
    assert [int(row["match"]) for row in rows] == [n for n in range(1, 901) for _ in range(6)]


async def stored_club(town):
    code, (ann, _) = await town.club("ab")
    club_id = (await LINKS.read(town.nodes[0].store, code)).club
    return code, ann, [await node.clubs.read(club_id) for node in town.nodes]


@pytest.mark.long
@simulated
async def test_two_nodes_count_each_match_once_however_late_they_repeat_it():
    async with town_of() as town:
        code, ann, copies = await stored_club(town)
        matches = [match("ab", n % 150, name=str(n)) for n in range(2 * PAGE_MATCHES + 5)]

        async def count(node, stored, these):
            for each in these:
                await ledger.count(node.store, stored, each, {})

        await asyncio.gather(*map(count, town.nodes, copies, [matches[:150]] * 2))
        assert (await ann.ask(pc.GetSeason(club=code)))["matches"] == 150
        await asyncio.gather(*map(count, town.nodes, copies, [matches[150:], matches[::-7]]))
        season = await ann.ask(pc.GetSeason(club=code))
        assert season["matches"] == season["standings"][0]["wins"] == len(matches)
        assert await ann.refusal(pc.GetSeason(club=code, season=2)) == "out_of_turn"
        await ann.ask(pc.CloseSeason(club=code, season=1))
        assert await ann.refusal(pc.CloseSeason(club=code, season=2)) == "out_of_turn"
        await count(town.nodes[0], copies[0], [matches[0], match("ba", name="new")])
        season = await ann.ask(pc.GetSeason(club=code))
        assert (season["matches"], season["standings"][0]["name"]) == (1, "b")


@pytest.mark.long
@simulated
async def test_organisers_close_so_many_seasons_and_a_full_one_still_closes_by_itself():
    async with town_of(1) as town:
        code, ann, (stored,) = await stored_club(town)
        (node,) = town.nodes

        def age(ledger):
            closed = Season(closing=Closing(0, (), 0, ()))
            ledger.seasons = [*[closed] * (pc.MAX_SEASONS - 1), Season()]

        await stored.ledger.change(age)
        for number, refusal in ((pc.MAX_SEASONS, None), (pc.MAX_SEASONS + 1, "full")):
            await ledger.count(node.store, stored, match("ab", name=str(number)), {})
            assert await ann.refusal(pc.CloseSeason(club=code, season=number)) == refusal

        def fill(ledger):
            ledger.recent = [match("ab")] * (PAGE_MATCHES - 2)
            ledger.pages = [0] * (pc.MAX_SEASON_MATCHES // PAGE_MATCHES - 1)
            ledger.seasons[-1] = Season(count=pc.MAX_SEASON_MATCHES - 2)

        await stored.ledger.change(fill)
        for page in range(len(stored.ledger.value.pages)):
            full = Page([match("ab")] * PAGE_MATCHES)
            await PAGES.change(node.store, f"{stored.id}/{page}", lambda _, full=full: full)
        for name, seasons in (("last but one", 1), ("last", 2)):
            await node.clubs._count(stored, match("ba", 1, name=name))
            await stored.refresh()
            assert len(stored.ledger.value.seasons) == pc.MAX_SEASONS + seasons


@simulated
async def test_a_report_stays_as_it_is_while_it_is_read_in_batches():
    async with town_of(1) as town:
        code, ann, (stored,) = await stored_club(town)
        (node,) = town.nodes
        await ledger.count(node.store, stored, match("ab", name="first"), {})
        async with node.clubs.reports.reading(stored, None) as season:
            await ledger.count(node.store, stored, match("ba", name="second"), {})
            asking = asyncio.create_task(ann.ask(pc.GetSeason(club=code)))
            await asyncio.sleep(1)
            assert [row["matches"] for row in views.standing_rows(season)] == [1, 1]
        assert (await asking)["matches"] == 2
