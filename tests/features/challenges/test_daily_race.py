"""The daily race: one attempt each, at cards that nobody can see beforehand."""

import asyncio

import pytest

from demon_client import Client
from demon_protocol.operating import SignIn
from demon_protocol.ranking import EraseIdentity, GetLeaderboard
from demon_protocol.requests import GetReplay
from demon_server.features.challenges import attempts, daily, storage
from demon_server.features.challenges.secret import read_secret
from demon_server.settings import DAY_MS
from demon_server.store.embedded import open_embedded
from tests.support.backups import back_up, restore
from tests.support.challenges import cards_at, end_round, move_date, refused, score_today
from tests.support.matches import id_of, token_of
from tests.support.people import operate
from tests.support.racing import playing


@pytest.fixture(autouse=True)
def at_noon(site):
    """So that no test meets a real midnight."""
    site.noon_ms = DAY_MS // 2 - site.nodes[0].clock.now() % DAY_MS
    move_date(site, site.noon_ms)


async def stored_names(store):
    names, cursor = [], ""
    while True:
        items, cursor = await store.survey(cursor)
        names += [item.name for item in items if item.name.startswith("challenge")]
        if not cursor:
            return set(names)


def ranks(challenge):
    return [(row["rank"], row["name"]) for row in challenge["rows"]]


@pytest.mark.long
async def test_everyone_gets_the_same_cards_once_and_nobody_sees_them_sooner(site):
    ann, bob, tab = await site.person("ann"), await site.person("bob"), await site.person("ann")
    today = (await ann.challenge())["id"]
    await refused("locked", ann.race_challenge(practice=True))
    code = await ann.race_challenge()
    cards = cards_at(site, code)
    assert await tab.race_challenge() == code
    await refused("locked", bob.join(code, watch=True))
    await refused("locked", tab.race_challenge(practice=True))
    await playing(ann)
    assert [match["title"] for match in (await tab.ongoing())["matches"]] == ["Daily race"]
    await end_round(ann)

    own = (await ann.challenge())["own"]
    assert (own["rank"], own["points"], own["code"]) == (1, -26, code)
    await refused("out_of_turn", tab.race_challenge())
    # Nothing that Ann can make of her race shows its cards to Bob.
    assert await ann.make_challenge(code, 1) == today
    practice = await ann.race_again(code, 1)
    assert cards_at(site, practice) == cards
    await refused("locked", bob.join(practice, watch=True))
    await refused("not_seated", bob.race_again(code, 1))
    await refused("not_seated", bob.make_challenge(code, 1))
    await refused("not_seated", bob.review(code, 1))
    await refused("locked", bob.replay(code, 1))
    assert "code" not in (await bob.challenge())["rows"][0]
    # An operator must be able to judge a report without racing first.
    as_operator = GetReplay(code=code, round=1, secret=(key := "k" * 32))
    await refused("not_host", bob.request(as_operator))
    await bob.request(SignIn(code=await operate(site, "sign-in"), key=key))
    assert (await bob.request(as_operator))["frames"]

    assert cards_at(site, await bob.race_challenge()) == cards
    await end_round(ann)
    for table in (code, practice):
        await refused("locked", bob.replay(table, 1))
    await end_round(bob)
    assert (await bob.replay(practice, 1))["frames"]
    board = await bob.challenge()
    assert board["players"] == 2
    assert (await ann.challenge())["own"] | {"rank": 1} == own
    assert (own["shared_network"], board["own"]["shared_network"]) == (False, True)
    titles = [match["title"] for match in (await ann.history())["matches"]]
    assert titles == ["Nerts practice", "Daily race"]
    assert (await ann.request(GetLeaderboard()))["players"] == 0


async def test_tabs_that_ask_at_once_are_dealt_one_table(site):
    tabs = [await site.person("ann") for _ in range(4)]
    (code,) = set(await asyncio.gather(*(tab.race_challenge() for tab in tabs)))
    await asyncio.gather(*(node.registry.finish_hooks() for node in site.nodes))
    assert [match["code"] for match in (await tabs[0].ongoing())["matches"]] == [code]
    tables = [live.table for node in site.nodes for live in node.registry.tables.values()]
    assert {table.code for table in tables if table.round} == {code}


@pytest.mark.long
async def test_an_attempt_counts_for_the_day_on_which_it_was_dealt(site):
    ann, bob = await site.person("ann"), await site.person("bob")
    day = (await ann.challenge())["id"]
    code = await ann.race_challenge()
    cards = cards_at(site, code)
    await ann.leave()
    move_date(site, site.noon_ms + DAY_MS)

    await refused("out_of_turn", bob.race_challenge(day))
    assert cards_at(site, await bob.race_challenge(day, practice=True)) == cards
    assert await ann.race_challenge(day) == code
    await end_round(ann)
    assert ranks(await bob.challenge(day)) == [(1, "Ann")]
    assert (await bob.replay(code, 1))["frames"]
    today = await ann.challenge()
    assert (today["state"], today["players"], today["earlier"]) == ("open", 0, day)
    assert cards_at(site, await ann.race_challenge()) != cards


