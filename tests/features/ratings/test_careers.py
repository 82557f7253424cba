"""From a match's result to ratings, histories and the leaderboard."""

import asyncio
import itertools

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openskill.models import PlackettLuce

from demon_server.cluster.clock import Clock
from demon_server.features.admin.players import Players
from demon_server.features.moderation.sightings import Sightings
from demon_server.features.ratings import careers, leaderboard
from demon_server.features.ratings.history import read_history
from demon_server.features.ratings.skill import MAX_LEAD, START, Skill, rate
from demon_server.profiles import change_profile
from demon_server.store.embedded import open_embedded
from demon_server.store.interface import Unavailable
from demon_server.table.race.standings import places
from tests.support.logs import Dying
from tests.support.matches import count, id_of, result


async def history(store, name, page=None, kept_from_ms=-1):
    return await read_history(store, id_of(name), page, kept_from_ms)


async def board(store, name="ann"):
    return await leaderboard.read_leaderboard(store, id_of(name))


def test_ratings_are_openskills_own():
    model = PlackettLuce()
    expected = model.rate([[model.rating()], [model.rating(30, 4)], [model.rating()]], [1, 3, 2])
    rated = rate([Skill(), Skill(30, 4), Skill()], [1, 3, 2])
    assert rated == [(each.mu, each.sigma) for (each,) in expected]
    assert Skill().rating == START


@settings(derandomize=True, deadline=None)
@given(
    st.lists(st.builds(Skill, st.floats(0, 60), st.floats(1, 8.4)), min_size=4, max_size=4),
    st.sampled_from([[1, 2, 3, 4], [1, 2, 3, 3], [1, 2, 2, 2]]),
)
def test_last_place_always_costs_and_first_place_never_does(skills, placed):
    for before, after, place in zip(skills, rate(skills, placed), placed, strict=True):
        if place == max(placed):
            assert after.rating < before.rating
        elif place == 1:
            assert after.rating >= before.rating


def test_beating_newcomers_over_and_over_tops_no_leaderboard():
    farmer = Skill()
    for _ in range(50):
        farmer, *_ = rate([farmer, Skill(), Skill(), Skill()], [1, 2, 3, 4])
    assert START + MAX_LEAD <= farmer.rating < START + MAX_LEAD + 200
    assert rate([farmer, Skill()], [2, 1])[0].rating < farmer.rating
    assert rate([farmer, Skill(), Skill(25, 4)], [1, 2, 3])[0].rating > farmer.rating


def test_places():
    assert places(result(ann=5, bob=101, cy=5, di=-3).finishers) == [2, 1, 2, 4]
    assert places(result(ann=90, bob=0, cy=5, di=70, left="ann di").finishers) == [3, 2, 1, 3]


@pytest.mark.parametrize(
    "match",
    [
        result(ann=100, bob=0, rated=False),
        result(ann=100, bob=0, standard_rules=False),
        result(ann=100, bob=0, bot=50),
        result(ann=100),
        result(ann=50, bob=0, left="ann bob"),
    ],
    ids=["among friends", "house rules", "with a bot", "alone", "everyone left"],
)
async def test_other_matches_are_remembered_but_not_rated(store, match):
    await count(store, match)
    past = await history(store, "ann")
    assert (past["rating"], past["played"], len(past["matches"])) == (START, 0, 1)
    assert "change" not in past["matches"][0]
    assert await board(store) == {"players": 0, "top": []}


async def test_a_result_counts_once_wherever_a_node_dies(tmp_path):
    earlier, match = result(ann=100, cy=3), result(ann=20, bob=100, cy=60, left="cy")
    outcomes = []
    for writes in itertools.count(1):
        store = await open_embedded(tmp_path / str(writes))
        await count(store, earlier)
        try:
            await count(Dying(store, writes, counting=("put", "set_score")), match)
        except Unavailable:
            await asyncio.gather(count(store, match), count(store, match))
        else:
            break
        finally:
            names = ("ann", "bob", "cy")
            outcomes.append([await board(store), *[await history(store, each) for each in names]])
            await store.close()
    assert len(outcomes) == 8
    assert all(outcome == outcomes[-1] for outcome in outcomes)
    assert [past["played"] for past in outcomes[-1][1:]] == [2, 1, 2]


async def test_matches_that_end_together_all_count(store):
    rivals = [f"rival{n}" for n in range(8)]
    await asyncio.gather(*(count(store, result(ann=100, **{rival: 0})) for rival in rivals))
    past = await history(store, "ann")
    assert (past["played"], past["won"]) == (8, 8)
    assert past["rating"] == START + sum(match["change"] for match in past["matches"])
    assert (await board(store))["top"][0]["rating"] == past["rating"]


async def test_a_long_history_is_kept_in_pages_and_erased_whole(store, monkeypatch):
    monkeypatch.setattr(careers, "PAGE_SIZE", 2)
    matches = [result(ann=100, bot=0) for _ in range(9)]
    await count(store, *matches)
    pages = [await history(store, "ann")]
    while "earlier" in pages[-1]:
        pages.append(await history(store, "ann", pages[-1]["earlier"]))
    assert [len(page["matches"]) for page in pages] == [3, 2, 2, 2]
    assert [m["id"] for page in pages for m in page["matches"]] == [m.id for m in matches[::-1]]

    await careers.erase_career(store, id_of("ann"))
    await count(store, result(ann=100, bob=0))
    assert await history(store, "ann") == await history(store, "stranger")
    assert not any([await careers.read_page(store, id_of("ann"), n) for n in (1, 2, 3)])


async def test_replays_are_offered_while_they_are_kept(store):
    await count(store, result(ann=100, bob=0, rounds=2))
    assert (await history(store, "ann"))["matches"][0]["replays"] == [2, 3]
    assert (await history(store, "ann", kept_from_ms=1000))["matches"][0]["replays"] == []


async def test_equals_share_a_rank_and_everyone_learns_their_own(store, monkeypatch):
    monkeypatch.setattr(leaderboard, "SHOWN", 3)
    await count(store, result(ann=100, bob=0), result(cy=100, di=0), result(bob=0, ed=100))
    shown = await board(store, "bob")
    assert [row["rank"] for row in shown["top"]] == [1, 1, 3]
    assert (shown["players"], shown["own"]["rank"]) == (5, 5)
    assert not any(row["you"] for row in shown["top"])
    shown = await board(store, "cy")
    assert [row for row in shown["top"] if row["you"]] == [shown["own"]]
    assert "own" not in await board(store, "stranger")


async def test_a_banned_player_is_off_the_leaderboard_until_the_ban_is_lifted(store):
    await count(store, result(ann=100, bob=0))
    players = Players(store, Clock(), Sightings("01", store, Clock()))
    await players.set_banned(id_of("ann"), True)
    await count(store, result(ann=100, bob=0))
    shown = await board(store, "bob")
    assert (shown["players"], shown["top"]) == (1, [shown["own"]])
    await players.set_banned(id_of("ann"), False)
    assert (await board(store))["top"][0]["rating"] == (await history(store, "ann"))["rating"]


async def test_a_removed_name_is_shown_nowhere(store):
    await change_profile(store, id_of("ann"), lambda profile: setattr(profile, "name", "Rude"))
    await count(store, result(ann=100, bob=0))
    assert repr([await board(store, "bob"), await history(store, "bob")]).count("Rude") == 2
    await Players(store, Clock(), Sightings("01", store, Clock())).remove_name(id_of("ann"))
    assert "Rude" not in repr([await board(store, "bob"), await history(store, "bob")])
