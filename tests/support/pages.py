"""Finding things on the browser client's screens as a player does: by role and by name."""

from pathlib import Path

from playwright.async_api import expect

from tests.support.waiting import eventually

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"

# A headless page is never hidden, so this tells the page what a browser would.
SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""

# Text that is still fading in would be judged too faint.
_AUDIT = """async () => {
  const fading = document.getAnimations().filter((each) => each.animationName === "appear");
  fading.forEach((each) => each.cancel());
  const { violations } = await axe.run({ resultTypes: ["violations"] });
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}"""

# A phone's page widens to hold whatever sticks out, so the screen's own width is passed in.
_OVERRUNS = """(width) => {
  const shortened = (element) =>
    element &&
    (getComputedStyle(element).textOverflow === "ellipsis" || shortened(element.parentElement));
  const overruns = (node) => {
    const range = new Range();
    range.selectNode(node);
    const edge = node.parentElement.closest("dialog")?.getBoundingClientRect().right ?? width;
    return range.getBoundingClientRect().right > edge;
  };
  return [...document.querySelectorAll("body *:not(.visually-hidden)")]
    .filter((element) => element.checkVisibility({ visibilityProperty: true }))
    .filter((element) => !shortened(element))
    .flatMap((element) => [...element.childNodes])
    .filter((node) => node.nodeType === Node.TEXT_NODE && overruns(node))
    .map((node) => node.data);
}"""


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def link(scope, name):
    return scope.get_by_role("link", name=name)


def panel(scope, name):
    return scope.get_by_role("region", name=name, exact=True)


def dialog(page, name):
    return page.get_by_role("dialog", name=name, exact=True)


async def sees(scope, text):
    await expect(scope.get_by_text(text).filter(visible=True).first).to_be_visible()


async def set_hidden(page, hidden):
    await page.evaluate(SET_HIDDEN, hidden)


async def from_menu(page, entry):
    await button(page, "Menu").click()
    await button(dialog(page, "Menu"), entry).click()


async def close_dialog(page):
    """The browser hides it at once, but the page hears of that later and only then removes it."""
    await page.keyboard.press("Escape")
    await expect(page.locator("dialog")).to_have_count(0)


async def downloaded(page, control):
    async with page.expect_download() as download:
        await control.click()
    return await (await download.value).path()


async def open_table(page, query=""):
    """Returns the new table's path."""
    await page.goto(f"/new?{query}")
    await page.wait_for_url("**/t/*")
    return "/t/" + page.url.rsplit("/", 1)[1]


async def sit_down(page, address, name):
    await page.goto(address)
    await page.get_by_label("Your name").fill(name)
    await button(page, "Sit down").click()
    await expect(button(page, "Leave the table")).to_be_visible()


async def assert_accessible(page):
    """axe-core finds nothing serious, and nothing sticks out sideways."""
    if not await page.evaluate("'axe' in window"):
        await page.evaluate(AXE.read_text(encoding="utf-8"))
    assert await page.evaluate(_AUDIT) == []
    widths = "[document.documentElement, ...document.querySelectorAll('dialog')]"
    assert await page.evaluate(f"{widths}.every((each) => each.scrollWidth <= each.clientWidth)")


async def assert_text_fits(page):
    """No text runs off the screen or out of its dialog, unless it ends in an ellipsis."""
    assert await page.evaluate(_OVERRUNS, page.viewport_size["width"]) == []


async def assert_covers_no_pile(page, selector):
    """It is wholly above the piles, once the board has made room for it."""
    await eventually(
        lambda: page.evaluate(
            """(selector) => {
          const { bottom } = document.querySelector(selector).getBoundingClientRect();
          const piles = [...document.querySelectorAll(".board .pile")];
          return piles.length && piles.every((pile) => pile.getBoundingClientRect().top >= bottom);
        }""",
            selector,
        )
    )


async def import_text(page, text):
    await button(page, "Menu").click()
    file = {"name": "game.json", "mimeType": "application/json", "buffer": text.encode()}
    await page.get_by_label("Import a game").set_input_files(file)
