// One pile on the felt. A card keeps its element while it stays, so a redraw disturbs no drag.

/** @import { Card } from "../protocol.js" */
/** @import { Cut } from "./art/faces.js" */
/** @import { Spot } from "./geometry/spots.js" */
/** @import { Look } from "./looks.js" */
/** @import { Place } from "./motion.js" */
import { drawCard, redrawCard } from "./art/faces.js";
import { UNSEEN, isColumn, isFoundation, isReserve } from "./cards.js";
import { add, colour, place, write } from "./elements.js";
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
    const element = (this.element = place(add(parent, "pile"), {
      ...spot,
      w: spot.card,
      h: spot.card * ASPECT,
    }));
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
    const { element, spot } = this;
    const growth = size - this.size;
    const before = new Map(this.cards.map((lying) => [lying.id, lying]));
    const shown = spot.spread ? cards : cards.slice(this.own ? -2 : -1);
    /** @type {Lying[]} */
    const came = [];
    // The card that was on top of a foundation stays, to be seen while the next one flies in.
    const beneath = !isFoundation(this.name)
      ? []
      : growth > 0
        ? this.cards.slice(-1)
        : growth
          ? []
          : this.cards.slice(0, -1);

    const lain = shown.map((card, i) => {
      const twins = shown.slice(0, i).filter((other) => other === card).length;
      const id =
        card === UNSEEN && this.name === "w"
          ? String(size - shown.length + i)
          : `${team}${card}${twins}`;
      const sideOnly = spot.spread === "right" && i < shown.length - 1 && this.#cut !== "classic";
      const cut = sideOnly ? "edge" : this.#cut;
      let lying = before.get(id);
      const options = { pack: this.#pack, cut };
      if (!lying) {
        // A rival's cards never fly, so one element can show each top card in turn.
        const spare =
          this.team &&
          !this.own &&
          !spot.spread &&
          card !== UNSEEN &&
          this.cards[0]?.card !== UNSEEN &&
          this.cards[0]?.element;
        came.push(
          (lying = {
            id,
            card,
            team,
            cut,
            element: spare ? redrawCard(spare, card, options) : drawCard(card, options),
            along: 0,
          }),
        );
        if (team && !this.team) colour(lying.element, team);
      } else if (lying.cut !== cut && card !== UNSEEN) {
        lying.cut = cut;
        redrawCard(lying.element, card, options);
      }
      return lying;
    });
    this.cards = [...beneath, ...lain];
    this.size = size;
    const left = [...before.values()].filter((lying) => !this.cards.includes(lying));
    for (const gone of left) if (gone.element !== this.cards[0]?.element) gone.element.remove();
    this.cards.reduceRight((next, lying) => {
      if (!lying.element.parentNode || lying.element.nextSibling !== next)
        element.insertBefore(lying.element, next);
      return lying.element;
    }, /** @type {Node | null} */ (this.#count ?? null));
    this.#spread();

    element.setAttribute("aria-label", label);
    element.dataset.size = String(size);
    if (mark) element.dataset.mark = mark;
    else delete element.dataset.mark;
    element.classList.toggle("deep", size > shown.length && (this.own || !this.team));
    element.classList.toggle("spread", !!spot.spread && shown.length > 1);
    if (this.#count) write(this.#count, size);
    return { left, came, growth };
  }

  /** A long pile closes up. Its first card stays readable longest, as the whole column moves by it. */
  #spread() {
    const { spread, card, w, h } = this.spot;
    if (!spread) return;
    const covered = this.cards.length - 1;
    const [room, ideal] =
      spread === "down"
        ? [h - card * ASPECT, card * STRIP[this.#cut]]
        : [w - card, card * EDGE * (this.name === "w" ? 1 : 1.3)];
    const even = Math.min(ideal, room / covered);
    const first =
      spread === "down" ? Math.min(ideal, even * 1.8, room / Math.min(covered, 2)) : even;
    const step = Math.min(ideal, (room - first) / Math.max(1, covered - 1));
    for (const [i, lying] of this.cards.entries()) {
      lying.along = i && Math.round(first + (i - 1) * step);
      lying.element.style[spread === "down" ? "top" : "left"] = `${lying.along}px`;
    }
    const extent = (this.cards.at(-1)?.along ?? 0) + (spread === "down" ? card * ASPECT : card);
    this.element.style[spread === "down" ? "height" : "width"] = `${Math.round(extent)}px`;
  }

  /**
   * @param {Lying | undefined} lying
   * @returns {Place}
   */
  placeOf(lying = this.cards.at(-1)) {
    const { x, y, card, spread } = this.spot;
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
