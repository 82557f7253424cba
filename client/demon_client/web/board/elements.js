// Making the board's elements, and putting them where the geometry says.

/** @import { Box } from "./geometry/spots.js" */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Element} parent @param {string} className @param {Tag} [tag]
 */
export function add(parent, className, tag = /** @type {Tag} */ ("div")) {
  const element = parent.appendChild(document.createElement(tag));
  element.className = className;
  return element;
}

/**
 * @template {HTMLElement} E
 * @param {E} element @param {Box} box
 */
export function place(element, { x, y, w, h }) {
  const [left, top, width, height] = [x, y, w, h].map((value) => `${Math.round(value)}px`);
  Object.assign(element.style, { left, top, width, height });
  return element;
}

/** @param {HTMLElement} element @param {string} team */
export function colour(element, team) {
  element.style.setProperty("--team", `var(--team-${team})`);
}

/** Writing the same text again would cost a layout. @param {Element} element @param {string | number} text */
export function write(element, text) {
  if (element.textContent !== String(text)) element.textContent = String(text);
}
