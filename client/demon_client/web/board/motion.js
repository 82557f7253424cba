// How cards move. A card is already in its new pile when it sets off, so nothing waits for it.

import { ASPECT } from "./geometry/spots.js";

const FLIGHT_MS = 150;
const BOUNCE_MS = 340;
/** A flight starts one frame in, so that the very first frame shows it under way. */
const HEAD_START_MS = 16;

const calm = matchMedia("(prefers-reduced-motion: reduce)");
export const wantsCalm = () => calm.matches;

/** @typedef {{x: number, y: number, card: number}} Place A card's top left corner, and its width. */

/** @param {HTMLElement} element @param {Keyframe[]} frames @param {KeyframeAnimationOptions} timing */
function lifted(element, frames, timing) {
  if (wantsCalm()) return;
  element.classList.add("flying");
  element.animate(frames, { fill: "backwards", ...timing }).onfinish = () =>
    element.classList.remove("flying");
}

/** @param {Place} from @param {Place} to */
function offset(from, to) {
  const growth = (from.card - to.card) / 2;
  return `translate(${from.x - to.x + growth}px, ${from.y - to.y + growth * ASPECT}px) scale(${from.card / to.card})`;
}

/** @param {HTMLElement} element @param {Place} from @param {Place} to */
export function fly(element, from, to, delay = -HEAD_START_MS) {
  const frames = [{ transform: offset(from, to) }, { transform: "none" }];
  lifted(element, frames, {
    duration: FLIGHT_MS + HEAD_START_MS,
    delay,
    easing: "cubic-bezier(.2, .6, .3, 1)",
  });
}

/** @param {HTMLElement} element @param {Place} from @param {Place} to */
export function bounce(element, from, to) {
  const frames = [{ transform: `${offset(from, to)} rotate(-14deg)` }, { transform: "none" }];
  lifted(element, frames, { duration: BOUNCE_MS, easing: "cubic-bezier(.3, 1.35, .5, 1)" });
}

/** @param {HTMLElement} element */
export function turnUp(element) {
  if (!wantsCalm())
    element.animate({ transform: ["scaleX(.35)", "none"] }, { duration: 90, easing: "ease-out" });
}

/** The answer to a tap on a card that has nowhere to go. @param {HTMLElement} element */
export function shake(element) {
  if (wantsCalm()) element.animate({ filter: ["brightness(.7)", "none"] }, 250);
  else element.animate({ transform: [-3, 3, -2, 1, 0].map((turn) => `rotate(${turn}deg)`) }, 220);
}
