// Everything that lies on the felt in one round. It draws a view, and works out from what changed
// which cards fly where, so that plays, undos and lost contests all move the same way.

/** @import { View } from "../protocol.js" */
/** @import { Geometry } from "./geometry/table.js" */
/** @import { Place } from "./motion.js" */
/** @import { Lying } from "./pile.js" */
import { UNSEEN, isColumn, isFoundation, isReserve, packOf } from "./cards.js";
import { add, place } from "./elements.js";
import { ASPECT, around, distance, inset } from "./geometry/spots.js";
import { foundationLook, layoutLook } from "./looks.js";
import { bounce, fly, turnUp } from "./motion.js";
import { Pile } from "./pile.js";
import { Plate } from "./plates.js";

/** Between one card and the next, in a deal and in a turn of the stock. */
const DEAL_STEP_MS = 55;
const TURN_STEP_MS = 18;
/** Rivals take turns to be drawn, one to a frame, but on a slow screen none waits longer than this. */
const RIVAL_PATIENCE_MS = 120;

export class Scene {
  /** @type {View | undefined} */
  #drawn;
  /** The teams whose changes are still to be drawn, and since when. @type {Map<string, number>} */
  #waiting = new Map();
  #unprepared;

  /**
   * @param {Element} parent
   * @param {Geometry} geometry
   * @param {{near?: string, solo: boolean, pack: number, largePrint: boolean}} how
   */
  constructor(parent, geometry, { near, ...how }) {
    this.solo = how.solo;
    this.geometry = geometry;
    this.element = add(parent, "scene");
    if (geometry.tray) place(add(this.element, "tray"), geometry.tray);
    for (const wing of geometry.wings) place(add(this.element, "wing"), wing);
    // The browser passes over an area in which nothing has changed. The player's lies on top, where
    // the search for what is under the mouse begins.
    const rivals = geometry.plates.map(({ team }) => team).filter((team) => team !== near);
    const areas = new Map(rivals.map((team) => [team, add(this.element, "area far")]));
    const middle = how.solo ? undefined : add(this.element, "area");
    const nearest = add(this.element, "area near");
    const areaOf = (/** @type {{team?: string}} */ { team }) =>
      (team ? areas.get(team) : middle) ?? nearest;
    this.plates = geometry.plates.map((where) => new Plate(areaOf(where), where));
    this.piles = geometry.piles.map(
      (where) => new Pile(areaOf(where), where, { ...how, own: !!near && where.team === near }),
    );
    this.own = this.piles.filter((pile) => pile.own);
    this.near = near;
    this.#unprepared = packOf(how.pack);
  }

  /** A foundation, or a pile of a team's. @param {string} name */
  pile(name, team = this.near) {
    return this.piles.find((pile) => pile.name === name && (!pile.team || pile.team === team));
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
    return this.piles.find(
      ({ team, spot }) => !team && !distance(inset(spot, -spot.card * 0.1), x, y),
    );
  }

  /** Where messages hide no card that matters: the far end of the player's columns. */
  get quietCorner() {
    const columns = this.own.filter(({ name }) => isColumn(name));
    return columns.length ? around(columns.map(({ spot }) => spot)) : this.geometry.middle;
  }

