"""Over the wire: which rules a solo game is dealt under, and what its end earns."""

import json

import pytest

from demon_client import Client
from demon_protocol.coaching import ShowWin
from demon_protocol.refusal import Refusal
from tests.support.coaching import record
from tests.support.solo_games import EASY_DECK, EASY_WIN, WINNING_DEAL, WINNING_MOVES, play, win

CASINO = {"casino": 52}
OWN = {"casino": 52, "draw": 1}
#: Under casino scoring: what a win pays, and what Canfield costs with only its base card up.
WIN, LOSS = 208, -47


@pytest.fixture
async def ann(server):
    async with Client(server.url) as client:
        yield client


async def account(client):
    """The balance, and the games played, won and won in a row of standard Canfield."""
    profile = await client.profile()
    figures = profile["statistics"].get("canfield", {})
    return profile["balance"], *(figures.get(name, 0) for name in ("played", "won", "streak"))


async def best_time(client):
    return (await client.profile())["statistics"]["canfield"].get("best_time_ms")


def options(client):
    return {name: client.view["table"]["rules"][name] for name in OWN}


@pytest.mark.parametrize(
    "other_deal", [{"deal": "daily"}, {"deal": 5, "rules": {"draw": 2}}, {"record": record(5, [])}]
)
async def test_a_deal_with_rules_of_its_own_leaves_the_players_options(ann, other_deal):
    await ann.solo(rules=OWN)
    await ann.solo(**other_deal)
    await ann.solo(deal=6)
    assert options(ann) == {"casino": "off", "draw": 3}
    await ann.turn()
    await ann.solo()
    assert ann.view["solo"]["deal"] == "6", "With only its game, the request resumes."
    await ann.solo(fresh=True, abandon=True)
    assert options(ann) == OWN


async def test_a_links_casino_scoring_is_for_its_deal_alone(ann):
    await ann.solo(rules=OWN, deal=5)
    await ann.solo(fresh=True)
    assert ann.view["table"]["house_rules"] == []


async def test_the_standard_rules_are_dealt_when_asked_for_and_then_kept(ann):
    await ann.solo(rules=OWN)
    await ann.solo(rules={})
    assert ann.view["table"]["house_rules"] == []
    await ann.turn()
    await ann.solo(fresh=True, abandon=True)
    assert ann.view["table"]["house_rules"] == []
    assert await account(ann) == (0, 1, 0, 0)


async def test_a_refusal_names_the_game_that_would_end_and_its_cost(ann):
    await ann.solo(rules=CASINO, deal=WINNING_DEAL)
    await ann.turn()
    await ann.solo("duchess")
    with pytest.raises(Refusal, match="Canfield, which would count as lost and cost you \\$47"):
        await ann.solo(fresh=True)
    await ann.solo(fresh=True, abandon=True)
    assert await account(ann) == (LOSS, 1, 0, 0)


async def test_a_record_one_move_from_a_win_earns_nothing(ann):
    nearly = {"game": "canfield", "rules": CASINO, "deck": EASY_DECK, "moves": EASY_WIN[:-1]}
    for _ in range(2):
        await ann.solo(record=json.dumps(nearly))
        await win(ann, [])
        assert not ann.view["solo"]["counts"]
    assert await account(ann) == (0, 0, 0, 0)


async def test_a_game_goes_back_to_its_own_export_free_and_is_assisted(ann):
    await ann.solo(rules=CASINO, deal=WINNING_DEAL)
    await play(ann, WINNING_MOVES[:4])
    assert not ann.view["solo"]["assisted"]
    exported = await ann.export()
    assert ann.view["solo"]["assisted"]
    await play(ann, WINNING_MOVES[4:6])
    await ann.solo(record=exported, abandon=True)
    assert ann.view["solo"]["moves"] == 4
    assert await account(ann) == (0, 0, 0, 0)
    await win(ann, WINNING_MOVES[4:])
    assert await account(ann) == (WIN, 1, 1, 1)
    assert await best_time(ann) is None
    await ann.solo(record=exported)
    await win(ann, WINNING_MOVES[4:])
    assert await account(ann) == (WIN, 1, 1, 1)


async def test_a_win_under_house_rules_sets_no_figure_of_the_standard_game(ann):
    await ann.solo(rules={"passes": 99}, deal=WINNING_DEAL)
    await win(ann)
    profile = await ann.profile()
    assert profile["statistics"] == {}
    assert profile["house_statistics"]["canfield"].keys() >= {"best_time_ms"}
    assert profile["house_statistics"]["canfield"]["streak"] == 1


@pytest.mark.long
async def test_a_shown_win_ends_the_streak_and_pays_nothing(ann):
    await ann.solo(rules=CASINO, deal=WINNING_DEAL)
    await win(ann)
    assert await account(ann) == (WIN, 1, 1, 1)
    await ann.solo(rules=CASINO, deal=65)
    await ann.turn()
    for _ in (await ann.request(ShowWin()))["moves"]:
        await ann.redo()
    assert ann.view["table"]["phase"] == "finished"
    assert await account(ann) == (WIN + LOSS, 2, 1, 0)


@pytest.mark.parametrize("between", [[], [7]])
async def test_a_deal_that_has_been_won_pays_once(ann, between):
    await ann.solo(rules=CASINO, deal=WINNING_DEAL)
    await win(ann)
    first = await best_time(ann)
    for number in [*between, WINNING_DEAL]:
        await ann.solo(rules=CASINO, deal=number)
    await win(ann)
    assert await account(ann) == (WIN, 1, 1, 1)
    assert await best_time(ann) == first


async def test_cards_that_were_exported_before_any_move_are_not_dealt_as_new(ann):
    await ann.solo(rules=CASINO, deal=WINNING_DEAL)
    await ann.export()
    await ann.solo(fresh=True)
    await ann.solo(rules=CASINO, deal=WINNING_DEAL)
    await win(ann)
    assert await account(ann) == (0, 0, 0, 0)
