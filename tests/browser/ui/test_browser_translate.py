"""The page under an imitation of Chrome's Translate, whose foreign language is capital letters."""

import pytest
from playwright.async_api import expect

from tests.support.board_play import settled
from tests.support.browser import new_page
from tests.support.pages import open_table, sit_down

pytestmark = pytest.mark.asyncio(loop_scope="session")

# Each run of text nodes becomes one pair of nested fonts, and new text is translated as it comes.
TRANSLATE = """() => {
  const originals = new Map();
  const translate = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes) {
      if (!node.data.trim() || !node.parentElement) continue;
      if (node.parentElement.closest("font, option, [translate=no]")) continue;
      const run = [node];
      while (run.at(-1).nextSibling instanceof Text) run.push(run.at(-1).nextSibling);
      const words = run.map(({ data }) => data).join("");
      const font = document.createElement("font");
      font.appendChild(document.createElement("font")).textContent = words.toUpperCase();
      originals.set(font, { run, words });
      node.before(font);
      run.forEach((each) => each.remove());
    }
  };
  const timer = setInterval(translate, 50);
  window.showOriginal = (copies) => {
    clearInterval(timer);
    for (const [font, { run, words }] of originals) font.replaceWith(...(copies ? [words] : run));
  };
}"""


@pytest.mark.long
async def test_the_move_count_goes_on_and_is_translated(desktop):
    await desktop.goto("/solo/canfield?deal=262")
    await settled(desktop)
    await desktop.evaluate(TRANSLATE)
    caption = desktop.locator(".progress")
    await expect(caption).to_have_text("0 MOVES · DEAL 262")
    for key, moves in [(" ", "1 MOVE"), (" ", "2 MOVES")]:
        await desktop.keyboard.press(key)
        await expect(caption).to_have_text(f"{moves} · DEAL 262")
    await desktop.keyboard.press("z")
    await expect(caption).to_have_text("1 MOVE · DEAL 262 · ASSISTED")


@pytest.mark.long
async def test_the_ready_button_changes_its_words(desktop, browser, site):
    path = await open_table(desktop)
    async with new_page(browser, base_url=site) as guest:
        await sit_down(guest, path, "Bo")
        await desktop.evaluate(TRANSLATE)
        ready = desktop.locator(".ready-bar button").last
        await expect(ready).to_have_text("I’M READY")
        await ready.click()
        await expect(ready).to_have_text("WAIT FOR ME")


@pytest.mark.parametrize("copies", [False, True])
@pytest.mark.long
async def test_show_original_leaves_a_page_that_updates(desktop, copies):
    await desktop.goto("/solo/canfield?deal=262")
    await settled(desktop)
    caption = desktop.locator(".progress")
    await desktop.evaluate(TRANSLATE)
    await expect(caption).to_have_text("0 MOVES · DEAL 262")
    await desktop.evaluate("(copies) => showOriginal(copies)", copies)
    await expect(caption).to_have_text("0 moves · Deal 262")
    await desktop.keyboard.press(" ")
    await expect(caption).to_have_text("1 move · Deal 262")


async def test_words_come_and_go_in_order_around_other_elements(desktop):
    await desktop.goto("/games")
    await expect(desktop.get_by_role("heading", level=1)).to_be_visible()
    await desktop.evaluate("""async () => {
      const { html, render } = await import("/vendor/preact.js");
      const root = document.getElementById("app").appendChild(document.createElement("output"));
      window.show = (parts) =>
        render(parts.map((part) => (part?.[0] === "*" ? html`<b>${part}</b>` : part)), root);
      show([]);
    }""")
    await desktop.evaluate(TRANSLATE)
    for parts in [
        ["a", "b", "*c", "d"],
        ["a", "e", "*c", "d"],
        [None, "e", "*c", "d"],
        ["*f", "e", "*c", None],
        ["*f", "", "g", "h"],
        ["i", "*j", "g", "h", "*k"],
        [],
    ]:
        await desktop.evaluate("(parts) => show(parts)", parts)
        await expect(desktop.locator("output")).to_have_text("".join(filter(None, parts)).upper())