async def test_no_other_day_is_dealt(site):
    ann = await site.person("ann")
    tomorrow = daily.at(site.nodes[0].challenges.clock.now() + DAY_MS).id
    for day in (tomorrow, "9999-12-31", "0001-01-01", "2027-13-45", ""):
        await refused("no_table", ann.race_challenge(day, practice=True))
    assert (await ann.challenge())["state"] == "open"


@pytest.mark.long
async def test_a_program_may_race_but_is_kept_off_the_board(site):
    async with Client(site.url, token_of("ann")) as program:
        await program.race_challenge()
        await end_round(program)
        board = await program.challenge()
    assert (board["players"], board["rows"], board["state"]) == (0, [], "raced")
    assert "program" in board["own"]["unranked"]


async def test_an_attempt_whose_table_is_lost_is_not_dealt_again(site):
    ann = await site.person("ann")
    code = await ann.race_challenge()
    await ann.leave()
    await site.store.expire(code, 0)
    await refused("out_of_turn", ann.race_challenge())
    today = await ann.challenge()
    assert (today["state"], "own" in today) == ("raced", False)


async def test_the_boards_of_the_day_and_of_a_club(site):
    people = {name: await site.person(name) for name in ("ann", "bob", "cy", "di", "ed", "flo")}
    ann, bob = people["ann"], people["bob"]
    for name, points, time_ms in [("ann", -3, 1), ("bob", 20, 9), ("cy", 20, 8), ("di", 20, 8)]:
        await score_today(site, name, points, time_ms)
    await score_today(site, "ed", 52, unranked="scripted")
    await score_today(site, "flo", 40)
    await operate(site, "ban", id_of("flo"))

    board = await ann.challenge()
    assert sorted(ranks(board)) == [(1, "Cy"), (1, "Di"), (3, "Bob"), (4, "Ann")]
    assert (board["players"], (await ann.challenge(rows=2))["own"]["rank"]) == (4, 4)
    scripted = (await people["ed"].challenge())["own"]
    assert "quicker than hands" in scripted["unranked"]
    assert "rank" not in scripted

    club = await ann.start_club("Tuesdays")
    await bob.join(club)
    assert ranks(await ann.challenge(club=club)) == [(1, "Bob"), (2, "Ann")]
    assert "own" not in await people["cy"].challenge(club=club)
    await refused("no_table", ann.challenge(club="NOSUCHCLUB"))


async def test_a_ban_moves_every_rank_however_few_rows_are_shown_until_it_is_lifted(site):
    people = [await site.person(name) for name in ("ann", "bob", "cy")]
    for name, points in [("ann", 30), ("bob", 20), ("cy", 10)]:
        await score_today(site, name, points)
    for action, count in [("ban", 2), ("unban", 3)]:
        await operate(site, action, id_of("bob"))
        for rows in (1, 10):
            board = await people[-1].challenge(rows=rows)
            assert (board["own"]["rank"], board["players"]) == (count, count)


async def test_a_board_is_bounded_and_goes_with_its_players_or_its_week(site, monkeypatch):
    ann, bob, cy = [await site.person(name) for name in ("ann", "bob", "cy")]
    day = (await ann.challenge())["id"]
    await score_today(site, "ann", 5)
    await bob.race_challenge()
    monkeypatch.setattr(attempts, "MAX_DAILY_ENTRANTS", 2)
    await refused("full", cy.race_challenge())

    await ann.request(EraseIdentity(token=token_of("ann")))
    assert (await cy.challenge())["players"] == 0
    assert not [name for name in await stored_names(site.store) if id_of("ann") in name]
    assert await site.store.scores(storage.board_of(day), [id_of("ann")]) == [None]

    move_date(site, site.noon_ms + daily.KEPT_DAYS * DAY_MS)
    await site.nodes[0].challenges.sweep()
    assert await storage.read_entry(site.store, day, id_of("bob"))
    move_date(site, site.noon_ms + (daily.KEPT_DAYS + 1) * DAY_MS)
    await refused("no_table", cy.challenge(day))
    await asyncio.gather(*(node.challenges.sweep() for node in site.nodes))
    assert await storage.read_entry(site.store, day, id_of("bob")) is None
    for board in (storage.board_of(day), storage.networks_of(day), storage.list_of(id_of("bob"))):
        assert await site.store.count_scores(board) == 0


@pytest.mark.parametrize("site", ["embedded"], indirect=True)
async def test_a_backup_carries_the_secret(site, tmp_path, tmp_path_factory):
    rng, elsewhere = site.nodes[0].rng, tmp_path_factory.mktemp("elsewhere")
    secret = await read_secret(site.store, rng)
    await back_up(tmp_path, elsewhere / "backup")
    await restore(elsewhere / "backup", elsewhere / "data")
    restored = await open_embedded(elsewhere / "data")
    try:
        assert await read_secret(restored, rng) == secret
    finally:
        await restored.close()
