// One pile on the felt. Its element is for the keyboard and for screen readers; its cards are painted.

/** @import { Card } from "../protocol.js" */
/** @import { Cut } from "./art/faces.js" */
/** @import { Spot } from "./geometry/spots.js" */
/** @import { Look } from "./looks.js" */
/** @import { Motion, Place } from "./motion.js" */
/** @import { Canvas, Figure } from "./paint/canvas.js" */
/** @import { Finish, Sprites } from "./paint/sprites.js" */
import { UNSEEN, isColumn, isFoundation, isReserve, pileName } from "./cards.js";
import { add, caption, place } from "./elements.js";
import { squeezed } from "./geometry/columns.js";
import { ASPECT, EDGE } from "./geometry/spots.js";
import { LEVEL } from "./paint/canvas.js";
import { pileCount } from "./paint/numbers.js";

/**
 * @typedef {object} Handling What is being done to a card.
 * @property {Motion} [motion]
 * @property {boolean} [pressed]
 * @property {boolean} [raised]
 * @property {{x: number, y: number}} [pulled] How far it has been dragged.
 */

/**
 * A card in a pile, and how far it lies along the spread. It is the same object while it stays, so
 * a redraw disturbs no drag.
 * @typedef {{id: string, card: Card, team?: string, along: number, figure?: Figure} & Handling} Lying
 */

/** How much of a covered card shows its index, in card widths. @type {Record<string, number>} */
const STRIP = { classic: 0.46, bold: 0.46, large: 0.58 };

/**
 * @param {Spot} spot @param {{own: boolean, solo: boolean, largePrint: boolean}} how
 * @returns {Cut}
 */
function cutFor({ card, spread }, { own, solo, largePrint }) {
  const glanced = !own && !solo;
  // A token has its suit at the foot, which another card or the pile's count would cover.
  if (card < (glanced ? 58 : 38) || largePrint) return spread || own ? "large" : "token";
  return card < 88 || glanced ? "bold" : "classic";
}

