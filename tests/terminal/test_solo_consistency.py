"""Keys apply in order, and an answer holds only for the game that was asked about."""

import pytest

from demon_client import Client
from tests.support.network import BadNetwork
from tests.support.waiting import eventually


@pytest.mark.parametrize(
    ("keys", "shown"),
    [(["p"], "Paused."), (["n"], "with 3 moves made"), (["q", "n"], "with 3 moves made")],
)
async def test_a_key_waits_for_the_plays_typed_before_it(server, opened, keys, shown):
    async with BadNetwork(server) as network, opened(network.url) as screen:
        await screen.app.client.solo(deal=262)
        await screen.shows("space Turn")
        network.loses_requests = True
        await screen.at_table("space", "2", "space", keys[0])
        if keys[1:]:
            await screen.answer("New deal", keys[1])
        await screen.pilot.pause()
        await eventually(lambda: network.lost)
        network.cut()
        await screen.shows(shown)
        assert screen.view["solo"]["moves"] == 3


@pytest.mark.long
@pytest.mark.parametrize(
    ("key", "question", "anew"),
    [
        ("n", "Give up this game?", "$47"),
        ("r", "Restart this deal?", "The game has changed"),
        ("m", "Give up and see the win?", "The game has changed"),
        ("x", "Export before the game is over?", "The game has changed"),
    ],
)
async def test_a_question_about_a_replaced_game_is_put_anew(server, opened, key, question, anew):
    async with opened() as screen, Client(server.url, screen.app.client.token) as other:
        await screen.app.client.solo(deal=5)
        await screen.app.client.turn()
        await screen.at_table("q")
        await screen.answer("New deal", key)
        await screen.shows(question)
        await other.solo(deal=262, rules={"casino": 52}, abandon=True)
        await other.turn()
        await screen.answer(question, "y")
        await screen.shows(anew)
        solo = screen.view["solo"]
        assert (solo["deal"], solo["moves"], solo["assisted"]) == ("262", 1, False)


async def test_house_rules_start_from_the_players_own_during_a_numbered_deal(opened):
    async with opened() as screen:
        await screen.app.client.solo(rules={"draw": 1})
        await screen.app.client.solo(deal=5)
        await screen.at_table("q")
        await screen.answer("House rules", "o")
        await screen.answer("Use these rules", "y")
        await screen.until(lambda view: view["table"]["rules"]["draw"] == 1)
