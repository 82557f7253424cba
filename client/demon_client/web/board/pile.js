// One pile on the board. Its element is for the keyboard and for screen readers; its cards are painted.

/** @import { Card } from "../protocol.js" */
/** @import { CardAnimation, Place } from "./animation.js" */
/** @import { FaceStyle } from "./art/faces.js" */
/** @import { Spot } from "./geometry/spots.js" */
/** @import { Canvas, Drawable } from "./paint/canvas.js" */
/** @import { Border, Sprites } from "./paint/sprites.js" */
/** @import { PileContents } from "./pile-contents.js" */
import "../messages/board.ftl.js";
import { t } from "../words.js";
import { FACE_DOWN, isColumn, isFoundation, isReserve, pilePhrase, suitMark } from "./cards.js";
import { add, place, setCaption } from "./dom.js";
import { squeezed } from "./geometry/long-columns.js";
import { ASPECT, EDGE } from "./geometry/spots.js";
import { LEVEL } from "./paint/canvas.js";
import { pileCount } from "./paint/counts.js";

/**
 * @typedef {object} CardState What is being done to a card.
 * @property {CardAnimation} [animation]
 * @property {boolean} [pressed]
 * @property {boolean} [raised]
 * @property {boolean} [marked] As one that can go to a foundation.
 * @property {{x: number, y: number}} [dragged] How far it has been dragged.
 */

/**
 * A card in a pile, and how far it lies along the spread. It is the same object while it stays, so
 * a redraw disturbs no drag.
 * @typedef {{id: string, card: Card, team?: string, offset: number, drawable?: Drawable} & CardState} PileCard
 */

/** How much of a covered card shows its index, in card widths. @type {Record<string, number>} */
const STRIP = { classic: 0.46, bold: 0.46, large: 0.58 };

/**
 * @param {Spot} spot @param {{own: boolean, solo: boolean, largePrint: boolean}} how
 * @returns {FaceStyle}
 */
function faceStyleFor({ card, spread }, { own, solo, largePrint }) {
  const glanced = !own && !solo;
  // A token has its suit at the foot, which another card or the pile's count would cover.
  if (card < (glanced ? 58 : 38) || largePrint) return spread || own ? "large" : "token";
  return card < 88 || glanced ? "bold" : "classic";
}

export class Pile {
  /** @type {PileCard[]} */
  cards = [];
  size = 0;
  /** Whether it must be painted again. */
  stale = false;
  /** Whether it is stale only because a card's animation is still running. */
  animating = false;
  #drawn = "";
  #deep = false;
  /** What lies under and over the cards. @type {{under: Drawable[], over: Drawable[]} | undefined} */
  #decorations;
  #faceStyle;
  /** The face style of the cards that others lie on. @type {FaceStyle} */
  #coveredStyle;
  #largePrint;
  /** Lies over the cards that are too close together to read. @type {HTMLElement | undefined} */
  #fold;
  #pack;
  #solo;
  /** @type {Border} */
  #border;

  /**
   * @param {Element} parent
   * @param {{team?: string, name: string, spot: Spot, suit?: string}} where
   * @param {{own: boolean, solo: boolean, pack: number, largePrint: boolean}} how
   */
  constructor(parent, { team, name, spot, suit }, { own, solo, pack, largePrint }) {
    this.team = team;
    this.name = name;
    this.spot = spot;
    /** The suit that a foundation's spot is kept for, if they are grouped. */
    this.suit = suit;
    this.own = own;
    this.#pack = pack;
    this.#solo = solo;
    this.#faceStyle = faceStyleFor(spot, { own, solo, largePrint });
    this.#coveredStyle =
      spot.spread === "right" && this.#faceStyle !== "classic" ? "edge" : this.#faceStyle;
    this.#largePrint = largePrint;
    this.#border = own || solo ? "plain" : team ? "dim" : "ringed";
    const element = place(add(parent, "pile"), this.covered);
    this.element = element;
    element.classList.add(own ? "own" : team ? "rival" : "shared");
    element.dataset.pile = name;
    element.style.setProperty("--card-width", `${Math.round(spot.card)}px`);
    if (team) element.dataset.team = team;
    if (suit) element.dataset.suit = suitMark(suit, pack).key;
    // A rival's nameplate says what matters about their layout.
    if (team && !own) element.setAttribute("aria-hidden", "true");
    else element.setAttribute("role", "img");
    if (solo && spot.spread === "down") {
      this.#fold = add(parent, "fold", "button");
      this.#fold.hidden = true;
      this.#fold.dataset.of = name;
    }
  }

