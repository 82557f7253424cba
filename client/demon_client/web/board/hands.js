// Where players are reaching: ours is told to the table, and theirs are drawn on it.

/** @import { Spot } from "./geometry/spots.js" */
import { add, colour } from "./elements.js";

/** Five a second is enough to follow a hand. */
const REACH_INTERVAL_MS = 200;
/** A finger that has left the glass sends nothing, so a hand that keeps still fades. */
const LINGER_MS = 2000;

const HAND =
  '<svg viewBox="0 0 24 28" aria-hidden="true"><path d="M7 3a2 2 0 0 1 4 0v7.5c1-1.5 3.5-1 3.7.7 1.2-1.2 3.5-.5 3.6 1.2 1.5-.9 3.7 0 3.7 2V19c0 5-3 8-8 8-4 0-6-2-8-5l-4-6c-1-2 1.5-3.5 3-2l2 2.5Z"/></svg>';

export class OwnHand {
  /** @type {string | undefined} */
  #at;
  /** @type {string | undefined} */
  #told;
  #timer = 0;
  #tell;

  /** @param {(pile: string | undefined) => void} tell */
  constructor(tell) {
    this.#tell = tell;
  }

  /** @param {string} [pile] */
  reach(pile) {
    this.#at = pile;
    if (this.#timer || pile === this.#told) return;
    this.#tell((this.#told = pile));
    this.#timer = setTimeout(() => ((this.#timer = 0), this.reach(this.#at)), REACH_INTERVAL_MS);
  }

  stop() {
    clearTimeout(this.#timer);
  }
}

export class OtherHands {
  /** @type {Map<string, {element: HTMLElement, timer: number}>} */
  #hands = new Map();
  #parent;

  /** @param {Element} parent */
  constructor(parent) {
    this.#parent = parent;
  }

  /** @param {string} seat @param {string} team @param {Spot} [spot] */
  show(seat, team, spot) {
    const hand = this.#hands.get(seat) ?? { element: add(this.#parent, "reaching"), timer: 0 };
    const { element } = hand;
    if (!this.#hands.has(seat)) element.innerHTML = HAND;
    this.#hands.set(seat, hand);
    clearTimeout(hand.timer);
    element.classList.toggle("shown", !!spot);
    if (!spot) return;
    colour(element, team);
    element.style.transform = `translate(${spot.x + spot.card * 0.55}px, ${spot.y + spot.card * 0.95}px)`;
    hand.timer = setTimeout(() => element.classList.remove("shown"), LINGER_MS);
  }
}
