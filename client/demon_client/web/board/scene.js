// Everything that lies on the board in one round. It draws a view, and works out from what changed
// which cards fly where, so that plays, undos and lost contests all move the same way.

/** @import { View } from "../protocol.js" */
/** @import { Place } from "./animation.js" */
/** @import { Geometry } from "./geometry/board.js" */
/** @import { PileCard } from "./pile.js" */
import { bounce, fly, turnUp } from "./animation.js";
import { FACE_DOWN, isColumn, isFoundation, isReserve, packOf } from "./cards.js";
import { RivalCursor } from "./cursors.js";
import { add, place } from "./dom.js";
import { ASPECT, boundingBox, distance, inset } from "./geometry/spots.js";
import { Nameplate } from "./nameplate.js";
import { Canvas } from "./paint/canvas.js";
import { Sprites } from "./paint/sprites.js";
import { Pile } from "./pile.js";
import { foundationContents, layoutContents } from "./pile-contents.js";
import { nameBySuit, nextOfSuit } from "./suit-groups.js";

/** Between one card and the next, in a deal and in a turn of the stock. */
const DEAL_STEP_MS = 55;
const TURN_STEP_MS = 18;

export class Scene {
  /** @type {View | undefined} */
  #drawn;
  /** The rivals whose changes are still to be drawn. @type {Set<string>} */
  #behind = new Set();
  /** By seat. @type {Map<string, RivalCursor>} */
  #cursors = new Map();
  #sprites = new Sprites();
  #canvas;
  #width;
  #foundations;
  #unprepared;

  /**
   * @param {Element} parent
   * @param {Geometry} geometry
   * @param {{near?: string, solo: boolean, pack: number, largePrint: boolean}} how
   * @param {{width: number, height: number}} size
   */
  constructor(parent, geometry, { near, ...how }, size) {
    this.solo = how.solo;
    this.geometry = geometry;
    this.element = add(parent, "scene");
    if (geometry.tray) place(add(this.element, "tray"), geometry.tray);
    for (const backing of geometry.backings) place(add(this.element, "backing"), backing);
    // The browser passes over an area in which nothing has changed. The player's lies on top, where
    // the search for what is under the mouse begins.
    const [far, nearest] = [add(this.element, "area far"), add(this.element, "area near")];
    const areaOf = (/** @type {{team?: string}} */ { team }) =>
      how.solo || (near && team === near) ? nearest : far;
    this.nameplates = geometry.nameplates.map((where) => new Nameplate(areaOf(where), where));
    this.piles = geometry.piles.map(
      (where) => new Pile(areaOf(where), where, { ...how, own: !!near && where.team === near }),
    );
    this.#canvas = new Canvas(this.element, size);
    this.#width = size.width;
    this.own = this.piles.filter((pile) => pile.own);
    this.#foundations = this.piles.filter((pile) => !pile.team);
    this.near = near;
    this.#unprepared = packOf(how.pack);
  }

  /** A foundation, or a pile of a team's. @param {string} name */
  pile(name, team = this.near) {
    return this.piles.find((pile) => pile.name === name && (!pile.team || pile.team === team));
  }

