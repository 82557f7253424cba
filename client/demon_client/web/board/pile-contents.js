// Reads from a view what each pile shows: its cards, its size and its label for a screen reader.

/** @import { Card, View } from "../protocol.js" */
import "../messages/board.ftl.js";
import { t } from "../words.js";
import {
  FACE_DOWN,
  isColumn,
  isReserve,
  pilePhrase,
  pileSize,
  rankIndex,
  rankPhrase,
  spokenCard,
  spokenPhrase,
  suitMark,
} from "./cards.js";

/**
 * @typedef {object} PileContents
 * @property {Card[]} cards Bottom to top.
 * @property {number} size How many there are, drawn or not.
 * @property {string} [team] Whose the cards are.
 * @property {string} [mark] What the empty place shows.
 * @property {() => string} label It is worded only for a pile that has changed.
 */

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
      label: () =>
        t("board-pile-top", { pile: pilePhrase(name), card: spokenPhrase(top, pack), size }),
    };
  }
  const pile = pilePhrase(name);
  if (!base) {
    const mark = isChoosingBase(view) ? "?" : "";
    return { cards: [], size: 0, mark, label: () => t("board-pile-empty", { pile }) };
  }
  const rank = rankPhrase(base, pack);
  if (suit) {
    const { mark, name: kept } = suitMark(suit, pack);
    const label = () => t("board-suit-foundation", { suit: kept, rank });
    return { cards: [], size: 0, mark, label };
  }
  const label = () => t("board-empty-foundation", { pile, rank });
  return { cards: [], size: 0, mark: rankIndex(base, pack), label };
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
  const mark = name === "s" && !size ? (hand?.can_turn ? "again" : "spent") : "";
  return { cards, size, team, mark, label: () => layoutLabel(name, { shown, size, mark, pack }) };
}

/**
 * @param {string} name
 * @param {{shown: Card[], size: number, mark: string, pack?: number}} contents
 */
function layoutLabel(name, { shown, size, mark, pack }) {
  const pile = pilePhrase(name);
  if (mark === "again") return t("board-stock-empty", { pile });
  if (mark === "spent") return t("board-stock-spent", { pile });
  if (!size) return t("board-pile-empty", { pile });
  if (isColumn(name)) return t("board-column", { pile, cards: listed(shown, pack) });
  const [top, ...beneath] = [...shown].reverse();
  if (!top) return t("board-pile-hidden", { pile, size });
  const card = spokenPhrase(top, pack);
  return isReserve(name) && beneath.length
    ? t("board-pile-spread", { pile, card, cards: listed(beneath, pack), size })
    : t("board-pile-top", { pile, card, size });
}