export class Pile {
  /** @type {Lying[]} */
  cards = [];
  size = 0;
  /** Whether it must be painted again. */
  stale = false;
  /** Whether that is only because a card is still under way. */
  coasting = false;
  #drawn = "";
  #deep = false;
  /** What lies under and over the cards. @type {{under: Figure[], over: Figure[]} | undefined} */
  #trimmings;
  #cut;
  /** The cut of the cards that others lie on. @type {Cut} */
  #coveredCut;
  #largePrint;
  /** Lies over the cards that are too close together to read. @type {HTMLElement | undefined} */
  #fold;
  #pack;
  #solo;
  /** @type {Finish} */
  #finish;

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
    this.#solo = solo;
    this.#cut = cutFor(spot, { own, solo, largePrint });
    this.#coveredCut = spot.spread === "right" && this.#cut !== "classic" ? "edge" : this.#cut;
    this.#largePrint = largePrint;
    this.#finish = own || solo ? "plain" : team ? "dim" : "ringed";
    const element = (this.element = place(add(parent, "pile"), this.covered));
    element.classList.add(own ? "own" : team ? "rival" : "shared");
    element.dataset.pile = name;
    element.style.setProperty("--card-width", `${Math.round(spot.card)}px`);
    if (team) element.dataset.team = team;
    // A rival's plate says what matters about their layout.
    if (team && !own) element.setAttribute("aria-hidden", "true");
    else element.setAttribute("role", "img");
    if (solo && spot.spread === "down") {
      this.#fold = add(parent, "fold", "button");
      this.#fold.hidden = true;
      this.#fold.dataset.of = name;
    }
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
    this.#deep =
      this.#finish === "plain" && size > shown.length && !(spot.spread && shown.length > 1);
    this.spoil();
    if (this.#fold) this.#squeeze(this.#fold);
    else if (spot.spread) this.#spread();

    element.dataset.size = String(size);
    element.dataset.cards = this.cards.map(({ card, along }) => `${card}@${along}`).join(" ");
    if (this.#finish !== "dim") element.setAttribute("aria-label", label);
    // Cards hide the mark, and to take it away would cost a layout.
    if (this.#finish !== "dim" && !size) caption(element, "mark", mark);
    if (this.own) element.classList.toggle("empty", !size);
    return {
      left: before.filter((lying) => !this.cards.includes(lying)),
      came: this.cards.filter((lying) => !before.includes(lying)),
      growth,
    };
  }

  /** @param {Lying} lying @param {Handling} handling */
  handle(lying, handling) {
    Object.assign(lying, handling, { figure: undefined });
    this.stale = true;
  }

  /** Has all of it painted afresh. */
  spoil() {
    for (const lying of this.cards) lying.figure = undefined;
    this.#trimmings = undefined;
    this.stale = true;
    this.coasting = false;
  }

  /** It stays stale while a card is moving. @param {Canvas} canvas @param {number} now @param {Sprites} sprites */
  paint(canvas, now, sprites) {
    this.stale = false;
    const cards = this.cards.map((lying) => lying.figure ?? this.#figureOf(lying, now, sprites));
    const { under, over } = (this.#trimmings ??= this.#trim(sprites));
    this.coasting = this.stale;
    const top = this.cards.at(-1);
    const squared = !this.spot.spread && top?.figure && !top.pulled && !top.raised;
    canvas.put(this, [...under, ...(squared ? cards.slice(-1) : cards), ...over]);
  }

  /** @param {Lying} lying @param {number} now @param {Sprites} sprites */
  #figureOf(lying, now, sprites) {
    const { card, motion, pulled, pressed, raised } = lying;
    const moving = pulled ? undefined : motion?.pose(now);
    const where = this.placeOf(lying);
    if (raised) where.y -= where.card * 0.056;
    const finish = pulled ? "held" : pressed || raised ? "raised" : this.#finish;
    const cut = lying === this.cards.at(-1) ? this.#cut : this.#coveredCut;
    const team = this.#solo ? undefined : lying.team;
    const pose = pulled ? { scale: 1.05 } : moving;
    const figure = sprites.figure(card, where, { pack: this.#pack, cut, team, finish }, pose);
    figure.level = pulled ? LEVEL.held : moving && motion?.flying ? LEVEL.flying : LEVEL.lying;
    if (moving) this.stale = true;
    else Object.assign(lying, { figure, motion: undefined });
    return figure;
  }

  /** @param {Sprites} sprites */
  #trim(sprites) {
    const base = { ...this.covered, card: this.spot.card };
    const reserve = isReserve(this.name) && !this.spot.spread;
    const counted = this.own && this.size && (reserve || this.name === "s");
    const team = reserve && !this.#solo ? this.team : undefined;
    return {
      under: this.#deep ? [sprites.figure(undefined, base, { finish: "deep" })] : [],
      over: counted ? [pileCount(this.size, base, team)] : [],
    };
  }

  /** @param {Sprites} sprites @param {Card} card One that may come to lie here. @param {string} [team] */
  prepare(sprites, card, team) {
    const finish = this.own ? "raised" : this.#finish;
    for (const cut of new Set([this.#cut, this.#coveredCut]))
      sprites.figure(card, this.spot, { pack: this.#pack, cut, team, finish });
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
    return this.cards.find((other) => other.id === id) ?? { id, card, team, along: 0 };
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
    }
    if (this.own && this.name !== "w") place(this.element, this.covered);
  }

  /** A solo game's columns wrap from Ace to King, so they have no limit. @param {HTMLElement} button */
  #squeeze(button) {
    const { x, y, h, card } = this.spot;
    const { alongs, cut, fold } = squeezed(this.cards.length, {
      room: h - card * ASPECT,
      card,
      ideal: card * STRIP[this.#cut],
      cut: this.#cut,
      largePrint: this.#largePrint,
    });
    for (const [i, lying] of this.cards.entries()) lying.along = Math.round(alongs[i]);
    this.#coveredCut = cut;
    place(this.element, this.covered);
    button.hidden = !fold;
    if (!fold) return;
    place(button, { x, y: y + fold.from, w: card, h: fold.to - fold.from });
    button.textContent = `+${fold.count}`;
    button.setAttribute("aria-label", `+${fold.count}: show all of ${pileName(this.name)}`);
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
