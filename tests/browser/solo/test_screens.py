"""Solo games, played through the page alone."""

import json
import re

import pytest
from playwright.async_api import expect

from tests.support.board_play import pile, play_moves, settled, tap
from tests.support.pages import (
    assert_accessible,
    assert_covers_no_pile,
    button,
    close_dialog,
    dialog,
    downloaded,
    from_menu,
    import_text,
    link,
    sees,
)
from tests.support.solo_games import WINNING_MOVES as MOVES

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_game_is_played_to_a_win_and_counted(phone, site):
    await phone.goto("/solo/canfield?deal=262&casino=52")
    await sees(phone, "−$47 · 0 moves · Deal 262 · 1 house rule · Balance $0")
    await assert_accessible(phone)
    await play_moves(phone, MOVES)
    await assert_accessible(phone)
    await button(phone, "Finish it").tap()

    won = dialog(phone, "You won!")
    await expect(won).to_contain_text("Winnings$208Balance$208")
    await expect(won).to_contain_text("You have won 1 of 1 game of Canfield. This is your best")
    await expect(won.get_by_label("Link to this deal")).to_have_value(
        f"{site}/solo/canfield?deal=262&casino=52"
    )
    await sees(phone, "1 house rule · Balance $208")
    await assert_accessible(phone)
    await link(won, "Statistics").tap()
    cells = phone.get_by_role("row", name="Canfield").get_by_role("cell")
    await expect(cells).to_have_text(["1", "1 (100%)", "0", "1", "1", re.compile(":"), "52"])
    await assert_accessible(phone)


@pytest.mark.long
async def test_undo_redo_pause_and_reload(desktop):
    await desktop.goto("/")
    await link(desktop, "Play solo").click()
    await settled(desktop)
    stock = pile(desktop, "s")
    for key, size in [(" ", 31), (" ", 28), ("z", 31), ("y", 28), ("z", 31)]:
        await desktop.keyboard.press(key)
        await expect(stock).to_have_attribute("data-size", str(size))
        await settled(desktop)
    await button(desktop, "Undo").click()
    await expect(stock).to_have_attribute("data-size", "34")
    await desktop.keyboard.press(" ")
    await sees(desktop, "1 move")

    piles = (await settled(desktop))["piles"]
    await desktop.keyboard.press("p")
    await expect(stock).to_be_hidden()
    await desktop.reload()
    await button(desktop, "Play on").click()
    await expect(stock).to_be_visible()
    assert (await settled(desktop))["piles"] == piles
    await expect(desktop.get_by_role("button", name="Pause at")).to_contain_text(
        re.compile("[1-9]")
    )


@pytest.mark.long
async def test_a_started_game_is_given_up_only_when_the_player_agrees(phone):
    await phone.goto("/solo/canfield?deal=262")
    await play_moves(phone, ["turn"])
    await phone.goto("/solo/canfield?deal=7")
    await sees(phone, "Give up the game under way?")
    await assert_accessible(phone)
    await button(phone, "Keep playing it").click()
    await sees(phone, "1 move · Deal 262")

    await from_menu(phone, "Deal number and link")
    await phone.get_by_label("Deal number", exact=True).fill("12345678901234567890")
    await button(phone, "Deal").click()
    await button(phone, "Give it up").click()
    await sees(phone, "0 moves · Deal 12345678901234567890")
    await from_menu(phone, "Deal number and link")
    await button(phone, "Next number").click()
    await sees(phone, "0 moves · Deal 12345678901234567891")
    await from_menu(phone, "Deal number and link")
    await button(phone, "Today’s deal of Canfield").click()
    await sees(phone, "Daily deal")

    await from_menu(phone, "Game and options")
    await phone.get_by_label("Game", exact=True).select_option(label="Duchess")
    await button(phone, "Deal").click()
    await expect(pile(phone, "r4")).to_be_visible()
    await expect(phone).to_have_url(re.compile("/solo/duchess$"))
    await phone.keyboard.press("?")
    await sees(phone, "Play from that fan")
    await expect(phone.get_by_text("Call, when")).to_have_count(0)
    await phone.goto("/")
    await expect(link(phone, "Play solo")).to_have_attribute("href", "/solo/duchess")


@pytest.mark.long
async def test_a_record_is_exported_and_imported(desktop):
    await desktop.goto("/solo/canfield?deal=262")
    await play_moves(desktop, MOVES[:4])
    await button(desktop, "Menu").click()
    await assert_accessible(desktop)
    await button(desktop, "Export this game").click()
    await sees(desktop, "A record shows the face-down cards")
    text = (await downloaded(desktop, button(desktop, "Export it"))).read_text()
    await sees(desktop, "Deal 262 · Assisted")
    assert text.endswith("}\n")
    record = json.loads(text)
    assert record["moves"] == MOVES[:4]

    await import_text(desktop, json.dumps(record | {"moves": ["AS r f"]}))
    await sees(desktop.get_by_role("status"), re.compile("move 1", re.IGNORECASE))
    await import_text(desktop, " " * 300_000)
    await sees(desktop, "game.json is too large")
    await import_text(desktop, json.dumps(record | {"moves": MOVES}))
    await sees(desktop, "your game of Canfield, which would count as lost.")
    await button(desktop, "Import it").click()
    await sees(desktop, f"{len(MOVES)} moves · Does not count")
    await button(desktop, "Finish it").click()
    await sees(dialog(desktop, "Played out"), "does not count, since it came from a record")
    await button(desktop, "Play again").click()
    await sees(desktop, "0 moves")


@pytest.mark.long
async def test_safe_cards_go_up_when_the_player_wants_that(desktop):
    await desktop.goto("/solo/rainbow?deal=74")
    await from_menu(desktop, "Settings")
    await desktop.get_by_label("Send safe cards up").check()
    await close_dialog(desktop)
    await play_moves(desktop, ["turn"] * 5)
    assert (await settled(desktop))["tops"] == ["6C"]
    await play_moves(desktop, ["turn"])
    assert sorted((await settled(desktop))["tops"]) == ["6C", "6D"]


@pytest.mark.long
async def test_a_notice_comes_when_no_useful_move_is_left(phone):
    await phone.goto("/solo/canfield?deal=2&reserve=40&columns=1&draw=7&passes=1")
    await play_moves(phone, ["turn"])
    await expect(phone.get_by_text("No useful move")).to_have_count(0)
    await tap(phone, "s")
    await sees(phone, "No useful move is left.")
    await assert_accessible(phone)
    await assert_covers_no_pile(phone, ".prompt")
    await button(phone, "Deal again").tap()
    await sees(phone, "0 moves")
