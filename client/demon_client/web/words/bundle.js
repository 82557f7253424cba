// Formats the catalogue's messages, as `languages/language.py` does for the server and terminal.

import { FluentBundle, FluentResource, FluentType } from "../vendor/fluent.js";
import { locale } from "./language.js";

/** @typedef {string | number | boolean | Phrase | (string | number | Phrase)[]} Argument */
/** @typedef {Record<string, Argument>} Arguments */

/** A message as another's argument, such as a card. The other chooses the form in which it is worded. */
export class Phrase {
  /** @param {string} id @param {Arguments} args */
  constructor(id, args) {
    this.id = id;
    this.args = args;
  }

  toString() {
    return format(this.id, this.args);
  }
}

/** @extends {FluentType<Argument>} */
class Nested extends FluentType {
  toString() {
    return inForm(this);
  }
}

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** Keeps a right-to-left name from reversing the words around it. @param {string} text */
const isolated = (text) => (RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text);

/** @param {any} value @returns {string} */
function inForm(value, form = "") {
  const plain = value instanceof FluentType ? value.valueOf() : value;
  if (plain instanceof Phrase) return format(plain.id, plain.args, form);
  return Array.isArray(plain) ? listOf(plain, { form }) : plain.toLocaleString(locale);
}

/** @param {any[]} items @param {{type?: unknown, form?: unknown}} options */
function listOf(items, { type, form = "" }) {
  const list = new Intl.ListFormat(locale, { type: type === "or" ? "disjunction" : "conjunction" });
  return list.format(items.map((item) => isolated(inForm(item, `${form}`))));
}

const bundle = new FluentBundle(locale, {
  // Isolation marks go into titles and copied text too, so only the names that need them get them.
  useIsolating: false,
  functions: {
    CAPITAL: ([value]) => inForm(value).replace(/^./u, (first) => first.toUpperCase()),
    FORM: ([value, form]) => inForm(value, `${form}`),
    LIST: ([items], options) => listOf(/** @type {any[]} */ (items.valueOf()), options),
    ORDINAL: ([n]) => new Intl.PluralRules(locale, { type: "ordinal" }).select(Number(n)),
  },
});

/** Each `messages/NAME.ftl.js` calls this. @param {string} source */
export function addMessages(source) {
  bundle.addResource(new FluentResource(source));
}

/** @param {Argument} argument */
function fluentValue(argument) {
  if (typeof argument === "boolean") return argument ? "yes" : "no";
  if (typeof argument === "string") return isolated(argument);
  return typeof argument === "object" ? new Nested(argument) : argument;
}

/** @param {string} id @param {Arguments} args @returns {string} */
export function format(id, args, form = "") {
  const message = bundle.getMessage(id);
  const pattern = message?.attributes[form] ?? message?.value;
  if (!pattern) throw new Error(`The message ${id} has not been imported.`);
  if (typeof pattern === "string") return pattern;
  const values = Object.entries(args).map(([name, each]) => [name, fluentValue(each)]);
  // With a list for errors, a faulty translation shows what it can and the game goes on.
  return bundle.formatPattern(pattern, Object.fromEntries(values), []);
}
