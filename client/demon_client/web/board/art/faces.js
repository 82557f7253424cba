// Draws a card's face. It is 100 by 140, and comes in styles that suit different sizes.

/** @import { Card } from "../../protocol.js" */
/** @import { Context } from "./drawing.js" */
import { isRed, RANKS, rankIndex } from "../cards.js";
import { isCourt, portrait } from "./courts.js";
import {
  drawPath,
  ellipsePath,
  fillRounded,
  setColour,
  themeValue,
  transformed,
} from "./drawing.js";
import { numeral, suitSymbol } from "./symbols.js";

/**
 * `classic` reads from both ends. `bold` is for a phone, and `large` is large print. `edge` is for
 * a card that shows only its left side, and `token` for one too small for more than rank and suit.
 * `strip` and the smaller `sliver` are for a card that shows only its top edge.
 * @typedef {"classic" | "bold" | "large" | "edge" | "token" | "strip" | "sliver"} FaceStyle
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

/** The 40-card pack's suits. @type {Record<string, [ground: string, ink: string]>} */
const NUMBERED = {
  C: ["#d9efd5", "#14692f"],
  S: ["#d8e8fb", "#1650b4"],
  H: ["#cf2f22", "#fffaf0"],
  D: ["#f9bf24", "#4a2604"],
};
const NICHE = "#f3e4c0";
const BEADS = 36;

const inkOf = (/** @type {Card} */ card) => themeValue(isRed(card) ? "card-red" : "card-black");

/**
 * Draws a card's rank and suit symbols, each at its centre and in its size.
 * @param {Context} ctx @param {Card} card @param {number} pack
 * @param {number[]} rankAt @param {number[][]} suitsAt
 */
function index(ctx, [rank, suit], pack, rankAt, ...suitsAt) {
  numeral(ctx, rankIndex(rank, pack), ...rankAt);
  for (const place of suitsAt) suitSymbol(ctx, suit, pack, ...place);
}

/**
 * @param {Context} ctx @param {Card} card
 * @param {{y: number, across: number, down: number, size: number, twoWay?: boolean}} field
 */
function pips(ctx, [rank, suit], { y, across, down, size, twoWay }) {
  const [pairs, singles] = PIP_ROWS[RANKS.indexOf(rank) - 1];
  const pip = (/** @type {number} */ x, /** @type {number} */ row) =>
    suitSymbol(ctx, suit, 52, x, y + row * down, twoWay && row > 0 ? -size : size);
  for (const row of pairs) for (const x of [50 - across, 50 + across]) pip(x, row);
  for (const row of singles) pip(50, row);
}

/** @param {Context} ctx @param {string} outline */
function gild(ctx, outline, width = 0.9) {
  ctx.strokeStyle = themeValue("brass-deep");
  drawPath(ctx, outline, width);
}

/** @param {Context} ctx @param {string} suit @param {number} y @param {number} radius */
function ace(ctx, suit, y, radius) {
  suitSymbol(ctx, suit, 52, 50, y, radius * 1.2);
  gild(ctx, ellipsePath(50, y, radius));
  ctx.setLineDash([0, (2 * Math.PI * (radius - 4)) / BEADS]);
  gild(ctx, ellipsePath(50, y, radius - 4), 1.8);
}

/** @param {Context} ctx @param {string} outline */
function niche(ctx, outline) {
  setColour(ctx, NICHE);
  drawPath(ctx, outline);
  gild(ctx, outline);
}

/** @param {Context} ctx @param {Card} card */
function classic(ctx, card) {
  const [rank, suit] = card;
  /** @param {() => void} draw */
  const fromBothEnds = (draw) => {
    transformed(ctx, [0, 0, 1], draw);
    transformed(ctx, [100, 140, -1], draw);
  };
  if (isCourt(rank)) {
    niche(ctx, "M24 39a26 26 0 0 1 52 0v62a26 26 0 0 1-52 0Z");
    fromBothEnds(() => transformed(ctx, [50, 18.5, 0.92], () => portrait(ctx, card, inkOf(card))));
    gild(ctx, "M24 70h52");
    setColour(ctx, inkOf(card));
    fromBothEnds(() => suitSymbol(ctx, suit, 52, 86, 15, 14));
  }
  fromBothEnds(() => index(ctx, card, 52, [14, 17, 18], [13.5, 37, 13]));
  const size = "9T".includes(rank) ? 17.5 : 20;
  if (rank === "A") ace(ctx, suit, 70, 30);
  else if (!isCourt(rank)) pips(ctx, card, { y: 70, across: 15, down: 42, size, twoWay: true });
}

/** @param {Context} ctx @param {Card} card */
function bold(ctx, card) {
  const [rank, suit] = card;
  index(ctx, card, 52, [23, 24, 28], [77, 24, 30]);
  if (rank === "A") return ace(ctx, suit, 90, 37);
  if (!isCourt(rank))
    return pips(ctx, card, {
      y: 90,
      across: 23,
      down: "9T".includes(rank) ? 31 : 28,
      size: "89T".includes(rank) ? 19 : 23,
    });
  niche(ctx, "M7 133V88a43 43 0 0 1 86 0v45Z");
  transformed(ctx, [50, 49, 1.5], () => portrait(ctx, card, inkOf(card)));
}

/**
 * The styles that are a rank and a suit alone, which both packs share.
 * @param {Context} ctx @param {Card} card @param {number} pack @param {FaceStyle} faceStyle
 */
function plain(ctx, card, pack, faceStyle) {
  if (faceStyle === "token") index(ctx, card, pack, [50, 42, 52], [50, 106, 52]);
  else if (faceStyle === "edge") index(ctx, card, pack, [18, 24, 25], [18, 56, 23]);
  else if (faceStyle === "strip") index(ctx, card, pack, [28, 13, 17], [72, 13, 19]);
  else if (faceStyle === "sliver") index(ctx, card, pack, [15, 7.4, 9.5], [32, 7.4, 10.5]);
  else index(ctx, card, pack, [27, 30, 38], [76, 29, 35], [50, 97, 66]);
}

/**
 * The warm pair is printed solid, with a jagged medallion. The cool pair is pale, with a round one.
 * @param {Context} ctx @param {Card} card @param {FaceStyle} faceStyle
 */
function numbered(ctx, card, faceStyle) {
  const [ground, ink] = NUMBERED[card[1]];
  setColour(ctx, ground);
  fillRounded(ctx, 3, 3, 94, 134, 6);
  setColour(ctx, ink);
  if (faceStyle !== "classic" && faceStyle !== "bold") return plain(ctx, card, 40, faceStyle);
  index(ctx, card, 40, [23, 24, 25], [77, 24, 27]);
  const points = Array.from({ length: 28 }, (_, i) => {
    const [angle, radius] = [(i * Math.PI) / 14, i % 2 ? 34 : 42];
    return `${50 + radius * Math.sin(angle)} ${88 - radius * Math.cos(angle)}`;
  });
  drawPath(ctx, isRed(card) ? `M${points}Z` : ellipsePath(50, 88, 38));
  setColour(ctx, ground);
  numeral(ctx, rankIndex(card[0], 40), 50, 88, 38);
}

/** @param {Context} ctx @param {Card} card @param {number} pack @param {FaceStyle} faceStyle */
export function face(ctx, card, pack, faceStyle) {
  ctx.lineCap = ctx.lineJoin = "round";
  if (pack === 40) return numbered(ctx, card, faceStyle);
  setColour(ctx, inkOf(card));
  if (faceStyle === "classic") classic(ctx, card);
  else if (faceStyle === "bold") bold(ctx, card);
  else plain(ctx, card, pack, faceStyle);
}