  /** @param {View} view @param {"still" | "moving" | "dealing"} manner */
  draw(view, manner) {
    const last = this.#drawn;
    this.#drawn = view;
    const due = this.#due(view, manner === "moving" ? last : undefined);
    for (const plate of this.plates)
      if (due.has(plate.team) || view.seats !== last?.seats) plate.draw(view);

    /** @type {Map<string, Place & {pile: Pile}>} */
    const departures = new Map();
    /** @type {{pile: Pile, came: Lying[], growth: number, wasUnseen: boolean}[]} */
    const arrivals = [];
    for (const pile of this.piles) {
      const { team, name } = pile;
      const sameFoundation = view.foundations[name] === last?.foundations[name];
      if (team ? !due.has(team) : sameFoundation && view.round === last?.round) continue;
      const wasUnseen = pile.cards.at(-1)?.card === UNSEEN;
      const change = pile.draw(team ? layoutLook(view, team, name) : foundationLook(view, name));
      if (!change) continue;
      for (const lying of change.left)
        departures.set(lying.team + lying.card, { ...pile.placeOf(lying), pile });
      // Rivals' cards are too small for their every move to be worth the eye's while.
      if (pile.own || !team) arrivals.push({ pile, ...change, wasUnseen });
    }
    if (manner === "dealing") return this.#deal();
    if (manner === "still") return;

    for (const { pile, came, growth, wasUnseen } of arrivals) {
      for (const [i, lying] of came.entries()) {
        const known = lying.card === UNSEEN ? undefined : departures.get(lying.team + lying.card);
        const from = known && known.pile !== pile ? known : growth > 0 && this.#origin(pile, lying);
        const to = pile.placeOf(lying);
        if (known && !known.pile.team && pile.own && !this.solo) bounce(lying.element, known, to);
        else if (from)
          fly(lying.element, from, to, pile.name === "w" && i ? (i - 1) * TURN_STEP_MS : undefined);
        else if (pile.own && (wasUnseen || (isReserve(pile.name) && !pile.spot.spread)))
          turnUp(lying.element);
      }
    }
  }

  /** Call it in frames with time to spare: a face takes longest the first time that it is drawn. */
  prepare() {
    const card = this.#unprepared.pop();
    if (card) for (const pile of this.piles) pile.prepare(card);
  }

  /** Whether a rival's move is waiting for a later frame. */
  get behind() {
    return this.#waiting.size > 0;
  }

  /**
   * The teams to draw in this frame. Rivals' moves arrive in bunches, too many for one frame of a
   * slow phone, so they queue, and give way to the player's cards and the foundations. A plate
   * without cards is too little work to wait.
   * @param {View} view @param {View} [last]
   */
  #due(view, last) {
    const now = performance.now();
    const due = new Set();
    for (const [team, layout] of Object.entries(view.layouts)) {
      if (layout === last?.layouts[team] && (team !== this.near || view.hand === last.hand))
        continue;
      if (!last || team === this.near || !this.pile("r", team)) due.add(team);
      else if (!this.#waiting.has(team)) this.#waiting.set(team, now);
    }
    const calm = view.foundations === last?.foundations;
    for (const [team, since] of this.#waiting)
      if ((calm && !due.size) || now - since > RIVAL_PATIENCE_MS) due.add(team);
    for (const team of due) this.#waiting.delete(team);
    return due;
  }

  /**
   * Where a card must have come from, when it was not drawn there.
   * @param {Pile} pile @param {Lying} lying
   * @returns {Place | undefined}
   */
  #origin({ name }, { team, card }) {
    if (name === "w" || name === "s") return this.pile(name === "w" ? "s" : "w")?.placeOf();
    if (isReserve(name)) return undefined;
    // A rival's layout may be a frame behind, and show the card still.
    const holder = this.piles.find(
      (pile) => pile.team === team && !pile.own && pile.cards.at(-1)?.card === card,
    );
    if (holder) return holder.placeOf();
    const plate = isFoundation(name) && this.plates.find((other) => other.team === team)?.box;
    return plate ? { x: plate.x, y: plate.y, card: plate.h / ASPECT } : this.pile("r")?.placeOf();
  }

  #deal() {
    const stock = this.pile("s");
    if (!stock) return;
    const dealt = this.piles.filter(
      (pile) => pile !== stock && (pile.own || !pile.team) && pile.cards.length,
    );
    for (const [i, pile] of dealt.entries()) {
      for (const lying of pile.cards)
        fly(lying.element, stock.placeOf(), pile.placeOf(lying), i * DEAL_STEP_MS);
    }
  }
}
