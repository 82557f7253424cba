// How a member's average is written.

import { number } from "../../words.js";

/** `62.5`, or `50.0`. @param {{average: number}} row */
export const averageOf = ({ average }) =>
  number(average, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
