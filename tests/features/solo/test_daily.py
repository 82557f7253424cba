"""The daily deal, the log of past games, and resetting statistics."""

from datetime import date, timedelta

import pytest

from demon_protocol.diary import LOGGED_GAMES, PAST_DAYS
from demon_protocol.refusal import Refusal
from demon_server.features.solo import daily
from demon_server.features.solo.diary import SAVED_DAILIES, Dailies, Diary, read_diary
from demon_server.profiles import player_id, solo_code
from demon_server.rules.dealing import numbered_deck
from demon_server.rules.notation import read_move
from demon_server.rules.options import configure_solo
from demon_server.settings import DAY_MS
from demon_server.store.interface import START
from demon_server.table import solo
from demon_server.table.state import Origin, SoloResult
from tests.support.solo_games import WINNING_DEAL, win

ONE_NODE = pytest.mark.parametrize("site", ["embedded"], indirect=True)
MONDAY = date(2027, 3, 1)


@pytest.fixture(autouse=True)
def easy_days(monkeypatch):
    monkeypatch.setattr(daily, "daily_number", lambda game, day: WINNING_DEAL)


async def days_ago(client, days):
    return str(date.fromisoformat((await client.calendar())["today"]) - timedelta(days))


async def today_of(client):
    calendar = await client.calendar(days=1)
    return calendar["days"].get(calendar["today"]), calendar["streak"], calendar["won"]


async def test_the_daily_deal_is_a_game_of_its_own_which_is_won_once(site):
    ann, other_device = await site.person("ann"), await site.person("ann")
    await ann.solo(rules={"draw": 1})
    await ann.turn()
    own = ann.view["solo"]["deal"]
    await ann.solo(deal="daily")
    await win(ann)
    moves = ann.view["solo"]["moves"]
    await other_device.solo(deal="daily")
    assert other_device.view["table"]["phase"] == "finished"
    await other_device.solo(deal="daily", fresh=True)
    await win(other_device)
    day, streak, won = await today_of(other_device)
    assert (day["win"]["moves"], day["win"]["assisted"], streak, won) == (moves, False, 1, 1)
    assert f"and {moves} moves, unaided" in day["win"]["share"]
    assert str(WINNING_DEAL) not in day["win"]["share"]
    assert [(past["won"], past["moves"]) for past in await ann.past_games()] == [(True, moves)]
    assert (await ann.profile())["statistics"] == {}
    await ann.solo()
    assert (ann.view["solo"]["deal"], ann.view["solo"]["moves"]) == (own, 1)
    assert ann.view["table"]["rules"]["draw"] == 1


@ONE_NODE
async def test_a_day_that_has_been_played_keeps_its_deal(site, monkeypatch):
    ann, bob = await site.person("ann"), await site.person("bob")
    await ann.solo(deal="daily")
    monkeypatch.setattr(daily, "daily_number", lambda game, day: 7)
    await bob.solo(deal="daily")
    assert bob.view["solo"]["deal"] == str(WINNING_DEAL)
    await bob.solo(day=await days_ago(bob, 1))
    assert bob.view["solo"]["deal"] == "7"


@ONE_NODE
async def test_days_that_cannot_be_played_are_refused_in_words(site):
    ann = await site.person("ann")
    for day, reason in [
        (await days_ago(ann, -1), "has not come yet"),
        (await days_ago(ann, PAST_DAYS + 1), "go back only to"),
        ("2027-02-30", "not a day"),
    ]:
        with pytest.raises(Refusal, match=reason):
            await ann.solo(day=day)


@ONE_NODE
async def test_cards_are_fresh_only_at_the_table_that_saw_them_first(site):
    ann, bob = await site.person("ann"), await site.person("bob")
    await ann.solo(deal=WINNING_DEAL)
    await win(ann)
    assert await today_of(ann) == (None, 0, 0)
    await ann.solo(deal="daily")
    await win(ann)
    assert (await today_of(ann))[0]["win"]["assisted"]
    await bob.solo(deal="daily")
    await bob.turn()
    await bob.solo(deal=WINNING_DEAL)
    assert not bob.view["solo"]["counts"]


@ONE_NODE
async def test_a_day_whose_win_was_shown_cannot_be_won(site):
    ann = await site.person("ann")
    live = site.nodes[0].registry.table(await ann.solo(deal="daily"))
    await live.perform(lambda table, now: solo.helped(table, now, [read_move("turn")]))
    await win(ann)
    assert await today_of(ann) == ({"state": "shown"}, 0, 0)


