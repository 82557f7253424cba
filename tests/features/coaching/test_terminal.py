import pytest

from demon_client.terminal.flows import coaching
from tests.support.coaching import BLOCKED_DEAL, SPOILING, SPOILT_DEAL, record
from tests.support.terminal import terminal


async def test_a_hint_says_why_and_is_played_by_its_key(server, tmp_path):
    async with terminal(server.url, tmp_path) as screen:
        await screen.app.client.solo(deal=SPOILT_DEAL)
        await screen.at_table("h")
        await screen.shows("Turn the stock.", "costs nothing")
        await screen.answer("Play it", "h")
        await screen.until(lambda view: view["solo"]["moves"] == 1 and view["solo"]["assisted"])


@pytest.mark.long
async def test_a_lost_game_is_traced_resumed_and_played_out(server, tmp_path, monkeypatch):
    async with terminal(server.url, tmp_path) as screen:
        await screen.app.client.solo(record=record(SPOILT_DEAL, SPOILING))
        await screen.at_table("q")
        await screen.answer("Can this still be won?", "c")
        await screen.answer("No, it cannot be won from here.", "w")
        await screen.answer("Move 5 lost the game", "r")
        await screen.answer(" 4 moves", "q")
        await screen.answer("Show me the win", "m")
        await screen.until(lambda view: view["solo"]["moves"] > 4)
        await screen.answer("Playing the win out", "s")

        monkeypatch.setattr(coaching, "SHOWN_MOVE_S", 0)
        monkeypatch.setattr(coaching, "SHOWN_TURN_S", 0)
        await screen.at_table("q")
        await screen.answer("Show me the win", "m")
        await screen.shows("Played out.")


async def test_the_wish_for_winnable_deals_is_kept(server, tmp_path):
    async with terminal(server.url, tmp_path) as screen:
        await screen.app.client.solo()
        await screen.at_table("q")
        await screen.answer("Winnable deals only", "i")
        await screen.answer("from your next deal", "e")
        await screen.at_table("n")
        await screen.shows("winnable, easy")
    async with terminal(server.url, tmp_path) as screen:
        assert screen.app.winnable == "easy"


@pytest.mark.long
async def test_a_hint_with_no_move_offers_the_review(server, tmp_path):
    async with terminal(server.url, tmp_path) as screen:
        await screen.app.client.solo(record=record(BLOCKED_DEAL, ["turn"] * 12))
        await screen.at_table("h")
        await screen.shows("The coach sees no way on.")
        await screen.answer("Where did it go wrong?", "w")
        await screen.shows("could never be won")