  /**
   * @param {PileContents} contents
   * @returns {{left: PileCard[], came: PileCard[], growth: number} | undefined} Undefined if unchanged.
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
      this.#border === "plain" && size > shown.length && !(spot.spread && shown.length > 1);
    this.invalidate();
    if (this.#fold) this.#squeeze(this.#fold);
    else if (spot.spread) this.#spread();

    element.dataset.size = String(size);
    element.dataset.cards = this.cards.map(({ card, offset }) => `${card}@${offset}`).join(" ");
    if (this.#border !== "dim") element.setAttribute("aria-label", label());
    // Cards hide the mark, and to take it away would cost a layout.
    if (this.#border !== "dim" && !size) setCaption(element, "mark", mark);
    if (this.own) element.classList.toggle("empty", !size);
    return {
      left: before.filter((pileCard) => !this.cards.includes(pileCard)),
      came: this.cards.filter((pileCard) => !before.includes(pileCard)),
      growth,
    };
  }

  /** Its label changes at the next `draw`. @param {string} name */
  rename(name) {
    this.name = name;
    this.element.dataset.pile = name;
    this.#drawn = "";
  }

  /** @param {PileCard} pileCard @param {CardState} state */
  setState(pileCard, state) {
    Object.assign(pileCard, state, { drawable: undefined });
    this.stale = true;
  }

  /** Marks the whole pile for repainting. */
  invalidate() {
    for (const pileCard of this.cards) pileCard.drawable = undefined;
    this.#decorations = undefined;
    this.stale = true;
    this.animating = false;
  }

  /** Paints the pile, which stays stale while a card moves. @param {Canvas} canvas @param {number} now @param {Sprites} sprites */
  paint(canvas, now, sprites) {
    this.stale = false;
    const cards = this.cards.map(
      (pileCard) => pileCard.drawable ?? this.#drawableOf(pileCard, now, sprites),
    );
    this.#decorations ??= this.#decorate(sprites);
    const { under, over } = this.#decorations;
    this.animating = this.stale;
    const top = this.cards.at(-1);
    const squared = !this.spot.spread && top?.drawable && !top.dragged && !top.raised;
    canvas.put(this, [...under, ...(squared ? cards.slice(-1) : cards), ...over]);
  }

  /** @param {PileCard} pileCard @param {number} now @param {Sprites} sprites */
  #drawableOf(pileCard, now, sprites) {
    const { card, animation, dragged, pressed, raised, marked } = pileCard;
    const moving = dragged ? undefined : animation?.pose(now);
    const where = this.placeOf(pileCard);
    if (raised) where.y -= where.card * 0.056;
    const resting = marked ? "marked" : this.#border;
    const border = dragged ? "held" : pressed || raised ? "raised" : resting;
    const faceStyle = pileCard === this.cards.at(-1) ? this.#faceStyle : this.#coveredStyle;
    const team = this.#solo ? undefined : pileCard.team;
    const pose = dragged ? { scale: 1.05 } : moving;
    const drawable = sprites.drawable(
      card,
      where,
      { pack: this.#pack, faceStyle, team, border },
      pose,
    );
    drawable.level = dragged
      ? LEVEL.held
      : moving && animation?.flying
        ? LEVEL.flying
        : LEVEL.resting;
    if (moving) this.stale = true;
    else Object.assign(pileCard, { drawable, animation: undefined });
    return drawable;
  }

