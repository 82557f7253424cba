// What a view will look like once the server has carried out a command. Whatever follows by the
// rules, such as the filling of a gap, is left for the server to tell.

/** @import { Card, HandView, Offer, Pile, View } from "../protocol.js" */
/** @import { Move } from "./offers.js" */
import { FACE_DOWN, pileSize } from "./cards.js";
import { foundationFor, movesOf, ownPiles } from "./offers.js";

/**
 * @param {View} view
 * @param {Record<string, Pile>} changed
 * @param {Partial<HandView>} inHand
 * @returns {View}
 */
function withPiles(view, changed, inHand, newlyFounded = 0) {
  const hand = /** @type {HandView} */ (view.hand);
  const { piles, founded } = view.layouts[hand.team];
  const layout = { piles: { ...piles, ...changed }, founded: founded + newlyFounded };
  return {
    ...view,
    layouts: { ...view.layouts, [hand.team]: layout },
    hand: { ...hand, ...inHand },
  };
}

/** @param {number} size @param {Card[]} shown @returns {Pile} */
const wastePile = (size, shown) => (shown.length ? [size - 1, shown.slice(-1)] : [size, []]);

/**
 * The view after a move. It is unchanged if the move no longer fits, as when a rival was first.
 * @param {View} view
 * @param {Move} move
 * @param {Offer} offer
 * @returns {View}
 */
export function afterMove(view, { card, source, target, under }, offer) {
  const piles = ownPiles(view);
  const [hidden, cards] = piles[source] ?? [0, []];
  const depth = cards.lastIndexOf(card);
  const fits = movesOf(view, source, offer).some(
    (move) => move.target === target && move.under === under,
  );
  if (!view.hand || depth < 0 || !fits) return view;

  const lifted = cards.slice(depth);
  const waste = source === "w" ? view.hand.waste.slice(0, -1) : view.hand.waste;
  /** @type {Record<string, Pile>} */
  const changed = {
    [source]: source === "w" ? wastePile(hidden, waste) : [hidden, cards.slice(0, depth)],
  };
  if (target !== "f") {
    const column = piles[target][1];
    changed[target] = [0, under ? [...lifted, ...column] : [...column, ...lifted]];
    return withPiles(view, changed, { waste });
  }
  const name = /** @type {string} */ (foundationFor(view, offer));
  const landed = {
    top: card,
    size: (view.foundations[name]?.size ?? 0) + 1,
    team: view.hand.team,
    at: 0,
  };
  return {
    ...withPiles(view, changed, { waste }, 1),
    foundations: { ...view.foundations, [name]: landed },
  };
}

/**
 * The view after a turn. Cards that the player has not been sent yet show face down.
 * @param {View} view
 * @returns {View}
 */
export function afterTurn(view) {
  const { hand, table } = view;
  if (!hand?.can_turn) return view;
  const piles = ownPiles(view);
  const [stock, waste] = [pileSize(piles.s), pileSize(piles.w)];
  if (!stock)
    return withPiles(view, { s: [waste, []], w: [0, []] }, { waste: [], next: undefined });

  const draw = Number(table.rules.draw);
  const count = Math.min(draw, stock);
  const shown = [...hand.waste, ...(hand.next ?? Array(count).fill(FACE_DOWN))].slice(-draw);
  const can_turn = stock > count || table.rules.passes === "unlimited";
  return withPiles(
    view,
    { s: [stock - count, []], w: wastePile(waste + count, shown) },
    { waste: shown, next: undefined, can_turn },
  );
}
