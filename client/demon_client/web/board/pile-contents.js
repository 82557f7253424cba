// Reads from a view what each pile shows: its cards, its size and its label for a screen reader.

/** @import { Card, View } from "../protocol.js" */
import {
  FACE_DOWN,
  isColumn,
  isReserve,
  pileName,
  pileSize,
  rankIndex,
  spokenCard,
  spokenRank,
  suitMark,
} from "./cards.js";

/**
 * @typedef {object} PileContents
 * @property {Card[]} cards Bottom to top.
 * @property {number} size How many there are, drawn or not.
 * @property {string} [team] Whose the cards are.
 * @property {string} [mark] What the empty place shows.
 * @property {string} label
 */

const counted = (/** @type {number} */ size) => (size === 1 ? "1 card" : `${size} cards`);

/** @param {Card[]} cards @param {number} [pack] */
const listed = (cards, pack) => cards.map((card) => spokenCard(card, pack)).join(", ");

/** @param {View} view */
export const isChoosingBase = ({ round, table }) => !round?.base && table.rules.base === "chosen";

/**
 * @param {View} view @param {string} name @param {string} [suit] That its place is kept for.
 * @returns {PileContents}
 */
export function foundationContents(view, name, suit) {
  const { base, pack } = view.round ?? {};
  const foundation = view.foundations[name];
  if (foundation) {
    const { top, size, team } = foundation;
    return {
      cards: [top],
      size,
      team,
      label: `${pileName(name)}: ${spokenCard(top, pack)}, ${counted(size)}`,
    };
  }
  const needs = base ? `, starts with rank ${spokenRank(base, pack)}` : "";
  if (base && suit) {
    const { mark, name: kept } = suitMark(suit, pack);
    return { cards: [], size: 0, mark, label: `Foundation for ${kept}: empty${needs}` };
  }
  const mark = base ? rankIndex(base, pack) : isChoosingBase(view) ? "?" : "";
  return { cards: [], size: 0, mark, label: `${pileName(name)}: empty${needs}` };
}

/**
 * @param {View} view @param {string} team @param {string} name
 * @returns {PileContents}
 */
export function layoutContents(view, team, name) {
  const pile = view.layouts[team].piles[name];
  const [hidden, shown] = pile;
  const size = pileSize(pile);
  const hand = view.hand?.team === team ? view.hand : undefined;
  const pack = view.round?.pack;
  const cards = name === "w" ? (hand?.waste ?? shown) : hidden ? [FACE_DOWN, ...shown] : shown;
  /** @param {string} words */
  const contents = (words, mark = "") => ({
    cards,
    size,
    team,
    mark,
    label: `${pileName(name)}: ${words}`,
  });

  if (name === "s" && !size)
    return hand?.can_turn
      ? contents("empty, turn the waste over", "again")
      : contents("used up", "spent");
  if (!size) return contents("empty");
  if (isColumn(name)) return contents(listed(shown, pack));
  if (!shown.length) return contents(counted(size));
  const beneath =
    isReserve(name) && shown.length > 1 ? `, on ${listed(shown.slice(0, -1).reverse(), pack)}` : "";
  return contents(`${listed(shown.slice(-1), pack)}${beneath}, ${counted(size)}`);
}
