// Draws a card's face. It is 100 by 140, and comes in cuts that suit different sizes.

/** @import { Card } from "../../protocol.js" */
/** @import { Pen } from "./pen.js" */
import { RANKS, isRed, rankIndex } from "../cards.js";
import { isCourt, portrait } from "./courts.js";
import { at, dip, fillRounded, ring, themed, trace } from "./pen.js";
import { numeral, sign } from "./signs.js";

/**
 * `classic` reads from both ends. `bold` is for a phone, and `large` is large print. `edge` is for
 * a card that shows only its left side, and `token` for one too small for more than rank and suit.
 * `strip` and the smaller `sliver` are for a card that shows only its top edge.
 * @typedef {"classic" | "bold" | "large" | "edge" | "token" | "strip" | "sliver"} Cut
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

const inkOf = (/** @type {Card} */ card) => themed(isRed(card) ? "card-red" : "card-black");

/**
 * A card's rank and signs, each at its centre and in its size.
 * @param {Pen} pen @param {Card} card @param {number} pack
 * @param {number[]} rankAt @param {number[][]} signsAt
 */
function index(pen, [rank, suit], pack, rankAt, ...signsAt) {
  numeral(pen, rankIndex(rank, pack), ...rankAt);
  for (const place of signsAt) sign(pen, suit, pack, ...place);
}

/**
 * @param {Pen} pen @param {Card} card
 * @param {{y: number, across: number, down: number, size: number, twoWay?: boolean}} field
 */
function pips(pen, [rank, suit], { y, across, down, size, twoWay }) {
  const [pairs, singles] = PIP_ROWS[RANKS.indexOf(rank) - 1];
  const pip = (/** @type {number} */ x, /** @type {number} */ row) =>
    sign(pen, suit, 52, x, y + row * down, twoWay && row > 0 ? -size : size);
  for (const row of pairs) for (const x of [50 - across, 50 + across]) pip(x, row);
  for (const row of singles) pip(50, row);
}

/** @param {Pen} pen @param {string} outline */
function gild(pen, outline, width = 0.9) {
  pen.strokeStyle = themed("brass-deep");
  trace(pen, outline, width);
}

/** @param {Pen} pen @param {string} suit @param {number} y @param {number} radius */
function ace(pen, suit, y, radius) {
  sign(pen, suit, 52, 50, y, radius * 1.2);
  gild(pen, ring(50, y, radius));
  pen.setLineDash([0, (2 * Math.PI * (radius - 4)) / BEADS]);
  gild(pen, ring(50, y, radius - 4), 1.8);
}

/** @param {Pen} pen @param {string} outline */
function niche(pen, outline) {
  dip(pen, NICHE);
  trace(pen, outline);
  gild(pen, outline);
}

/** @param {Pen} pen @param {Card} card */
function classic(pen, card) {
  const [rank, suit] = card;
  /** @param {() => void} draw */
  const fromBothEnds = (draw) => (at(pen, [0, 0, 1], draw), at(pen, [100, 140, -1], draw));
  if (isCourt(rank)) {
    niche(pen, "M24 39a26 26 0 0 1 52 0v62a26 26 0 0 1-52 0Z");
    fromBothEnds(() => at(pen, [50, 18.5, 0.92], () => portrait(pen, card, inkOf(card))));
    gild(pen, "M24 70h52");
    dip(pen, inkOf(card));
    fromBothEnds(() => sign(pen, suit, 52, 86, 15, 14));
  }
  fromBothEnds(() => index(pen, card, 52, [14, 17, 18], [13.5, 37, 13]));
  const size = "9T".includes(rank) ? 17.5 : 20;
  if (rank === "A") ace(pen, suit, 70, 30);
  else if (!isCourt(rank)) pips(pen, card, { y: 70, across: 15, down: 42, size, twoWay: true });
}

/** @param {Pen} pen @param {Card} card */
function bold(pen, card) {
  const [rank, suit] = card;
  index(pen, card, 52, [23, 24, 28], [77, 24, 30]);
  if (rank === "A") return ace(pen, suit, 90, 37);
  if (!isCourt(rank))
    return pips(pen, card, {
      y: 90,
      across: 23,
      down: "9T".includes(rank) ? 31 : 28,
      size: "89T".includes(rank) ? 19 : 23,
    });
  niche(pen, "M7 133V88a43 43 0 0 1 86 0v45Z");
  at(pen, [50, 49, 1.5], () => portrait(pen, card, inkOf(card)));
}

/**
 * The cuts that are a rank and a suit alone, which both packs share.
 * @param {Pen} pen @param {Card} card @param {number} pack @param {Cut} cut
 */
function plain(pen, card, pack, cut) {
  if (cut === "token") index(pen, card, pack, [50, 42, 52], [50, 106, 52]);
  else if (cut === "edge") index(pen, card, pack, [18, 24, 25], [18, 56, 23]);
  else if (cut === "strip") index(pen, card, pack, [28, 13, 17], [72, 13, 19]);
  else if (cut === "sliver") index(pen, card, pack, [15, 7.4, 9.5], [32, 7.4, 10.5]);
  else index(pen, card, pack, [27, 30, 38], [76, 29, 35], [50, 97, 66]);
}

/**
 * The warm pair is printed solid, with a jagged medallion. The cool pair is pale, with a round one.
 * @param {Pen} pen @param {Card} card @param {Cut} cut
 */
function numbered(pen, card, cut) {
  const [ground, ink] = NUMBERED[card[1]];
  dip(pen, ground);
  fillRounded(pen, 3, 3, 94, 134, 6);
  dip(pen, ink);
  if (cut !== "classic" && cut !== "bold") return plain(pen, card, 40, cut);
  index(pen, card, 40, [23, 24, 25], [77, 24, 27]);
  const points = Array.from({ length: 28 }, (_, i) => {
    const [angle, radius] = [(i * Math.PI) / 14, i % 2 ? 34 : 42];
    return `${50 + radius * Math.sin(angle)} ${88 - radius * Math.cos(angle)}`;
  });
  trace(pen, isRed(card) ? `M${points}Z` : ring(50, 88, 38));
  dip(pen, ground);
  numeral(pen, rankIndex(card[0], 40), 50, 88, 38);
}

/** @param {Pen} pen @param {Card} card @param {number} pack @param {Cut} cut */
export function face(pen, card, pack, cut) {
  pen.lineCap = pen.lineJoin = "round";
  if (pack === 40) return numbered(pen, card, cut);
  dip(pen, inkOf(card));
  if (cut === "classic") classic(pen, card);
  else if (cut === "bold") bold(pen, card);
  else plain(pen, card, pack, cut);
}
