// Foundations grouped by suit. Each spot belongs to a suit from the deal on, and a new foundation
// takes the next spot of its suit, so that no pile ever moves.

/** @import { View } from "../protocol.js" */
/** @import { Pile } from "./pile.js" */
import { isFoundation, pileNumber } from "./cards.js";

/**
 * Gives each foundation's name to the spot where it lies, and returns the piles that were renamed.
 * @param {Pile[]} piles The foundations' spots.
 * @param {View} view
 */
export function nameBySuit(piles, { foundations }) {
  const free = new Set(piles);
  /** @type {Set<Pile>} */
  const renamed = new Set();
  for (const name of Object.keys(foundations).sort((a, b) => pileNumber(a) - pileNumber(b))) {
    const spot = piles.find((pile) => free.has(pile) && pile.suit === foundations[name].top[1]);
    const holder = piles.find((pile) => pile.name === name);
    if (!spot || !holder) continue;
    free.delete(spot);
    if (spot === holder) continue;
    holder.rename(spot.name);
    spot.rename(name);
    renamed.add(holder).add(spot);
  }
  return renamed;
}

/**
 * The spot where a card would start a foundation, if the foundations are grouped.
 * @param {Pile[]} piles @param {string} card
 */
export const nextOfSuit = (piles, card) =>
  piles.find(({ name, suit, size }) => isFoundation(name) && suit === card[1] && !size);
