// Creates, positions and updates the board's elements.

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
export function setTeamColour(element, team) {
  element.style.setProperty("--team", `var(--team-${team})`);
}

/**
 * Sets a pseudo-element's text, as `var(--name)`. With `attr()` it would be restyled whenever any
 * attribute changed.
 * @param {HTMLElement} element @param {string} name @param {string} words
 */
export function setCaption(element, name, words) {
  if (element.dataset[name] === words) return;
  element.dataset[name] = words;
  element.style.setProperty(`--${name}`, JSON.stringify(words));
}

/** Each element's last text, kept since a browser may have translated it. @type {WeakMap<Element, string>} */
const written = new WeakMap();

/**
 * Sets an element's text if it differs. A new text node, even of the same words, costs a layout.
 * @param {Element} element @param {string | number} text
 */
export function setText(element, text) {
  const [node, words] = [element.firstChild, String(text)];
  if (written.get(element) === words) return;
  written.set(element, words);
  if (node instanceof Text && words) node.data = words;
  else element.textContent = words;
}
