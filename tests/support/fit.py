"""Whether a screen's words fit it, in any language."""

import re

from demon_protocol.languages.catalogue import ENGLISH, PSEUDO, catalogue
from demon_protocol.languages.language import in_language
from demon_protocol.phrase import Phrase

#: Each is a browser's `locale`. They have the longest words.
LONG_LANGUAGES = ["de", PSEUDO]

# A phone's page widens to hold whatever sticks out, so the screen's own width is passed in.
_SURVEY = """([width, shortened]) => {
  const SLACK = 1.5;
  const dialog = [...document.querySelectorAll("dialog:modal")].at(-1);
  const root = dialog ?? document.body;
  const shown = (element) => element.checkVisibility({ visibilityProperty: true });
  const faults = [];
  const texts = [];
  const lines = [];

  for (const box of [document.documentElement, dialog].filter(Boolean)) {
    const room = Math.min(width, box.clientWidth);
    if (box.scrollWidth > room) faults.push(`scrolls sideways: ${box.localName}`);
  }

  // A font's box is taller than its letters, so a fifth is taken off each end.
  const linesOf = (node) => {
    const range = new Range();
    range.selectNode(node);
    return [...range.getClientRects()]
      .filter((line) => line.width > 1)
      .map(({ left, right, top, bottom, height }) => (
        { left, right, top: top + height / 5, bottom: bottom - height / 5 }
      ));
  };
  const beyond = (line, box, from, to) =>
    line[from] < box[from] - SLACK || line[to] > box[to] + SLACK;

  const misfit = (line, element) => {
    const axes = new Map([["overflowX", ["left", "right"]], ["overflowY", ["top", "bottom"]]]);
    for (let box = element; box !== document.body; box = box.parentElement) {
      const style = getComputedStyle(box);
      if (["inline", "contents"].includes(style.display)) continue;
      for (const [axis, sides] of axes) {
        const overflow = style[axis];
        if (["auto", "scroll"].includes(overflow)) axes.delete(axis);
        else if (beyond(line, box.getBoundingClientRect(), ...sides)) {
          if (overflow !== "visible") return "cut off";
          if (box.matches("button, .button, .chip, .panel, .bar, .guide")) return "spills out";
        }
      }
      if (style.position === "fixed") break;
    }
    const off = axes.has("overflowX") && beyond(line, { left: 0, right: width }, "left", "right");
    return off && "off the screen";
  };

  const pen = document.createElement("canvas").getContext("2d");
  const holds = (field, text) => {
    const { fontWeight, fontSize, fontFamily, paddingLeft, paddingRight } = getComputedStyle(field);
    const room = field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    return pen.measureText(text).width <= room + SLACK;
  };

  // Text may lie over text that is on another layer, or that scrolls by itself.
  const layerOf = (element) => {
    if (element === root) return root;
    const { position, overflowY } = getComputedStyle(element);
    const apart = !["static", "relative"].includes(position) || overflowY === "auto";
    return apart ? element : layerOf(element.parentElement);
  };

  for (const element of [root, ...root.querySelectorAll("*")].filter(shown)) {
    for (const name of ["aria-label", "placeholder", "title", "alt"]) {
      if (element.getAttribute(name)) texts.push(element.getAttribute(name));
    }
    if (element.matches("select")) {
      texts.push(...[...element.options].map((each) => each.text));
      const chosen = element.selectedOptions[0]?.text ?? "";
      if (!holds(element, chosen)) faults.push(`cut off: ${chosen}`);
    }
    for (const node of element.childNodes) {
      if (node.nodeType !== Node.TEXT_NODE || !node.data.trim()) continue;
      texts.push(node.data);
      if (element.closest(`.visually-hidden, textarea, ${shortened}`)) continue;
      for (const line of linesOf(node)) {
        const fault = misfit(line, element);
        if (fault) faults.push(`${fault}: ${node.data}`);
        else lines.push({ ...line, node, layer: layerOf(element) });
      }
    }
  }

  const shared = (a, b, from, to) => Math.min(a[to], b[to]) - Math.max(a[from], b[from]) > SLACK;
  lines.forEach((a, place) => {
    for (const b of lines.slice(place + 1)) {
      if (a.node === b.node || a.layer !== b.layer) continue;
      if (shared(a, b, "left", "right") && shared(a, b, "top", "bottom")) {
        faults.push(`overlap: ${a.node.data} / ${b.node.data}`);
      }
    }
  });
  return { faults: [...new Set(faults)], texts: [...new Set(texts)] };
}"""


def said(language, id, /, **arguments):
    """A message as a page in that language shows it, for finding a control by its name."""
    return in_language(catalogue().choose([language])).say(Phrase(id, **arguments))


async def misfits(page, shortened="bdi"):
    """What is cut off, spills out, overlaps or is a bare id, in the top dialog or else the page.

    `shortened` selects what may end in an ellipsis: by default, only names and chat.
    """
    survey = await page.evaluate(_SURVEY, [page.viewport_size["width"], shortened])
    words = {word for text in survey["texts"] for word in re.findall(r"[\w-]+", text)}
    ids = sorted(words & catalogue().entries(ENGLISH).keys())
    return survey["faults"] + [f"bare id: {id}" for id in ids]


async def plain_words(page):
    """In the pseudo-language, the words that are not from the catalogue: they have plain vowels."""
    survey = await page.evaluate(_SURVEY, [page.viewport_size["width"], "*"])
    words = {word for text in survey["texts"] for word in re.findall(r"[^\W\d]{2,}", text)}
    return {word for word in words if re.search("[aeiou]", word)}


async def assert_nothing_cut_off(page, shortened="bdi"):
    assert await misfits(page, shortened) == []
