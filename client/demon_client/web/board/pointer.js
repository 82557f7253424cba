// Taps and drags, by mouse or by any number of fingers. What is under a pointer comes from the
// geometry, so a card in flight is never in the way.

/** @import { Controls } from "./board.js" */
/** @import { Pile, PileCard } from "./pile.js" */
/** @import { Scene } from "./scene.js" */
import { fly } from "./animation.js";
import { FACE_DOWN, isColumn, isFoundation } from "./cards.js";
import { ASPECT, distance } from "./geometry/spots.js";
import { foundationFor, movesOf, offerOf } from "./offers.js";

/** A press that moves less than this is still a tap. */
const SLOP_PX = 6;
/** So is a hurried one that skids, if it is this short and ends over the pile where it began. */
const HURRIED_MS = 220;
/** A click that comes this soon after a pointer has lifted is that same tap. */
const CLICK_LAG_MS = 1000;
/** A mouse's second click this soon is a habit from other solitaires, and not a second play. */
const DOUBLE_CLICK_MS = 300;
/** How far from a pile a card may be dropped, and how much further if it fits, in card widths. */
const NEAR = 0.5;
const MAGNET = 0.45;

/**
 * @typedef {object} Gesture
 * @property {Scene} scene
 * @property {Pile} pile
 * @property {PileCard[]} cards The one that was pressed, and those on it.
 * @property {{x: number, y: number}} start
 * @property {number} since
 * @property {boolean} [dragging]
 * @property {boolean} [repeated] Whether it is the second half of a double click.
 * @property {Pile} [aimedAt]
 */

export class Pointer {
  /** @type {Map<number, Gesture>} */
  #gestures = new Map();
  /** The gestures that ended since the last frame. @type {Gesture[]} */
  #released = [];
  #root;
  #controls;