@ONE_NODE
async def test_a_daily_game_at_the_canfield_table_is_played_out_there(site):
    ann = await site.person("ann")
    code = await ann.solo()
    origin = Origin(tuple(numbered_deck(WINNING_DEAL, 1)), "262", await days_ago(ann, 0))
    deal = solo.Deal(configure_solo("canfield", {}), origin)
    live = site.nodes[0].registry.table(code)
    await live.perform(lambda table, now: solo.start(table, deal, now, abandon=True))
    await ann.until(lambda view: "daily" in view["solo"])
    await ann.turn()
    await ann.undo()
    assert await ann.solo(deal="daily") == solo_code(player_id(ann.token), "canfield")
    await win(ann)
    assert (await today_of(ann))[1:] == (1, 1)


@ONE_NODE
async def test_saved_games_are_bounded_and_erased_with_their_player(site):
    ann = await site.person("ann")
    codes = [await ann.solo(day=await days_ago(ann, n)) for n in range(SAVED_DAILIES + 1)]
    kept = [bool(await site.store.read(code, START)) for code in codes]
    assert kept == [False] + [True] * SAVED_DAILIES
    await ann.solo(deal="daily")
    assert ann.view["solo"]["assisted"], "Its cards may have been seen."
    player = player_id(ann.token)
    await ann.erase_identity()
    assert not any([await site.store.read(code, START) for code in codes])
    assert await read_diary(site.store, player) == Diary(erased=True)


@ONE_NODE
async def test_a_reset_takes_effect_once_and_leaves_the_calendar(site):
    ann = await site.person("ann")
    await ann.solo(deal="daily")
    await win(ann)
    await ann.solo(deal=1, rules={"casino": 52})
    await ann.turn()
    await ann.solo(deal=2, abandon=True)
    seen = await ann.profile()
    assert seen["balance"] < 0
    await ann.reset_statistics(seen["resets"])
    profile = await ann.profile()
    assert (profile["balance"], profile["statistics"], await ann.past_games()) == (0, {}, [])
    await ann.turn()
    await ann.solo(deal=3, abandon=True)
    await ann.reset_statistics(seen["resets"])
    assert (await ann.profile())["statistics"]["canfield"]["played"] == 1
    assert [past["deal"] for past in await ann.past_games()] == ["2"]
    assert (await today_of(ann))[1:] == (1, 1)


def result(ended_on, id="1"):
    ended_at = (ended_on - date(1970, 1, 1)).days * DAY_MS
    return SoloResult(id, "", "canfield", True, False, 52, 1000, 0, ended_at=ended_at)


@pytest.mark.parametrize(
    ("wins", "today", "streak"),
    [
        pytest.param([(0, 0, 0), (1, 1, 1)], 2, 2, id="today is still to be played"),
        pytest.param([(0, 0, 0), (1, 1, 1)], 3, 0, id="a day was missed"),
        pytest.param([(0, 0, 0), (1, 1, 2), (2, 2, 2)], 2, 3, id="midnight came in mid-game"),
        pytest.param([(0, 0, 0), (2, 2, 2), (1, 1, 2)], 2, 3, id="today was won before yesterday"),
        pytest.param([(0, 0, 0), (1, 2, 2), (2, 2, 2)], 2, 1, id="catching up mends no streak"),
        pytest.param([(0, 0, 2), (1, 1, 1)], 2, 1, id="finished two days late"),
        pytest.param([(n, n, n) for n in range(400)], 399, 400, id="longer than the calendar"),
    ],
)
def test_the_streak(wins, today, streak):
    """Each win is its day, the day that it was opened and the day that it was won."""
    dailies = Dailies()
    for day, opened, won in ([MONDAY + timedelta(n) for n in each] for each in wins):
        dailies.note_opening(day, "1", opened)
        dailies.note_result(str(day), result(won))
    assert (dailies.streak(MONDAY + timedelta(today)), dailies.won) == (streak, len(wins))
    assert len(dailies.days) <= PAST_DAYS + 1


def test_the_log_keeps_the_latest_games_once_each():
    diary = Diary()
    for number in [*range(LOGGED_GAMES + 5), LOGGED_GAMES]:
        diary.note_result(result(MONDAY, str(number)))
    assert [int(each.id) for each in diary.games] == list(range(5, LOGGED_GAMES + 5))
