// Matching a view's offers against its pile tops, which is all the rules that a client needs.

/** @import { Card, Offer, View } from "../protocol.js" */
import { EMPTY, isColumn, pileNumber } from "./cards.js";

/** @typedef {{card: Card, source: string, target: string, under: boolean}} Move */

/** @param {View} view */
export const ownPiles = (view) => (view.hand && view.layouts[view.hand.team]?.piles) ?? {};

/** @param {View} view @param {string} source @param {Card} card */
export const offerOf = (view, source, card) =>
  view.hand?.offers[source]?.find((offer) => offer.card === card);

/**
 * The foundation that would take a card, if any would.
 * @param {View} view
 * @param {Offer} offer
 */
export function foundationFor({ foundations }, offer) {
  const names = Object.keys(foundations);
  if (offer.foundation.includes(EMPTY)) return `f${names.length + 1}`;
  return names.find((name) => offer.foundation.includes(foundations[name].top));
}

/**
 * @param {View} view
 * @param {string} source
 * @param {Offer} offer
 */
export function movesOf(view, source, offer) {
  const { card } = offer;
  /** @type {Move[]} */
  const moves = foundationFor(view, offer) ? [{ card, source, target: "f", under: false }] : [];
  for (const [target, [, cards]] of Object.entries(ownPiles(view))) {
    if (!isColumn(target) || target === source || offer.full?.includes(target)) continue;
    if (offer.column.includes(cards.at(-1) ?? EMPTY))
      moves.push({ card, source, target, under: false });
    if (offer.under?.includes(cards[0])) moves.push({ card, source, target, under: true });
  }
  return moves;
}

/**
 * Every move that the viewer could make now. A card's foundation comes before its columns.
 * @param {View} view
 */
export function possibleMoves(view) {
  return Object.entries(view.hand?.offers ?? {}).flatMap(([source, offers]) =>
    offers.flatMap((offer) => movesOf(view, source, offer)),
  );
}

/**
 * What a tap most likely means: a foundation, then building, then a gap, then sliding under.
 * Among equals it takes the next column to the right, so that tapping again tries each in turn.
 * @param {View} view
 * @param {Move[]} moves
 * @returns {Move | undefined}
 */
export function likeliest(view, moves) {
  const piles = ownPiles(view);
  /** @param {Move} move */
  const order = ({ source, target, under }) => {
    if (target === "f") return 0;
    const kind = under ? 3 : piles[target][1].length ? 1 : 2;
    const behind = isColumn(source) && pileNumber(target) < pileNumber(source);
    return kind * 100 + (behind ? 50 : 0) + pileNumber(target);
  };
  return [...moves].sort((a, b) => order(a) - order(b))[0];
}
