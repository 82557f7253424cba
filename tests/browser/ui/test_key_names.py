"""Keys, as other layouts send them."""

import pytest
from playwright.async_api import expect

from tests.support.board_play import pile, play_moves, read_table, settled
from tests.support.pages import button, close_dialog, dialog, sees
from tests.support.solo_games import WINNING_MOVES

pytestmark = pytest.mark.asyncio(loop_scope="session")

SHIFT = 8


async def press(page, key, code, modifiers=0):
    session = await page.context.new_cdp_session(page)
    for kind in ("keyDown", "keyUp"):
        event = {"type": kind, "key": key, "code": code, "modifiers": modifiers}
        await session.send("Input.dispatchKeyEvent", event)


@pytest.mark.long
@pytest.mark.parametrize(
    ("turn", "column", "undo"),
    [
        pytest.param("ы KeyS", "2 Digit2", "я KeyZ", id="Russian"),
        pytest.param("\N{GREEK SMALL LETTER SIGMA} KeyS", "2 Digit2", "ζ KeyZ", id="Greek"),
        pytest.param("s KeyS", "é Digit2", "z KeyW", id="AZERTY"),
        pytest.param("s Semicolon", "2 Digit2", "z Slash", id="Dvorak"),
        pytest.param("S KeyS", "2 Digit2", "Z KeyZ", id="Caps Lock"),
    ],
)
async def test_the_cards_and_the_bar_take_keys(desktop, turn, column, undo):
    await desktop.goto("/solo/canfield?deal=262")
    for key, moves in [(column, "1 move"), (turn, "2 moves"), (undo, "1 move")]:
        await settled(desktop)
        await press(desktop, *key.split())
        await sees(desktop, moves)


async def test_a_latin_layouts_signs_and_accents_are_not_the_letters_under_them(desktop):
    await desktop.goto("/solo/canfield?deal=262")
    await settled(desktop)
    await press(desktop, "é", "KeyS")
    await press(desktop, ",", "KeyS")
    await press(desktop, "Dead", "KeyS")
    await settled(desktop)
    await expect(pile(desktop, "s")).to_have_attribute("data-size", "34")


async def test_an_apostrophe_is_w_only_on_the_key_where_hebrew_has_it(desktop):
    await desktop.goto("/solo/canfield?deal=262")
    await play_moves(desktop, WINNING_MOVES[:13])
    for sign, code in [("'", "KeyQ"), (",", "KeyW")]:  # Dvorak
        await press(desktop, sign, code)
    assert (await settled(desktop))["piles"]["w"][-1] == "4S"
    await press(desktop, "'", "KeyW")
    await sees(desktop, "14 moves")


async def test_a_held_key_repeats_undo_but_not_pause(desktop):
    await desktop.goto("/solo/canfield?deal=262")
    await play_moves(desktop, ["turn"] * 3)
    for moves in ("2 moves", "1 move"):
        await desktop.keyboard.down("z")
        await sees(desktop, moves)
    await desktop.keyboard.down("p")
    await expect(button(desktop, "Play on")).to_be_visible()
    await desktop.keyboard.down("p")
    await desktop.reload()
    await settled(desktop)
    assert (await read_table(desktop))["phase"] == "paused"


async def test_a_question_mark_on_the_top_row_is_for_help(desktop):
    await desktop.goto("/solo/canfield?deal=262&columns=7")
    await settled(desktop)
    await press(desktop, "?", "Digit7", SHIFT)
    await expect(desktop.get_by_role("dialog")).to_be_visible()


async def test_space_turns_the_stock_after_a_menu_is_closed(desktop):
    await desktop.goto("/solo/canfield?deal=262")
    await settled(desktop)
    await button(desktop, "Menu").press("Space")
    await expect(dialog(desktop, "Menu")).to_be_visible()
    await close_dialog(desktop)
    await expect(button(desktop, "Menu")).to_be_focused()
    for moves in ("1 move", "2 moves"):
        await desktop.keyboard.press("Space")
        await sees(desktop, moves)
    await expect(dialog(desktop, "Menu")).to_have_count(0)
    await desktop.keyboard.press("Enter")
    await expect(dialog(desktop, "Menu")).to_be_visible()