  /** @param {Sprites} sprites */
  #decorate(sprites) {
    const base = { ...this.covered, card: this.spot.card };
    const reserve = isReserve(this.name) && !this.spot.spread;
    const counted = this.own && this.size && (reserve || this.name === "s");
    const team = reserve && !this.#solo ? this.team : undefined;
    return {
      under: this.#deep ? [sprites.drawable(undefined, base, { border: "deep" })] : [],
      over: counted ? [pileCount(this.size, base, team)] : [],
    };
  }

  /** @param {Sprites} sprites @param {Card} card One that may come to lie here. @param {string} [team] */
  prepare(sprites, card, team) {
    const border = this.own ? "raised" : this.#border;
    for (const faceStyle of new Set([this.#faceStyle, this.#coveredStyle]))
      sprites.drawable(card, this.spot, { pack: this.#pack, faceStyle, team, border });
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
   * @returns {PileCard}
   */
  #lay(shown, i, team) {
    const card = shown[i];
    const twins = shown.slice(0, i).filter((other) => other === card).length;
    const turning = card === FACE_DOWN && this.name === "w";
    const id = turning ? String(this.size - shown.length + i) : `${team}${card}${twins}`;
    return this.cards.find((other) => other.id === id) ?? { id, card, team, offset: 0 };
  }

  /**
   * Sets the cards' offsets. In a long column the first card, which moves it all, keeps most room.
   * The waste spreads backwards, so that its top card is always in the same place.
   */
  #spread() {
    const { spread, card, w, h } = this.spot;
    const down = spread === "down";
    const covered = this.cards.length - 1;
    const room = down ? h - card * ASPECT : w - card;
    const ideal = card * (down ? STRIP[this.#faceStyle] : EDGE);
    const even = Math.min(ideal, room / covered);
    const first = isColumn(this.name)
      ? Math.min(ideal, even * 1.8, room / Math.min(covered, 2))
      : even;
    const step = Math.min(ideal, (room - first) / Math.max(1, covered - 1));
    for (const [i, pileCard] of this.cards.entries()) {
      const offset =
        this.name === "w" ? covered - i && (i - covered) * even : i && first + (i - 1) * step;
      pileCard.offset = Math.round(offset);
    }
    if (this.own && this.name !== "w") place(this.element, this.covered);
  }

  /** Fits a solo column, which may wrap from Ace to King and be any length. @param {HTMLElement} button */
  #squeeze(button) {
    const { x, y, h, card } = this.spot;
    const { offsets, faceStyle, fold } = squeezed(this.cards.length, {
      room: h - card * ASPECT,
      card,
      ideal: card * STRIP[this.#faceStyle],
      faceStyle: this.#faceStyle,
      largePrint: this.#largePrint,
    });
    for (const [i, pileCard] of this.cards.entries()) pileCard.offset = Math.round(offsets[i]);
    this.#coveredStyle = faceStyle;
    place(this.element, this.covered);
    button.hidden = !fold;
    if (!fold) return;
    place(button, { x, y: y + fold.from, w: card, h: fold.to - fold.from });
    button.textContent = `+${fold.count}`;
    const label = t("board-unfold", { count: fold.count, pile: pilePhrase(this.name) });
    button.setAttribute("aria-label", label);
  }

  /** The part of its spot that the pile covers now. Of the waste, only the top card counts. */
  get covered() {
    const { x, y, w, h, card, spread } = this.spot;
    const height = card * ASPECT;
    if (this.name === "w") return { x: x + w - card, y: y + h - height, w: card, h: height };
    const offset = this.cards.at(-1)?.offset ?? 0;
    const [across, down] = spread === "right" ? [offset, 0] : [0, offset];
    return { x, y, w: card + across, h: height + down };
  }

  /**
   * @param {PileCard | undefined} pileCard
   * @returns {Place}
   */
  placeOf(pileCard = this.cards.at(-1)) {
    const { card, spread } = this.spot;
    const { x, y } = this.covered;
    const { offset = 0, dragged } = pileCard ?? {};
    return {
      x: x + (spread === "right" ? offset : 0) + (dragged?.x ?? 0),
      y: y + (spread === "down" ? offset : 0) + (dragged?.y ?? 0),
      card,
    };
  }

  /**
   * The card that a finger at this point means. Only in a column can that be a covered one.
   * @param {number} y
   */
  cardAt(y) {
    const reached = isColumn(this.name)
      ? this.cards.filter(({ offset }) => !offset || this.spot.y + offset <= y)
      : this.cards;
    return reached.at(-1);
  }
}
