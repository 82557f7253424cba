// Draws one card. A face is 100 by 140, and comes in cuts that suit different sizes.

/** @import { Card } from "../../protocol.js" */
import { RANKS, UNSEEN, isRed, rankIndex } from "../cards.js";
import { isCourt, portrait } from "./courts.js";
import { numeral, sign } from "./signs.js";

/**
 * `classic` reads from both ends. `bold` is for a phone, and `large` is large print. `edge` is for
 * a card that shows only its left side, and `token` for one too small for more than rank and suit.
 * @typedef {"classic" | "bold" | "large" | "edge" | "token"} Cut
 */

/** Rows of pips for Two to Ten, from -1 (top) to 1: those that come in pairs, and single ones. */
const PIP_ROWS = [
  [[], [-1, 1]],
  [[], [-1, 0, 1]],
  [[-1, 1], []],
  [[-1, 1], [0]],
  [[-1, 0, 1], []],
  [[-1, 0, 1], [-0.5]],
  [
    [-1, 0, 1],
    [-0.5, 0.5],
  ],
  [[-1, -0.333, 0.333, 1], [0]],
  [
    [-1, -0.333, 0.333, 1],
    [-0.667, 0.667],
  ],
];

const filled = (/** @type {string} */ outline) => `<path d="${outline}"/>`;
const stroked = (/** @type {string} */ outline, /** @type {number} */ height) =>
  `<path class="numeral" stroke-width="${height / 6}" d="${outline}"/>`;

/**
 * A card's rank and signs, each at its centre and in its size.
 * @param {Card} card @param {number} pack @param {number[]} rankAt @param {number[][]} signsAt
 */
function index([rank, suit], pack, rankAt, ...signsAt) {
  const signs = signsAt.map((at) => sign(suit, pack, ...at));
  return stroked(numeral(rankIndex(rank, pack), ...rankAt), rankAt[2]) + filled(signs.join(""));
}

/**
 * @param {Card} card
 * @param {{y: number, across: number, down: number, size: number, twoWay?: boolean}} field
 */
function pips([rank, suit], { y, across, down, size, twoWay }) {
  const [pairs, singles] = PIP_ROWS[RANKS.indexOf(rank) - 1];
  const pip = (/** @type {number} */ x, /** @type {number} */ row) =>
    sign(suit, 52, x, y + row * down, twoWay && row > 0 ? -size : size);
  return filled(
    [
      ...pairs.map((row) => pip(50 - across, row) + pip(50 + across, row)),
      ...singles.map((row) => pip(50, row)),
    ].join(""),
  );
}

/** @param {string} suit @param {number} y @param {number} radius */
const ace = (suit, y, radius) =>
  `<circle class="gilt" cx="50" cy="${y}" r="${radius}"/>` +
  `<circle class="gilt beads" cx="50" cy="${y}" r="${radius - 4}" pathLength="36"/>` +
  filled(sign(suit, 52, 50, y, radius * 1.2));

/** @param {Card} card */
function classic(card) {
  const [rank, suit] = card;
  const corners =
    stroked(numeral(rankIndex(rank), 14, 17, 18) + numeral(rankIndex(rank), 86, 123, -18), 18) +
    filled(sign(suit, 52, 13.5, 37, 13) + sign(suit, 52, 86.5, 103, -13));
  if (rank === "A") return corners + ace(suit, 70, 30);
  if (!isCourt(rank))
    return (
      corners +
      pips(card, {
        y: 70,
        across: 15,
        down: 42,
        size: "9T".includes(rank) ? 17.5 : 20,
        twoWay: true,
      })
    );
  const halves = [0, 180].map(
    (turn) =>
      `<g transform="rotate(${turn} 50 70)translate(50 18.5)scale(.92)">${portrait(card)}</g>`,
  );
  const signs = filled(sign(suit, 52, 86, 15, 14) + sign(suit, 52, 14, 125, -14));
  return `<rect class="niche" x="24" y="13" width="52" height="114" rx="26"/>${halves.join("")}<path class="gilt" d="M24 70h52"/>${corners}${signs}`;
}

