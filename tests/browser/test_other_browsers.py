"""Whole games in Firefox and WebKitGTK, and what a phone does to them."""

import asyncio
import json

import pytest
import pytest_asyncio

from demon_client import Client
from tests.support.board_play import play_moves, play_round, read_table, settled
from tests.support.network import BadNetwork
from tests.support.other_browsers import firefox, webkit
from tests.support.solo_games import EASY_DECK, EASY_WIN, WINNING_DEAL, WINNING_MOVES
from tests.support.waiting import eventually

pytestmark = [pytest.mark.asyncio(loop_scope="session"), pytest.mark.long]

#: How many colours the cards' canvases have, which is one if nothing has been painted.
COLOURS = """() => new Set([...document.querySelectorAll(".board canvas")].flatMap((canvas) => {
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return [...new Set(new Uint32Array(data.buffer))];
})).size"""
TOTALS = """() => [...document.querySelectorAll(".standings .total")]
  .map(({ textContent }) => Number(textContent.replace("Total", "").replace("−", "-")))"""


@pytest_asyncio.fixture(scope="module", loop_scope="session", params=[firefox, webkit])
async def launched(request):
    async with request.param() as page:
        yield page


@pytest_asyncio.fixture(loop_scope="session")
async def network(server):
    """Each has a port of its own, and so a new player."""
    async with BadNetwork(server) as opened:
        yield opened


@pytest_asyncio.fixture(loop_scope="session")
async def page(launched, network):
    yield launched
    await launched.goto("about:blank")


async def test_a_solo_game_is_won_by_clicks_and_drags_across_a_reload(page, network):
    await page.goto(f"{network.url}/solo/canfield?deal={WINNING_DEAL}")
    await play_moves(page, WINNING_MOVES[:4])
    assert await page.evaluate(COLOURS) > 100
    table = await read_table(page)
    await page.reload()
    assert await settled(page) == table
    await play_moves(page, WINNING_MOVES[4:])
    await page.press("Finish it")
    await page.sees("You have won 1 of 1 game of Canfield")


async def test_a_race_is_played_to_its_score_sheet(page, network, server):
    await page.goto(f"{network.url}/new?reserve=3&columns=6&draw=1")
    await page.press("Add a bot")
    code = await page.evaluate("location.pathname.split('/').pop()")
    async with Client(server.url) as spectator:
        await spectator.join(code, watch=True)
        await page.press("Start the race")
        assert await play_round(page)
        await page.wait_for_selector(".standings .total")
        (row,) = await eventually(lambda: spectator.view["sheet"])
    totals = [score["total"] for score in row["scores"].values()]
    assert await page.evaluate(TOTALS) == sorted(totals, reverse=True)


async def test_a_picked_file_is_played_on_after_a_sleep(page, network, tmp_path):
    record = tmp_path / "game.json"
    record.write_text(json.dumps({"game": "canfield", "deck": EASY_DECK, "moves": EASY_WIN[:2]}))
    await page.goto(f"{network.url}/solo/canfield")
    await page.press("Menu")
    await page.fill("[type=file]", str(record))
    await page.sees("2 moves")
    with page.asleep():
        network.cut()
        await asyncio.sleep(1)
    await play_moves(page, EASY_WIN[2:4])
    await page.sees("4 moves")


async def test_a_reload_without_a_connection_returns_to_the_game(page, network):
    await page.goto(f"{network.url}/solo/canfield")
    await play_moves(page, ["turn"])
    await page.evaluate("navigator.serviceWorker.ready.then(() => true)")
    network.cut(stay_down=True)
    # Firefox's command is a forced reload, which passes the worker by.
    await page.evaluate("void setTimeout(() => location.reload())")
    await page.sees("take you back by itself")
    network.down = False
    await page.sees("1 move")
