// One pile on the felt. A card keeps its element while it stays, so a redraw disturbs no drag.

/** @import { Card } from "../protocol.js" */
/** @import { Cut } from "./art/faces.js" */
/** @import { Spot } from "./geometry/spots.js" */
/** @import { Look } from "./looks.js" */
/** @import { Place } from "./motion.js" */
import { drawCard, original, redrawCard } from "./art/faces.js";
import { UNSEEN, isColumn, isFoundation, isReserve } from "./cards.js";
import { add, caption, colour, place, write } from "./elements.js";
import { ASPECT, EDGE } from "./geometry/spots.js";

/**
 * @typedef {object} Lying A card in a pile.
 * @property {string} id
 * @property {Card} card
 * @property {string} [team]
 * @property {Cut} cut
 * @property {HTMLElement} element
 * @property {number} along How far it lies along the spread.
 * @property {{x: number, y: number}} [pulled] How far it has been dragged.
 */

/** How much of a covered card shows its index, in card widths. @type {Record<string, number>} */
const STRIP = { classic: 0.46, bold: 0.46, large: 0.58 };

/** @param {Spot} spot @param {boolean} glanced Seen from the corner of the eye. @param {boolean} largePrint @returns {Cut} */
function cutFor({ card, spread }, glanced, largePrint) {
  if (card < (glanced ? 58 : 38) || largePrint) return spread ? "large" : "token";
  return card < 88 || glanced ? "bold" : "classic";
}

export class Pile {
  /** @type {Lying[]} */
  cards = [];
  size = 0;
  #drawn = "";
  #cut;
  #pack;
  #count;

  /**
   * @param {Element} parent
   * @param {{team?: string, name: string, spot: Spot}} where
   * @param {{own: boolean, solo: boolean, pack: number, largePrint: boolean}} how
   */
  constructor(parent, { team, name, spot }, { own, solo, pack, largePrint }) {
    this.team = team;
    this.name = name;
    this.spot = spot;
    this.own = own;
    this.#pack = pack;
    this.#cut = cutFor(spot, !own && !solo, largePrint);
    const element = (this.element = place(add(parent, "pile"), this.covered));
    element.classList.add(own ? "own" : team ? "rival" : "shared");
    element.dataset.pile = name;
    element.style.setProperty("--card-width", `${Math.round(spot.card)}px`);
    if (team) element.dataset.team = team;
    if (team && !solo) colour(element, team);
    if (own && (name === "s" || (isReserve(name) && !spot.spread)))
      this.#count = add(element, "pile-count");
    // A rival's plate says what matters about their layout.
    if (team && !own) element.setAttribute("aria-hidden", "true");
    else element.setAttribute("role", "img");
  }