  /** The pile that a card would land on, if it went to the one of this name. @param {string} name @param {string} card */
  target(name, card) {
    const pile = this.pile(name);
    return pile?.suit && !pile.size ? nextOfSuit(this.#foundations, card) : pile;
  }

  /** The player's own pile at or very near a point. @param {number} x @param {number} y */
  ownAt(x, y) {
    const away = (/** @type {Pile} */ pile) =>
      distance(pile.name === "w" ? pile.spot : pile.covered, x, y);
    return this.own
      .filter((pile) => away(pile) < pile.spot.card * 0.35)
      .sort((a, b) => away(a) - away(b))[0];
  }

  /** @param {number} x @param {number} y */
  foundationAt(x, y) {
    if (distance(this.geometry.middle, x, y)) return undefined;
    return this.#foundations.find(({ spot }) => !distance(inset(spot, -spot.card * 0.1), x, y));
  }

  /** Where messages hide no card that matters: the far end of the player's columns. */
  get messageBox() {
    const columns = this.own.filter(({ name }) => isColumn(name));
    return columns.length ? boundingBox(columns.map(({ spot }) => spot)) : this.geometry.middle;
  }

  /**
   * @param {View} view @param {"still" | "moving" | "dealing"} transition
   * @param {(job: () => void) => void} later Defers the drawing of rivals' piles.
   */
  draw(view, transition, later) {
    const last = this.#drawn;
    this.#drawn = view;
    for (const team in view.layouts) {
      if (view.layouts[team] === last?.layouts[team] && view.seats === last.seats) continue;
      if (transition !== "moving") this.#drawTeam(team);
      else if (!this.#behind.has(team)) {
        this.#behind.add(team);
        later(() => this.#drawTeam(team));
      }
    }

    /** @type {Map<string, Place & {pile: Pile}>} */
    const changedRules = new Map();
    /** @type {{pile: Pile, came: PileCard[], growth: number, wasFaceDown: boolean}[]} */
    const arrivals = [];
    const ownChanged =
      this.near &&
      (view.layouts[this.near] !== last?.layouts[this.near] || view.hand !== last.hand);
    const renamed = this.#foundations[0].suit ? nameBySuit(this.#foundations, view) : undefined;
    const shared = this.#foundations.filter(
      (pile) =>
        view.round !== last?.round ||
        view.foundations[pile.name] !== last?.foundations[pile.name] ||
        renamed?.has(pile),
    );
    for (const pile of ownChanged ? [...this.own, ...shared] : shared) {
      const { team, name } = pile;
      const wasFaceDown = pile.cards.at(-1)?.card === FACE_DOWN;
      const change = pile.draw(
        team ? layoutContents(view, team, name) : foundationContents(view, name, pile.suit),
      );
      if (!change) continue;
      for (const pileCard of change.left)
        changedRules.set(pileCard.team + pileCard.card, { ...pile.placeOf(pileCard), pile });
      arrivals.push({ pile, ...change, wasFaceDown });
    }
    if (transition === "dealing") return this.#deal();
    if (transition === "still") return;

    for (const { pile, came, growth, wasFaceDown } of arrivals) {
      for (const [i, pileCard] of came.entries()) {
        const known =
          pileCard.card === FACE_DOWN ? undefined : changedRules.get(pileCard.team + pileCard.card);
        const from =
          known && known.pile !== pile ? known : growth > 0 && this.#origin(pile, pileCard);
        const to = pile.placeOf(pileCard);
        const delay = pile.name === "w" && i ? (i - 1) * TURN_STEP_MS : undefined;
        if (known && !known.pile.team && pile.own && !this.solo)
          pileCard.animation = bounce(known, to);
        else if (from) pileCard.animation = fly(from, to, delay);
        else if (pile.own && (wasFaceDown || (isReserve(pile.name) && !pile.spot.spread)))
          pileCard.animation = turnUp();
      }
    }
  }

  /** Moves a rival's cursor. @param {string} seat @param {string} team @param {string} [pile] */
  moveCursor(seat, team, pile) {
    const cursor = this.#cursors.get(seat) ?? new RivalCursor(team, this.#width);
    this.#cursors.set(seat, cursor);
    cursor.moveTo(pile ? this.pile(pile, team)?.spot : undefined);
  }

  /**
   * Brings the canvas up to date.
   * @param {number} now The frame's time.
   * @param {boolean} [answering] Whether this frame answers a tap. If so, rivals' cursors and
   *   animations on piles other than the player's skip it.
   * @returns {boolean} Whether anything is still moving.
   */
  paint(now, answering) {
    let moving = false;
    for (const things of [this.nameplates, this.piles, this.#cursors.values()])
      for (const thing of things) {
        const mayWait =
          thing instanceof Pile ? thing.animating && !thing.own : thing instanceof RivalCursor;
        if (thing.stale && !(answering && mayWait)) thing.paint(this.#canvas, now, this.#sprites);
        moving ||= thing.stale;
      }
    this.#canvas.paint();
    return moving;
  }

  /** Repaints everything, after a change of theme or the loading of a font or the logo. */
  repaint() {
    this.#sprites.clear();
    for (const nameplate of this.nameplates) nameplate.stale = true;
    for (const pile of this.piles) pile.invalidate();
    this.paint(performance.now());
  }

  /** Caches one more card's sprites. Call it in idle frames, since a first drawing is slow. */
  prepare() {
    const card = this.#unprepared.pop();
    // Each team's ring comes round in turn.
    const team = this.nameplates[this.#unprepared.length % this.nameplates.length]?.team;
    if (card) for (const pile of this.piles) pile.prepare(this.#sprites, card, team);
  }

  destroy() {
    this.#sprites.clear();
    this.#canvas.destroy();
    this.element.remove();
  }

  /**
   * Draws a team's nameplate and, for a rival, their cards, which are too small to animate.
   * @param {string} team
   */
  #drawTeam(team) {
    const view = /** @type {View} */ (this.#drawn);
    this.#behind.delete(team);
    for (const nameplate of this.nameplates) if (nameplate.team === team) nameplate.draw(view);
    for (const pile of this.piles)
      if (pile.team === team && !pile.own) pile.draw(layoutContents(view, team, pile.name));
  }

  /**
   * Where a card must have come from, when it was not drawn there.
   * @param {Pile} pile @param {PileCard} pileCard
   * @returns {Place | undefined}
   */
  #origin({ name }, { team, card }) {
    if (name === "w" || name === "s") return this.pile(name === "w" ? "s" : "w")?.placeOf();
    if (isReserve(name)) return undefined;
    // A rival's layout is drawn later, so it shows the card still.
    const holder = this.piles.find(
      (pile) => pile.team === team && !pile.own && pile.cards.at(-1)?.card === card,
    );
    if (holder) return holder.placeOf();
    const nameplate =
      isFoundation(name) && this.nameplates.find((other) => other.team === team)?.box;
    return nameplate
      ? { x: nameplate.x, y: nameplate.y, card: nameplate.h / ASPECT }
      : this.pile("r")?.placeOf();
  }

  #deal() {
    const stock = this.pile("s");
    if (!stock) return;
    const dealt = this.piles.filter(
      (pile) => pile !== stock && (pile.own || !pile.team) && pile.cards.length,
    );
    for (const [i, pile] of dealt.entries()) {
      for (const pileCard of pile.cards)
        pile.setState(pileCard, {
          animation: fly(stock.placeOf(), pile.placeOf(pileCard), i * DEAL_STEP_MS),
        });
    }
  }
}
