"""Looking at the card table's pixels, since its cards have no elements."""

_EYES = """async () => {
  const from = document.querySelector("script[type=module]")?.src ?? location.href;
  const { paintCard } = await import(new URL("board/art/card.js", from));
  const { packOf } = await import(new URL("board/cards.js", from));
  const dots = (length) => Math.round(length * devicePixelRatio);
  const drawn = (width, height, draw) => {
    const ctx = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
    draw(ctx);
    return ctx.getImageData(0, 0, width, height).data;
  };
  const pixels = ({ x, y, width, height }) => drawn(dots(width), dots(height), (ctx) => {
    for (const tile of document.querySelectorAll(".tiles canvas")) {
      const at = tile.getBoundingClientRect();
      ctx.drawImage(tile, dots(at.x) - dots(x), dots(at.y) - dots(y));
    }
  });
  const packs = new Map();
  const prints = (width, pack) => {
    const styles = ["classic", "bold", "large", "token"];
    const all = [["?"], ...packOf(pack).flatMap((card) => styles.map((style) => [card, style]))];
    const print = (card, style) => drawn(dots(width), dots(width * 1.4), (ctx) => {
      ctx.fillStyle = "#f5f0e0";
      ctx.fillRect(0, 0, 9999, 9999);
      paintCard(ctx, card, width * devicePixelRatio, { pack, faceStyle: style });
    });
    const key = `${width} ${pack}`;
    if (!packs.has(key)) packs.set(key, all.map(([card, style]) => [card, print(card, style)]));
    return packs.get(key);
  };
  const album = [];
  window.eyes = {
    pixels,
    picture(selector) {
      const seen = pixels(document.querySelector(selector).getBoundingClientRect());
      for (let i = 0; i < seen.length; i++) if (i % 4 < 3) seen[i] *= seen[i | 3] / 255;
      // An edge is smoothed a little differently when only part of it is painted again.
      const near = (other) => (value, i) => Math.abs(value - other[i]) < 48;
      const alike = (other) => other.length === seen.length && seen.every(near(other));
      const known = album.findIndex(alike);
      return known < 0 ? album.push(seen) - 1 : known;
    },
    top(pile, pack = 52) {
      const width = parseFloat(pile.style.getPropertyValue("--card-width"));
      const along = Number(pile.dataset.cards.split("@").at(-1));
      const { x, y, width: covered } = pile.getBoundingClientRect();
      const corner = covered > width + 1 ? { x: x + along, y } : { x, y: y + along };
      const seen = pixels({ ...corner, width, height: width * 1.4 });
      if (!seen[4 * (dots(width) * dots(width * 0.7) + dots(width / 2)) + 3]) return "";
      const step = 1 + 4 * Math.floor(seen.length / 12000);
      const gaps = prints(width, pack).map(([card, print]) => {
        let gap = 0;
        for (let i = 0; i < seen.length; i += step) gap += (seen[i] - print[i]) ** 2;
        return [gap, card];
      });
      return gaps.sort(([a], [b]) => a - b)[0][1];
    },
  };
}"""
_TOPS = """(pack) => Object.fromEntries([...document.querySelectorAll(".pile")].map(
  (pile) => [(pile.dataset.team ?? "") + pile.dataset.pile, eyes.top(pile, pack)],
))"""


async def at_rest(page):
    """Waits until nothing moves. From then on the page's scripts can use `eyes`."""
    await page.wait_for_selector('.board[data-still="true"]')
    if not await page.evaluate("!!window.eyes"):
        await page.evaluate(_EYES)


async def picture(page, selector=".board"):
    """A number for what is painted over an element. Pictures that look alike have the same one."""
    await at_rest(page)
    return await page.evaluate("(selector) => eyes.picture(selector)", selector)


async def painted_tops(page, pack=52):
    """The card that each pile's top looks most like, or "". Keys are such as `2r` and `f1`."""
    await at_rest(page)
    return await page.evaluate(_TOPS, pack)
