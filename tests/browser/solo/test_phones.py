"""On a phone, upright or sideways, nothing of a solo game is cut off or covered."""

import itertools
import json

import pytest
import pytest_asyncio
from playwright.async_api import expect

from demon_protocol.cards import RANKS
from tests.support.board_play import pile, play_moves, settled
from tests.support.board_room import open_bare_page, show, solo_room
from tests.support.browser import PHONE, new_page
from tests.support.layouts import SOLO_GAMES
from tests.support.pages import assert_accessible, button, dialog, import_text, sees

pytestmark = pytest.mark.asyncio(loop_scope="session")

SCREENS = [(360, 640), (390, 844), (640, 360), (844, 390)]
LONGEST_CAPTION = "/solo/variegated?deal=12345678901234567890&casino=52&passes=99&draw=1"
#: The coach's longest sentences.
LONGEST_HINT = (
    "10♦ to a foundation. It opens a gap for the reserve. "
    "Of 12 choices, it did best on guesses at the unseen cards."
)

#: Whether all of an element's text is inside another element.
FITS = """([inner, outer]) => {
  const text = new Range();
  text.selectNodeContents(document.querySelector(inner));
  const [a, b] = [text, document.querySelector(outer)].map((each) => each.getBoundingClientRect());
  return a.left >= b.left && a.right <= b.right && a.top >= b.top - 1 && a.bottom <= b.bottom + 1;
}"""
COVERED_CONTROLS = """() => [...document.querySelectorAll(".bar > button, .bar > h1")]
  .filter((control) => {
    const { x, y, width, height } = control.getBoundingClientRect();
    return !control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  })
  .map((control) => control.outerHTML)"""
#: A whole pack in alternate colours, from the King of Spades down.
RUN = [rank + ("SH" if i < 26 else "CD")[i % 2] for i, rank in enumerate(RANKS[::-1] * 4)]


def long_column_record(length):
    """Turns one card at a time onto the first of two columns. The second can take them all."""
    base, run = "2C", RUN[:length]
    rest = [card for card in RUN[length:] if card not in (base, "AD")]
    moves = [move for card in run[1:] for move in ("turn", f"{card} w t1")]
    deck = " ".join([base, run[0], "AD", *run[1:], *rest])
    rules = {"reserve": 0, "columns": 2, "draw": 1}
    return json.dumps({"game": "canfield", "rules": rules, "deck": deck, "moves": moves})


@pytest_asyncio.fixture(params=SCREENS, ids=str, loop_scope="session")
async def page(browser, site, request):
    viewport = dict(zip(("width", "height"), request.param, strict=True))
    async with new_page(browser, PHONE, base_url=site, viewport=viewport) as opened:
        yield opened


@pytest.mark.long
async def test_the_whole_caption_shows_and_a_hint_covers_no_control_or_card(page):
    await page.goto(LONGEST_CAPTION)
    await settled(page)
    board = await page.locator(".board-view").bounding_box()
    await button(page, "Hint").tap()
    hint = page.locator(".coach p:has(strong):not(.spinner + p)")
    await hint.evaluate("(words, text) => words.replaceChildren(text)", LONGEST_HINT)
    assert await page.evaluate(FITS, [".coach p", ".bar"])
    assert await page.evaluate(COVERED_CONTROLS) == []
    assert await page.locator(".board-view").bounding_box() == board
    await button(page, "Dismiss").tap()
    await sees(page, "Deal 12345678901234567890 · Assisted · 3 house rules · Balance $0")
    assert await page.evaluate(FITS, [".progress", ".solo-line"])
    assert await page.evaluate(FITS, [".bar h1", ".bar"])
    assert await page.locator(".board-view").bounding_box() == board


@pytest.mark.long
async def test_every_column_of_statistics_is_in_sight(page):
    await page.goto("/solo/variegated?passes=99")
    await play_moves(page, ["turn"])
    await page.keyboard.press("n")
    await button(page, "Give it up").tap()
    await sees(page, "0 moves")
    await page.goto("/statistics")
    await expect(page.locator(".figures td")).to_have_count(7)
    assert await page.locator(".figures").evaluate("(all) => all.scrollWidth <= all.clientWidth")
    await assert_accessible(page)


@pytest.mark.long
async def test_a_folded_column_shows_all_its_cards_and_is_played_from(page):
    await page.goto("/solo/canfield")
    await import_text(page, long_column_record(45))
    await page.get_by_role("button", name="show all of Column 1").tap()
    unfolded = dialog(page, "Column 1")
    await expect(unfolded.get_by_role("img")).to_have_count(45)
    await assert_accessible(page)
    await button(unfolded, "K♠ to column 2").tap()
    await expect(pile(page, "t2")).to_have_attribute("data-size", "46")
    await assert_accessible(page)
    await page.keyboard.press("z")
    await expect(pile(page, "t1")).to_have_attribute("data-size", "45")
    await play_moves(page, ["KS t1 t2"])
    await expect(pile(page, "t2")).to_have_attribute("data-size", "46")


@pytest.mark.long
async def test_each_card_of_any_column_is_readable_or_under_the_fold(page):
    await open_bare_page(page)
    for game, length in itertools.product(SOLO_GAMES, (10, 23, 96)):
        view = solo_room(game).views["ann"]
        view["layouts"]["1"]["piles"]["t1"] = (0, (RUN * 2)[:length])
        await show(page, view)
        column, fold = pile(page, "t1"), page.locator('.fold[data-of="t1"]')
        lying = (await column.get_attribute("data-cards")).split()
        alongs = [int(card.partition("@")[2]) for card in lying]
        steps = [lower - upper for upper, lower in itertools.pairwise(alongs)]
        if await fold.is_visible():
            assert (game, length) != ("canfield", 10)
            assert (await fold.bounding_box())["height"] >= 24
            del steps[1 : 1 + int(await fold.inner_text())]
        assert min(steps) >= 13, (game, length)
        box = await column.bounding_box()
        assert box["y"] + box["height"] <= page.viewport_size["height"]
