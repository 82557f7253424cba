// Text in the player's language. A file also imports each `messages/NAME.ftl.js` whose ids it uses.

/** @import { Argument, Arguments } from "./words/bundle.js" */
import "./messages/common.ftl.js";
import { format, Phrase } from "./words/bundle.js";
import { locale, regionalLocale } from "./words/language.js";

const TAG = /<(\w+)>(.*?)<\/\1>|<(\w+)\/>/gs;
/** Stands for each `<` of an argument while tags are looked for, so that a name cannot make one. */
const ESCAPED = "\0";

/** @param {string} id @param {Arguments} args */
export const t = (id, args = {}) => format(id, args);

/** A message as the argument of another. @param {string} id @param {Arguments} args */
export const phrase = (id, args = {}) => new Phrase(id, args);

/** @param {number} value @param {Intl.NumberFormatOptions} [options] */
export const number = (value, options) => value.toLocaleString(locale, options);

/** @param {Date | number} when @param {Intl.DateTimeFormatOptions} options */
export const date = (when, options) => new Date(when).toLocaleString(regionalLocale, options);

/** `Ann, Bob and Cy`, on its own. Within a sentence, give the message the list. @param {string[]} items */
export const listed = (items) => new Intl.ListFormat(locale).format(items);

/** @param {any} value @returns {any} */
function escaped(value) {
  if (value instanceof Phrase) return new Phrase(value.id, allEscaped(value.args));
  if (Array.isArray(value)) return value.map(escaped);
  return typeof value === "string" ? value.replaceAll("<", ESCAPED) : value;
}

/** @param {object} args */
const allEscaped = (args) =>
  Object.fromEntries(Object.entries(args).map(([name, each]) => [name, escaped(each)]));

/**
 * A message with elements in it, as children for `html`. The function that is named for each
 * `<tag>text</tag>` or `<tag/>` makes its element.
 * @param {string} id
 * @param {Record<string, Argument | ((text: string) => unknown)>} args
 */
export function rich(id, args) {
  const text = format(id, allEscaped(args));
  const plain = (piece = "") => piece.replaceAll(ESCAPED, "<");
  const children = [];
  let start = 0;
  for (const { 0: whole, 1: tag, 2: inside, 3: emptyTag, index } of text.matchAll(TAG)) {
    const make = /** @type {(text: string) => unknown} */ (args[tag ?? emptyTag]);
    children.push(plain(text.slice(start, index)), make(plain(inside)));
    start = index + whole.length;
  }
  return [...children, plain(text.slice(start))];
}
