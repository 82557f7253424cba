"""What a player does without a connection takes effect in the order given."""

from contextlib import asynccontextmanager

import pytest
from playwright.async_api import expect

from tests.support.board_play import play_move, play_moves, settled
from tests.support.browser import new_page
from tests.support.network import BadNetwork
from tests.support.pages import button, sees
from tests.support.solo_games import WINNING_MOVES

pytestmark = pytest.mark.asyncio(loop_scope="session")


@asynccontextmanager
async def three_plays_offline(browser, server):
    """The second and third wait on the board, for offers that cannot come."""
    async with BadNetwork(server) as network, new_page(browser, base_url=network.url) as page:
        await page.goto("/solo/canfield?deal=262")
        await play_moves(page, WINNING_MOVES[:1])
        network.cut(stay_down=True)
        await sees(page, "Reconnecting")
        for move in WINNING_MOVES[1:4]:
            await play_move(page, move)
            await page.wait_for_timeout(400)  # Or two taps would be a double tap.
        yield page, network


@pytest.mark.long
async def test_undo_takes_back_only_the_last_play_and_a_later_key_follows_it(browser, server):
    async with three_plays_offline(browser, server) as (page, network):
        for key in ("z", "z", "2"):
            await page.keyboard.press(key)
        network.down = False
        await sees(page, "3 moves")
        table = await settled(page)
        assert ("3S" in table["tops"], table["piles"]["t2"][-1]) == (True, "4H")
        await expect(button(page, "Redo")).to_be_disabled()


@pytest.mark.long
async def test_a_pause_comes_after_the_plays_and_turns_before_it(browser, server):
    async with three_plays_offline(browser, server) as (page, network):
        for key in ("Space", "p"):
            await page.keyboard.press(key)
        network.down = False
        await button(page, "Play on").click()
        await sees(page, "5 moves")
        await page.keyboard.press("z")
        await sees(page, "4 moves")
        assert {"3S", "4H"} <= set((await settled(page))["tops"])


@pytest.mark.long
async def test_a_new_deal_counts_the_plays_before_it(browser, server):
    async with three_plays_offline(browser, server) as (page, network):
        await page.keyboard.press("n")
        network.down = False
        await sees(page, "deal 262, with 4 moves made")


@pytest.mark.long
async def test_leaving_says_that_unsent_plays_may_be_lost(browser, server):
    async with three_plays_offline(browser, server) as (page, _):
        await button(page, "Home").click()
        await sees(page, "before the server had your last plays")


async def test_a_call_and_a_vote_wait_for_the_plays_before_them(desktop):
    await desktop.goto("/games")
    sent = await desktop.evaluate("""async () => {
      const { PendingPlays } = await import("/board/pending-plays.js");
      const sent = [];
      const plays = new PendingPlays(({ type }) => sent.push(type), () => {});
      const view = (can_call) => ({
        table: { phase: "playing" },
        round: { id: 1 },
        hand: { team: "1", offers: {}, can_call },
        layouts: { 1: { piles: { r: [0, ["5H"]] } } },
      });
      plays.confirm(view(false), () => true);
      for (const target of ["t1", "t2"]) plays.play({ source: "r", target });
      plays.call();
      plays.request(() => sent.push("vote"), true);
      for (const can_call of [false, true, false]) plays.confirm(view(can_call), () => true);
      return sent;
    }""")
    assert sent == ["move", "move", "call", "vote"]
