// The cards and piles that stand out: those pointed at, picked up, or waiting for their offers.

/** @import { Card, View } from "../protocol.js" */
/** @import { Wish } from "./plays.js" */
/** @import { Scene } from "./scene.js" */
import { isColumn } from "./cards.js";
import { foundationFor, offerOf } from "./offers.js";

/** @typedef {{card: Card, source: string, target: string} | {pile: string} | null} Pointed */

/**
 * The card that a wish names and those on it, or else the whole pile's.
 * @param {Scene} scene @param {{source: string, card?: Card}} wish
 */
function cardsOf(scene, { source, card }) {
  const cards = scene.pile(source)?.cards ?? [];
  const depth = card
    ? cards.map((lying) => lying.card).lastIndexOf(card)
    : isColumn(source)
      ? 0
      : cards.length - 1;
  return depth < 0 ? [] : cards.slice(depth).map(({ element }) => element);
}

/** @param {Scene} scene @param {View} view @param {Pointed} pointed */
function pointedAt(scene, view, pointed) {
  if (!pointed) return {};
  if ("pile" in pointed) return { pointed: [scene.pile(pointed.pile)?.element] };
  const offer = offerOf(view, pointed.source, pointed.card);
  const target = pointed.target === "f" && offer ? foundationFor(view, offer) : pointed.target;
  const cards = cardsOf(scene, pointed);
  return {
    pointed: cards.slice(0, 1),
    awaited: cards.length && target ? [scene.pile(target)?.element] : [],
  };
}

export class Highlights {
  /** The elements that have each class. @type {Record<string, (HTMLElement | undefined)[]>} */
  #marked = {};

  /** @param {Scene} scene @param {View} view @param {Pointed} pointed @param {Wish[]} raised */
  draw(scene, view, pointed, raised) {
    /** @type {Record<string, (HTMLElement | undefined)[]>} */
    const marked = {
      pointed: [],
      awaited: [],
      raised: raised.flatMap((wish) => cardsOf(scene, wish)),
    };
    Object.assign(marked, pointedAt(scene, view, pointed));
    for (const [name, elements] of Object.entries(marked)) {
      for (const element of this.#marked[name] ?? [])
        if (!elements.includes(element)) element?.classList.remove(name);
      for (const element of elements) element?.classList.toggle(name, true);
    }
    this.#marked = marked;
  }
}
