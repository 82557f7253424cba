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

/**
 * Words for a pseudo-element, as `var(--name)`. With `attr()` it would be restyled whenever any
 * attribute changed.
 * @param {HTMLElement} element @param {string} name @param {string} words
 */
export function caption(element, name, words) {
  if (element.dataset[name] === words) return;
  element.dataset[name] = words;
  element.style.setProperty(`--${name}`, JSON.stringify(words));
}

/** What each element was last given, since a browser may have translated it. @type {WeakMap<Element, string>} */
const written = new WeakMap();

/** A new text node, even with the same words, costs a layout. @param {Element} element @param {string | number} text */
export function write(element, text) {
  const [node, words] = [element.firstChild, String(text)];
  if (written.get(element) === words) return;
  written.set(element, words);
  if (node instanceof Text && words) node.data = words;
  else element.textContent = words;
}