  /**
   * @param {Look} look
   * @returns {{left: Lying[], came: Lying[], growth: number} | undefined} Nothing, if nothing changed.
   */
  draw({ cards, size, team, mark = "", label }) {
    const drawn = `${cards} ${size} ${team} ${mark}`;
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    const { element, spot, cards: before } = this;
    const growth = size - this.size;
    const shown = spot.spread ? cards : cards.slice(this.own ? -2 : -1);
    this.size = size;
    this.cards = [...this.#beneath(growth), ...shown.map((_, i) => this.#lay(shown, i, team))];

    const left = before.filter((lying) => !this.cards.includes(lying));
    const came = this.cards.filter((lying) => !before.includes(lying));
    for (const gone of left) if (gone.element !== this.cards[0]?.element) gone.element.remove();
    /** @type {Node | null} */
    let next = this.#count ?? null;
    for (const { element: card } of [...this.cards].reverse()) {
      if (!card.parentNode || card.nextSibling !== next) element.insertBefore(card, next);
      next = card;
    }
    if (spot.spread) this.#spread();

    element.setAttribute("aria-label", label);
    element.dataset.size = String(size);
    if (this.team && !this.own) return { left, came, growth };
    caption(element, "mark", mark);
    element.classList.toggle("empty", !size);
    element.classList.toggle("deep", size > shown.length && !(spot.spread && shown.length > 1));
    if (this.#count) write(this.#count, size);
    return { left, came, growth };
  }

  /** @param {Card} card One that may come to lie here. */
  prepare(card) {
    original(card, { pack: this.#pack, cut: this.#cut });
  }

  /**
   * The card that was on top of a foundation stays, to be seen while the next one flies in.
   * @param {number} growth
   */
  #beneath(growth) {
    if (!isFoundation(this.name) || growth < 0) return [];
    return growth ? this.cards.slice(-1) : this.cards.slice(0, -1);
  }

  /**
   * One of the cards to be shown: the one that lies here already, or else a new one.
   * @param {Card[]} shown @param {number} i @param {string} [team]
   * @returns {Lying}
   */
  #lay(shown, i, team) {
    const card = shown[i];
    const twins = shown.slice(0, i).filter((other) => other === card).length;
    const turning = card === UNSEEN && this.name === "w";
    const id = turning ? String(this.size - shown.length + i) : `${team}${card}${twins}`;
    const sideOnly =
      this.spot.spread === "right" && i < shown.length - 1 && this.#cut !== "classic";
    const options = { pack: this.#pack, cut: sideOnly ? /** @type {Cut} */ ("edge") : this.#cut };
    const lying = this.cards.find((other) => other.id === id);
    if (lying) {
      if (lying.cut !== options.cut && card !== UNSEEN) redrawCard(lying.element, card, options);
      return Object.assign(lying, { cut: options.cut });
    }
    // A rival's cards never fly, so one element can show each top card in turn.
    const spare = this.team && !this.own && !this.spot.spread ? this.cards[0] : undefined;
    const reusable = spare && spare.card !== UNSEEN && card !== UNSEEN;
    const element = reusable ? redrawCard(spare.element, card, options) : drawCard(card, options);
    if (team && !this.team) colour(element, team);
    return { id, card, team, cut: options.cut, element, along: 0 };
  }

  /**
   * A long pile closes up. A column's first card stays readable longest, as the whole moves by it.
   * The waste spreads backwards, so that its top card is always in the same place.
   */
  #spread() {
    const { spread, card, w, h } = this.spot;
    const down = spread === "down";
    const covered = this.cards.length - 1;
    const room = down ? h - card * ASPECT : w - card;
    const ideal = card * (down ? STRIP[this.#cut] : EDGE);
    const even = Math.min(ideal, room / covered);
    const first = isColumn(this.name)
      ? Math.min(ideal, even * 1.8, room / Math.min(covered, 2))
      : even;
    const step = Math.min(ideal, (room - first) / Math.max(1, covered - 1));
    for (const [i, lying] of this.cards.entries()) {
      const along =
        this.name === "w" ? covered - i && (i - covered) * even : i && first + (i - 1) * step;
      lying.along = Math.round(along);
      lying.element.style[down ? "top" : "left"] = `${lying.along}px`;
    }
    place(this.element, this.covered);
  }

  /** The part of its spot that the pile covers now. Of the waste, only the top card counts. */
  get covered() {
    const { x, y, w, h, card, spread } = this.spot;
    const height = card * ASPECT;
    if (this.name === "w") return { x: x + w - card, y: y + h - height, w: card, h: height };
    const along = this.cards.at(-1)?.along ?? 0;
    const [across, down] = spread === "right" ? [along, 0] : [0, along];
    return { x, y, w: card + across, h: height + down };
  }

  /**
   * @param {Lying | undefined} lying
   * @returns {Place}
   */
  placeOf(lying = this.cards.at(-1)) {
    const { card, spread } = this.spot;
    const { x, y } = this.covered;
    const { along = 0, pulled } = lying ?? {};
    return {
      x: x + (spread === "right" ? along : 0) + (pulled?.x ?? 0),
      y: y + (spread === "down" ? along : 0) + (pulled?.y ?? 0),
      card,
    };
  }

  /**
   * The card that a finger at this point means. Only in a column can that be a covered one.
   * @param {number} y
   */
  cardAt(y) {
    const reached = isColumn(this.name)
      ? this.cards.filter(({ along }) => !along || this.spot.y + along <= y)
      : this.cards;
    return reached.at(-1);
  }
}
