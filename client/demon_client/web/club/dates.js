// A club's dates, as a diary would give them.

import { date } from "../words.js";

/**
 * `8 Jan`, with the year if it is not this one.
 * @param {number} at
 */
export function day(at) {
  const year = new Date(at).getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date(at, { day: "numeric", month: "short", year });
}

/** @param {number} at */
export const shortDay = (at) => date(at, { day: "numeric", month: "short" });

/** @param {number} at */
export const timeOfDay = (at) => date(at, { timeStyle: "short" });