  /** @param {HTMLElement} root @param {Controls} controls @param {AbortSignal} signal */
  constructor(root, controls, signal) {
    this.#root = root;
    this.#controls = controls;
    let liftedAt = -Infinity;
    root.addEventListener("pointerdown", (event) => this.#press(event), { signal });
    root.addEventListener("pointermove", (event) => this.#move(event), { signal });
    root.addEventListener("pointerup", (event) => this.#lift(event), { signal });
    root.addEventListener("pointerup", ({ timeStamp }) => (liftedAt = timeStamp), { signal });
    root.addEventListener("pointercancel", ({ pointerId }) => this.#letGo(pointerId), { signal });
    root.addEventListener(
      "pointerleave",
      ({ pointerType }) => pointerType === "mouse" && controls.moveCursor(),
      { signal },
    );
    /**
     * Prevents a press's default action, which moves the focus and takes longer than the play.
     * The default stays when the focus must leave a field or a button.
     * @param {Event} event
     */
    const preventDefault = (event) => {
      const focus = document.activeElement;
      const elsewhere = focus !== document.body && !root.contains(focus);
      if (controls.scene() && !elsewhere && !(event.target instanceof HTMLButtonElement))
        event.preventDefault();
    };
    root.addEventListener("mousedown", preventDefault, { signal });
    /** @param {MouseEvent} event */
    const noteRepeat = ({ detail, timeStamp }) => {
      if (detail === 2 && timeStamp - liftedAt < DOUBLE_CLICK_MS)
        for (const gesture of this.#gestures.values()) gesture.repeated = gesture.scene.solo;
    };
    root.addEventListener("mousedown", noteRepeat, { signal });
    root.addEventListener("touchstart", preventDefault, { signal, passive: false });
    root.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
    /** A screen reader may click with no pointer. @param {MouseEvent} event */
    const clicked = ({ target, detail, timeStamp }) => {
      const pile = controls
        .scene()
        ?.piles.find(({ element }) => element.contains(/** @type {Node} */ (target)));
      if (pile && (!detail || timeStamp - liftedAt > CLICK_LAG_MS)) controls.use(pile.name);
    };
    root.addEventListener("click", clicked, { signal });
  }

  /**
   * Call it after each redraw. Cards that were let go and not played go home. Those still held are
   * aimed afresh, since a rival may have taken their place.
   */
  settle() {
    for (const [id, gesture] of this.#gestures) {
      const { scene, pile, cards } = gesture;
      if (scene !== this.#controls.scene() || !pile.cards.includes(cards[0])) this.#letGo(id);
      else if (gesture.dragging) {
        const aim = this.#aim(gesture);
        this.#mark(gesture, aim.fits ? aim.pile : undefined);
      }
    }
    for (const { pile, cards } of this.#released.splice(0)) {
      for (const pileCard of cards) {
        const from = pileCard.dragged && pile.placeOf(pileCard);
        pile.setState(pileCard, { dragged: undefined, pressed: false });
        if (from) pileCard.animation = fly(from, pile.placeOf(pileCard));
      }
    }
  }

  /** @param {PointerEvent} event */
  #point({ clientX, clientY }) {
    const { left, top } = this.#root.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const scene = this.#controls.scene();
    const right = event.button === 2;
    if (!scene || (event.button && !right) || event.target instanceof HTMLButtonElement) return;
    const start = this.#point(event);
    const pile = scene.ownAt(start.x, start.y);
    if (!pile) return;
    // The keyboard's ring, left on another pile, would pass for a hint.
    for (const { element } of scene.piles)
      if (element === document.activeElement && element !== pile.element) element.blur();
    this.#controls.moveCursor(pile.name);
    if (pile.name === "s") return this.#controls.play({ source: "s" });
    const pileCard = pile.cardAt(start.y);
    if (
      !pileCard ||
      pileCard.card === FACE_DOWN ||
      [...this.#gestures.values()].some((gesture) => gesture.pile === pile)
    )
      return;
    if (right) return this.#controls.play({ source: pile.name, card: pileCard.card, target: "f" });
    const cards = pile.cards.slice(pile.cards.indexOf(pileCard));
    for (const held of cards) pile.setState(held, { pressed: true });
    this.#controls.redraw();
    this.#gestures.set(event.pointerId, { scene, pile, cards, start, since: event.timeStamp });
    this.#root.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const scene = this.#controls.scene();
    const gesture = this.#gestures.get(event.pointerId);
    if (!scene || (!gesture && event.pointerType !== "mouse")) return;
    const { x, y } = this.#point(event);
    this.#controls.moveCursor((scene.foundationAt(x, y) ?? scene.ownAt(x, y))?.name);
    if (!gesture) return;
    const dragged = { x: x - gesture.start.x, y: y - gesture.start.y };
    gesture.dragging ||= Math.hypot(dragged.x, dragged.y) > SLOP_PX;
    if (!gesture.dragging) return;
    for (const pileCard of gesture.cards) gesture.pile.setState(pileCard, { dragged });
    this.#controls.redraw();
  }

  /** @param {PointerEvent} event */
  #lift(event) {
    const gesture = this.#gestures.get(event.pointerId);
    if (!gesture) return;
    const intent = { source: gesture.pile.name, card: gesture.cards[0].card };
    const { pile } = this.#aim(gesture);
    const skidded = pile === gesture.pile && event.timeStamp - gesture.since < HURRIED_MS;
    this.#letGo(event.pointerId);
    if (gesture.repeated && !gesture.dragging) return;
    if (!gesture.dragging || skidded) this.#controls.play(intent);
    else if (pile && isFoundation(pile.name)) this.#controls.play({ ...intent, target: "f" });
    else if (pile && isColumn(pile.name) && pile !== gesture.pile)
      this.#controls.play({ ...intent, target: pile.name });
  }

  /**
   * The pile that a dragged card is over. In a race, all the board beyond one's tray is the middle.
   * @param {Gesture} gesture
   */
  #aim({ scene, pile: source, cards: [pileCard] }) {
    const place = source.placeOf(pileCard);
    const [x, y] = [place.x + place.card / 2, place.y + (place.card * ASPECT) / 2];
    const view = this.#controls.view();
    const offer = view && offerOf(view, source.name, pileCard.card);
    const moves = offer ? movesOf(view, source.name, offer) : [];
    const foundation = offer && foundationFor(view, offer);
    const beyondTray = y < (scene.geometry.tray?.y ?? -Infinity);
    const choices = scene.piles
      .filter(({ own, team }) => !team || (own && !beyondTray))
      .map((pile) => {
        const fits = moves.some(({ target }) => target === (pile.own ? pile.name : "f"));
        const away = distance(pile.spot, x, y) / place.card;
        // A card that is squarely on a pile is meant for it, whatever fits next door.
        const squarely = !away && Math.abs(place.x - pile.spot.x) < pile.spot.w - place.card * 0.7;
        // Any foundation stands for the one that takes the card.
        const meant = !pile.own && foundation ? scene.target(foundation, pileCard.card) : pile;
        return { pile: meant, fits, away: squarely ? -1 : away - (fits ? MAGNET : 0) };
      });
    const best = choices.reduce((nearest, choice) =>
      choice.away < nearest.away ? choice : nearest,
    );
    return best.away < NEAR || beyondTray ? best : { pile: undefined, fits: false };
  }

  /** @param {Gesture} gesture @param {Pile} [pile] */
  #mark(gesture, pile) {
    if (pile === gesture.aimedAt) return;
    gesture.aimedAt?.element.classList.remove("aimed");
    pile?.element.classList.add("aimed");
    gesture.aimedAt = pile;
  }

  /** @param {number} pointerId */
  #letGo(pointerId) {
    const gesture = this.#gestures.get(pointerId);
    if (!gesture) return;
    this.#gestures.delete(pointerId);
    this.#mark(gesture);
    this.#released.push(gesture);
    this.#controls.redraw();
  }
}