/** @param {Card} card */
function bold(card) {
  const [rank, suit] = card;
  const strip = index(card, 52, [23, 24, 28], [77, 24, 30]);
  if (rank === "A") return strip + ace(suit, 90, 37);
  if (!isCourt(rank))
    return (
      strip +
      pips(card, {
        y: 90,
        across: 23,
        down: "9T".includes(rank) ? 31 : 28,
        size: "89T".includes(rank) ? 19 : 23,
      })
    );
  return `${strip}<path class="niche" d="M7 133V88a43 43 0 0 1 86 0v45Z"/><g transform="translate(50 49)scale(1.5)">${portrait(card)}</g>`;
}

/**
 * The cuts that are a rank and a suit alone, which both packs share.
 * @param {Card} card @param {number} pack @param {Cut} cut
 */
function plain(card, pack, cut) {
  if (cut === "token") return index(card, pack, [50, 42, 52], [50, 106, 52]);
  if (cut === "edge") return index(card, pack, [18, 24, 25], [18, 56, 23]);
  return index(card, pack, [27, 30, 38], [76, 29, 35], [50, 97, 66]);
}

/**
 * The warm pair is printed solid, with a jagged medallion. The cool pair is pale, with a round one.
 * @param {Card} card @param {Cut} cut
 */
function numbered(card, cut) {
  const panel = `<rect class="ground" x="3" y="3" width="94" height="134" rx="6"/>`;
  if (cut !== "classic" && cut !== "bold") return panel + plain(card, 40, cut);
  const points = Array.from({ length: 28 }, (_, i) => {
    const [angle, radius] = [(i * Math.PI) / 14, i % 2 ? 34 : 42];
    return `${50 + radius * Math.sin(angle)} ${88 - radius * Math.cos(angle)}`;
  });
  const medallion = isRed(card) ? filled(`M${points}Z`) : `<circle cx="50" cy="88" r="38"/>`;
  const number = stroked(numeral(rankIndex(card[0], 40), 50, 88, 38), 38);
  return `${panel}${index(card, 40, [23, 24, 25], [77, 24, 27])}${medallion}<g class="reversed">${number}</g>`;
}

/** @param {Card} card @param {number} pack @param {Cut} cut */
function face(card, pack, cut) {
  if (pack === 40) return numbered(card, cut);
  if (cut === "classic") return classic(card);
  return cut === "bold" ? bold(card) : plain(card, pack, cut);
}

/** Cloning is much quicker than parsing. @type {Map<string, HTMLElement>} */
const drawn = new Map();

/**
 * The element from which others are copied.
 * @param {Card} card
 * @param {{pack?: number, cut?: Cut}} [options]
 */
export function original(card, { pack = 52, cut = "classic" } = {}) {
  const key = card + pack + cut;
  let element = drawn.get(key);
  if (!element) {
    drawn.set(key, (element = document.createElement("span")));
    element.className = `playing-card ${card === UNSEEN ? "back" : `pack-${pack} suit-${card[1]}`}`;
    if (card !== UNSEEN) {
      element.dataset.card = card;
      element.innerHTML = `<svg viewBox="0 0 100 140" aria-hidden="true">${face(card, pack, cut)}</svg>`;
    }
  }
  return element;
}

/**
 * An element that is as wide as `--card-width`. A back takes the colour `--team`.
 * @param {Card} card
 * @param {{pack?: number, cut?: Cut}} [options]
 */
export function drawCard(card, options) {
  return /** @type {HTMLElement} */ (original(card, options).cloneNode(true));
}

/**
 * Gives a face-up card another face, which costs the browser less than a new element does.
 * @param {HTMLElement} element @param {Card} card @param {{pack: number, cut: Cut}} options
 */
export function redrawCard(element, card, options) {
  const fresh = drawCard(card, options);
  element.classList.replace(`suit-${element.dataset.card?.[1]}`, `suit-${card[1]}`);
  element.dataset.card = card;
  element.children[0].replaceChildren(...fresh.children[0].children);
  return element;
}
