"""The canvas shows the cards that the view has, however it came to them."""

import pytest
import pytest_asyncio

from demon_protocol.languages.encoding import worded
from tests.support.board_paint import at_rest, painted_tops, picture
from tests.support.board_room import open_bare_page, race_room, show, solo_room
from tests.support.browser import PHONE, new_page

pytestmark = pytest.mark.asyncio(loop_scope="session")

FOLLOW = """async ([view, updates]) => {
  const { patched } = await import("/net/patch.js");
  for (const [i, [patch, happened]] of updates.entries()) {
    board.update((view = patched(view, patch)), happened);
    if (i % 4 === 0) await new Promise(requestAnimationFrame);
  }
}"""
LABELS = """() => [...document.querySelectorAll(".pile, .nameplate")].map(
  (element) => [element.ariaLabel, element.textContent, element.offsetHeight],
)"""


@pytest_asyncio.fixture(scope="module", loop_scope="session")
async def page(browser):
    async with new_page(browser, {"viewport": {"width": 768, "height": 1024}}) as opened:
        await open_bare_page(opened)
        yield opened


def tops_of(view):
    tops = {name: foundation["top"] for name, foundation in view["foundations"].items()}
    for team, layout in view["layouts"].items():
        for name, (hidden, shown) in layout["piles"].items():
            tops[team + name] = shown[-1] if shown else "?" if hidden else ""
    return tops


async def check_tops(page, view):
    painted, tops = await painted_tops(page, view["round"]["pack"]), tops_of(view)
    assert len(set(painted.values())) > 5
    assert painted == {name: tops.get(name, "") for name in painted}


@pytest.mark.parametrize(("rules", "teams"), [("nerts", 4), ("colour-blitz", 8)])
@pytest.mark.long
async def test_following_a_race_paints_what_arriving_late_does(page, rules, teams):
    room, updates = race_room(rules, teams), []
    first = room.views["ann"]
    room.watchers.append(
        lambda news: updates.append([news.public | news.private.get("ann", {}), news.happened])
    )
    while len(updates) < 150 and room.table.phase == "playing":
        room.send("ann", "turn")
        room.wait(1500)
    last = room.views["ann"]
    assert last["foundations"]
    await show(page, first)
    await page.evaluate(FOLLOW, worded([first, updates]))
    await check_tops(page, last)
    followed = [await picture(page), await page.evaluate(LABELS)]
    await show(page, last)
    assert followed == [await picture(page), await page.evaluate(LABELS)]


@pytest.mark.parametrize("density", [2.625, 3])
async def test_cards_are_painted_in_the_screens_own_pixels(browser, density):
    async with new_page(browser, PHONE, device_scale_factor=density) as phone:
        await open_bare_page(phone)
        view = solo_room("canfield", moves=10).views["ann"]
        await show(phone, view, largePrint=density == 3)
        await check_tops(phone, view)
        widths = (
            "(tiles) => tiles.reduce((sum, tile) => sum + (tile.offsetTop ? 0 : tile.width), 0)"
        )
        across = await phone.locator(".tiles canvas").evaluate_all(widths)
        assert across == pytest.approx(360 * density, abs=density + 1)


async def test_a_change_of_theme_repaints_the_cards(page):
    paper = """() => {
      const { x, y } = document.querySelector('.own[data-pile=t1]').getBoundingClientRect();
      return [...eyes.pixels({ x: x + 3, y: y + 90, width: 1, height: 1 })];
    }"""
    await show(page, race_room("nerts", 2).views["ann"])
    await at_rest(page)
    assert await page.evaluate(paper) == [0xFF, 0xFA, 0xF0, 0xFF]
    await page.evaluate("document.documentElement.dataset.theme = 'dark'")
    assert await page.evaluate(paper) == [0xF5, 0xEE, 0xDD, 0xFF]
    await page.evaluate("delete document.documentElement.dataset.theme")


async def test_each_count_on_a_plate_shows(page):
    view = race_room("nerts", 2).views["ann"]
    layout, pictures = view["layouts"]["2"], set()
    for hidden, layout["founded"] in [(12, 0), (11, 0), (11, 1)]:
        layout["piles"]["r"] = (hidden, layout["piles"]["r"][1])
        await show(page, view)
        pictures.add(await picture(page, '[data-nameplate="2"]'))
    assert len(pictures) == 3


async def test_an_ornamental_card_is_painted_at_its_size(page):
    ornament = """async () => {
      const card = (await import("/board/art/card.js")).cardElement("QH", {});
      card.style.setProperty("--card-width", "50px");
      document.body.append(card);
      for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
      const canvas = card.firstChild;
      card.remove();
      return [canvas.width, canvas.getContext("2d").getImageData(25, 25, 1, 1).data[3]];
    }"""
    assert await page.evaluate(ornament) == [50, 255]
