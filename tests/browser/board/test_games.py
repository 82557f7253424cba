"""The card table in the whole page, at a real server."""

import asyncio
import re

import pytest
from playwright.async_api import expect

from demon_protocol.cards import rank_name
from demon_server.rules.moves import TURN
from demon_server.rules.records import move_text
from tests.support.board_play import drag, pile, play_moves, point_of, read_table, settled, tap
from tests.support.layouts import SOLO_GAMES, dealt, play, random_record

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def open_solo(page, game, deal=1, rules=""):
    await page.goto(f"/solo/{game}?deal={deal}{rules}")
    return await settled(page)


def shows(table, position):
    """Whether the page has the position's columns and the top of its waste."""
    columns = {name: tuple(cards) for name, cards in table["piles"].items() if name[0] == "t"}
    waste = tuple(table["piles"]["w"][-1:]) == position.piles["w"][-1:]
    return waste and columns == {name: position.piles[name] for name in position.columns}


@pytest.mark.long
async def test_every_solo_game_is_played_by_touch(phone):
    for game in SOLO_GAMES:
        moves = [move_text(move) for move in random_record(game, 5, 4).moves]
        await open_solo(phone, game, 5)
        await play_moves(phone, moves)
        assert shows(await read_table(phone), play(dealt(game, 5), *moves)), game


async def test_empty_foundations_show_the_base_of_each_deal_and_after_a_reload(desktop):
    bases = {deal: dealt("canfield", deal).base for deal in (1, 2)}
    assert len(set(bases.values())) == 2
    for deal, base in bases.items():
        await open_solo(desktop, "canfield", deal)
        marked = desktop.locator(f'.shared[data-mark="{"10" if base == "T" else base}"]')
        await expect(marked).to_have_count(3)
    await desktop.reload()
    await expect(marked).to_have_count(3)
    await expect(pile(desktop, "f4")).to_have_accessible_name(re.compile(rank_name(base)))


@pytest.mark.parametrize(
    ("game", "source", "keys"), [("duchess", "r4", ["Shift+F", "f"]), ("selective", "t2", ["2"])]
)
async def test_undoing_the_choice_of_a_base_opens_it_again(desktop, game, source, keys):
    before = await open_solo(desktop, game)
    await expect(desktop.locator(".message")).to_contain_text("Choose a card")
    await tap(desktop, source)
    after = await settled(desktop)
    assert after["tops"] == before["piles"][source][-1:]
    assert "t5" not in after["piles"]
    await desktop.keyboard.press("z")
    await expect(desktop.locator('.shared[data-mark="?"]')).to_have_count(4)
    assert await settled(desktop) == before
    for key in keys:
        await desktop.keyboard.press(key)
    assert await settled(desktop) == after


async def test_undo_after_a_refused_move_takes_back_the_last_accepted_one(desktop):
    before = await open_solo(desktop, "storehouse", rules="&build=none")
    await play_moves(desktop, [TURN])
    await drag(desktop, None, "w", "t1")
    await expect(desktop.locator(".message")).to_have_text("Columns are not built on in this game.")
    await desktop.keyboard.press("z")
    await expect(pile(desktop, "w")).to_have_accessible_name("Waste: empty")
    assert await settled(desktop) == before


async def test_twenty_quick_taps_on_a_stalled_connection_are_twenty_turns(phone):
    flowing, held = asyncio.Event(), []

    def stall(socket):
        far = socket.connect_to_server()
        socket.on_message(
            lambda data: far.send(data) if flowing.is_set() else held.append((far, data))
        )

    flowing.set()
    await phone.route_web_socket("**/ws", stall)
    await open_solo(phone, "canfield")
    flowing.clear()
    stock = await point_of(phone, "s")
    for _ in range(20):
        await phone.touchscreen.tap(*stock)
    expected = play(dealt("canfield"), *[TURN] * 20)
    await expect(pile(phone, "s")).to_have_attribute("data-size", str(len(expected.piles["s"])))
    for far, data in held:
        far.send(data)
    flowing.set()
    assert shows(await settled(phone), expected)


async def test_the_stock_shows_whether_it_can_be_turned_over(desktop):
    await open_solo(desktop, "canfield", rules="&passes=2&draw=7")
    await play_moves(desktop, [TURN] * 5)
    await expect(pile(desktop, "s")).to_have_accessible_name("Stock: empty, turn the waste over")
    await play_moves(desktop, [TURN] * 6)
    await expect(pile(desktop, "s")).to_have_accessible_name("Stock: used up")


async def test_a_turn_is_announced_and_a_pause_hides_the_cards(desktop):
    await open_solo(desktop, "canfield")
    await desktop.keyboard.press("Space")
    await expect(desktop.locator(".board").get_by_role("log")).to_contain_text("Turned up the ")
    await desktop.keyboard.press("p")
    await expect(pile(desktop, "t1")).to_be_hidden()
