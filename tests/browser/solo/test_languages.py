"""The first page and the solo screens, on a phone, in the languages with the longest words."""

import msgpack
import pytest
import pytest_asyncio
from playwright.async_api import expect

from demon_protocol.card_phrases import card_phrase
from demon_protocol.phrase import Phrase
from tests.support import fit
from tests.support.board_play import play_moves, settled
from tests.support.browser import PHONE, new_page
from tests.support.coaching import SPOILING, SPOILT_DEAL
from tests.support.pages import assert_covers_no_pile, sees
from tests.support.reader import Reader
from tests.support.solo_games import WINNING_DEAL, WINNING_MOVES

pytestmark = [pytest.mark.asyncio(loop_scope="session"), pytest.mark.long]

PLACES = ("foundation", "gap", "column")
GAINS = ("reserve", "pile", "gap", "set", "home", "waste", "column")


@pytest_asyncio.fixture(loop_scope="session", params=fit.LONG_LANGUAGES)
async def reader(request, browser, site):
    options = {"base_url": site, "locale": request.param, "reduced_motion": "reduce"}
    async with new_page(browser, PHONE, **options) as page:
        yield Reader(page, request.param)


async def from_menu(reader, id):
    await reader.press("board-menu")
    await reader.press(id)


async def test_the_pages_that_need_no_table(reader):
    page = reader.page
    await page.goto("/")
    await reader.check("home-learn")
    await reader.press("page-settings")
    await reader.check("settings-language")
    await page.get_by_role("dialog").get_by_role("textbox").fill("W" * 32)
    await reader.press("settings-save-name")
    await sees(page, reader.said("settings-name-saved"))
    for path, id in {
        "/games": "game-solo",
        "/rules/duchess?casino=52&passes=3": "game-how-to-play",
        "/rules/nerts": "game-how-to-play",
        "/calendar": "daily-open-today",
        "/statistics": "statistics-by-game",
        "/nowhere": "page-not-found",
        "/me": "ranking-device",
    }.items():
        await page.goto(path)
        await reader.check(id)
    await reader.check_dialog("ranking-get-code")
    await reader.check_dialog("ranking-erase-everything")
    await page.get_by_role("textbox").fill("BBBBBBBB")
    await reader.check_dialog("ranking-use")


async def test_a_game_from_its_menus_to_the_statistics(reader):
    page = reader.page
    await page.goto(f"/solo/canfield?deal={WINNING_DEAL}&casino=52")
    await play_moves(page, WINNING_MOVES)
    await reader.check("solo-as-good-as-won")
    await reader.check_dialog("board-menu")
    for id in ("solo-new-deal", "solo-restart-deal", "solo-options", "solo-number-and-link"):
        await reader.check_dialog("board-menu", id)
    for id in ("solo-export", "coach-show-win", "board-how-to-play"):
        await reader.check_dialog("board-menu", id)
    await reader.press("solo-finish")
    await reader.check("solo-play-again")
    await page.goto("/solo/canfield?deal=2&reserve=40&columns=1&draw=7&passes=1")
    await play_moves(page, ["turn", "turn"])
    await reader.check("solo-stuck")
    await page.keyboard.press("p")
    await reader.check("board-paused")
    await page.goto("/statistics")
    await reader.check("statistics-past-games")
    await reader.check_dialog("statistics-reset")


async def test_the_longest_titles_and_captions_and_the_list_of_games_under_way(reader):
    page = reader.page
    for game in ("variegated-demon", "storehouse", "american-toad"):
        await page.goto(f"/solo/{game}?deal={'9' * 18}&casino=52&passes=3")
        await play_moves(page, ["turn"])
        await reader.check()
    await page.goto("/daily")
    await settled(page)
    await reader.check()
    await page.goto("/")
    await expect(page.locator(".ongoing-link")).to_have_count(2)
    await reader.check()


async def test_the_coach(reader):
    page = reader.page
    await page.goto(f"/solo/canfield?deal={SPOILT_DEAL}")
    await play_moves(page, SPOILING)
    await from_menu(reader, "coach-can-win")
    await reader.check("coach-unwinnable")
    await reader.press("coach-find-mistake")
    await reader.check("coach-resume")
    await assert_covers_no_pile(page, ".coach")


def longest_hint(reader):
    card, onto = card_phrase("TH"), card_phrase("QS")
    moves = [{"card": card, "place": place, "onto": onto} for place in PLACES]
    texts = [reader.said("coach-hint", move=Phrase("coach-move", **move)) for move in moves]
    reasons = [reader.said("coach-why-wins")]
    for gain in GAINS:
        reasons.append(reader.said("coach-why-best", gain=gain, choices=12))
        reasons += [reader.said("coach-why-later", plays=12, gain=gain, **move) for move in moves]
    return {"text": max(texts, key=len), "why": max(reasons, key=len), "move": "turn"}


async def test_the_longest_hints_cover_no_card(reader):
    no_way_on = {"text": reader.said("coach-no-way-on"), "why": reader.said("coach-why-no-way")}
    page, hints = reader.page, [longest_hint(reader), no_way_on]

    def answer_hints(page_end):
        server_end = page_end.connect_to_server()

        def pass_on(data):
            if (request := msgpack.unpackb(data))["type"] == "hint":
                page_end.send(msgpack.packb({"type": "ok", "n": request["n"], "result": hints[0]}))
            else:
                server_end.send(data)

        page_end.on_message(pass_on)

    await page.route_web_socket("**/ws*", answer_hints)
    await page.goto("/solo/canfield")
    await settled(page)
    while hints:
        await reader.press("solo-hint")
        await sees(page, hints[0]["why"])
        await reader.check()
        await assert_covers_no_pile(page, ".coach")
        del hints[0]
