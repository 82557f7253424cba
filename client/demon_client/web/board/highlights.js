// Highlights the cards and piles that a hint points at, that are picked up, that await a play,
// or that can go to a foundation.

/** @import { Card, View } from "../protocol.js" */
/** @import { Intent } from "./pending-plays.js" */
/** @import { Pile, PileCard } from "./pile.js" */
/** @import { Scene } from "./scene.js" */
import "../messages/board.ftl.js";
import { t } from "../words.js";
import { isColumn } from "./cards.js";
import { place } from "./dom.js";
import { boundingBox, stack } from "./geometry/spots.js";
import { foundationFor, offerOf } from "./offers.js";

/** @typedef {{card: Card, source: string, target: string} | {pile: string} | null} Pointed */

/**
 * The card that an intent names and those on it, or else the whole pile's.
 * @param {Scene} scene @param {{source: string, card?: Card}} intent
 */
function cardsOf(scene, { source, card }) {
  const pile = scene.pile(source);
  if (!pile) return [];
  const { cards } = pile;
  const depth = card
    ? cards.map((pileCard) => pileCard.card).lastIndexOf(card)
    : isColumn(source)
      ? 0
      : cards.length - 1;
  return depth < 0 ? [] : cards.slice(depth).map((pileCard) => ({ pile, pileCard }));
}

export class Highlights {
  /** The piles that have each class. @type {Record<string, Pile | undefined>} */
  #marked = {};
  /** @type {{pile: Pile, pileCard: PileCard}[]} */
  #raised = [];
  /** @type {{pile: Pile, pileCard: PileCard}[]} */
  #playable = [];
  /** The outline around the card that is pointed at, and those on it. */
  #frame = Object.assign(document.createElement("div"), { className: "pointed" });

  /** @param {Scene} scene @param {View} view @param {Pointed} pointed @param {Intent[]} intents */
  draw(scene, view, pointed, intents) {
    for (const { pile, pileCard } of this.#raised) pile.setState(pileCard, { raised: false });
    this.#raised = intents.flatMap((intent) => cardsOf(scene, intent));
    for (const { pile, pileCard } of this.#raised) pile.setState(pileCard, { raised: true });

    const move = pointed && "card" in pointed ? pointed : undefined;
    const [first] = move ? cardsOf(scene, move) : [];
    const offer = move && offerOf(view, move.source, move.card);
    const target = move?.target === "f" && offer ? foundationFor(view, offer) : move?.target;
    this.#mark("pointed", pointed && "pile" in pointed ? scene.pile(pointed.pile) : undefined);
    this.#mark("awaited", first && target ? scene.target(target, first.pileCard.card) : undefined);
    if (first && !first.pileCard.dragged) this.#surround(first.pile, first.pileCard);
    else this.#frame.remove();
  }

  /**
   * Marks the player's cards that can go to a foundation, or with `wanted` false, none.
   * @param {Scene} scene @param {View} view @param {boolean} wanted
   */
  markPlayable(scene, view, wanted) {
    const before = this.#playable;
    this.#playable = (wanted ? scene.own : []).flatMap((pile) => {
      const pileCard = pile.cards.at(-1);
      const offer = pileCard && offerOf(view, pile.name, pileCard.card);
      return offer && foundationFor(view, offer) ? { pile, pileCard } : [];
    });
    for (const { pile, pileCard } of before) {
      if (this.#playable.some((still) => still.pileCard === pileCard)) continue;
      pile.setState(pileCard, { marked: false });
      pile.element.removeAttribute("aria-description");
    }
    for (const { pile, pileCard } of this.#playable) {
      if (pileCard.marked) continue;
      pile.setState(pileCard, { marked: true });
      pile.element.setAttribute("aria-description", t("board-playable"));
    }
  }

  /** @param {string} name @param {Pile} [pile] */
  #mark(name, pile) {
    if (pile === this.#marked[name]) return;
    this.#marked[name]?.element.classList.remove(name);
    pile?.element.classList.add(name);
    this.#marked[name] = pile;
  }

  /** @param {Pile} pile @param {PileCard} pileCard */
  #surround(pile, pileCard) {
    const { covered, element } = pile;
    const run = [pileCard, pile.cards.at(-1)].map((end) => pile.placeOf(end));
    const box = boundingBox(run.map(({ x, y, card }) => stack(x - covered.x, y - covered.y, card)));
    place(this.#frame, box).dataset.card = pileCard.card;
    this.#frame.classList.toggle("across", !!pile.spot.spread);
    if (this.#frame.parentNode !== element) element.append(this.#frame);
  }
}
