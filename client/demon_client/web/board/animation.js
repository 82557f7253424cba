// Card animations. A card is already in its new pile when one starts, so nothing waits for it.

import { ASPECT } from "./geometry/spots.js";

const FLIGHT_MS = 150;
const BOUNCE_MS = 340;
/** A flight starts one frame in, so that the very first frame shows it under way. */
const HEAD_START_MS = 16;
const DEGREE = Math.PI / 180;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
export const prefersReducedMotion = () => reducedMotion.matches;

/** @typedef {{x: number, y: number, card: number}} Place A card's top left corner, and its width. */

/**
 * How a card differs from one at rest. It turns and scales about its centre. A swift card is gone
 * too soon for its edges to be worth smoothing.
 * @typedef {{right?: number, down?: number, scale?: number, narrow?: number, turn?: number, shade?: number, swift?: boolean}} Pose
 */

/**
 * @typedef {object} CardAnimation
 * @property {boolean} flying Whether it passes over other cards.
 * @property {(now: number) => Pose | undefined} pose Undefined once it is over.
 */

/**
 * An animation that begins in the first frame that shows it.
 * @param {{duration: number, delay?: number, flying?: boolean}} timing
 * @param {(left: number) => Pose} pose What is left of the time runs from 1 to 0.
 * @returns {CardAnimation}
 */
function animation({ duration, delay = 0, flying = false }, pose) {
  /** @type {number | undefined} */
  let end;
  return {
    flying,
    pose(now) {
      end ??= now + delay + duration;
      return now < end ? pose(Math.min(1, (end - now) / duration)) : undefined;
    },
  };
}

/** @param {Place} from @param {Place} to @param {number} left How much of the way. */
function onTheWay(from, to, left) {
  const growth = (from.card - to.card) / 2;
  return {
    right: (from.x - to.x + growth) * left,
    down: (from.y - to.y + growth * ASPECT) * left,
    scale: 1 + (from.card / to.card - 1) * left,
  };
}

/** @param {Place} from @param {Place} to */
export function fly(from, to, delay = -HEAD_START_MS) {
  if (prefersReducedMotion()) return;
  const timing = { duration: FLIGHT_MS + HEAD_START_MS, delay, flying: true };
  return animation(timing, (left) => ({ ...onTheWay(from, to, left ** 3), swift: true }));
}

/** A beaten card's flight home, which overshoots a little. @param {Place} from @param {Place} to */
export function bounce(from, to) {
  if (prefersReducedMotion()) return;
  return animation({ duration: BOUNCE_MS, flying: true }, (time) => {
    const left = time ** 2 * (2.2 * time - 1.2);
    return { ...onTheWay(from, to, left), turn: -14 * DEGREE * left };
  });
}

export function turnUp() {
  if (!prefersReducedMotion())
    return animation({ duration: 90 }, (left) => ({ narrow: 1 - 0.65 * left ** 2 }));
}

/** The answer to a tap on a card that has nowhere to go. */
export function shake() {
  if (prefersReducedMotion())
    return animation({ duration: 250 }, (left) => ({ shade: 0.3 * left }));
  return animation({ duration: 220 }, (left) => ({
    right: 5 * left * Math.cos(4 * Math.PI * left),
  }));
}
