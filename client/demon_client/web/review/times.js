// Short times, as reviews and progress show them.

import "../messages/review.ftl.js";
import { number, t } from "../words.js";

/** `12 s`. @param {number} time_ms */
export function seconds(time_ms, decimals = 0) {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return t("review-seconds", { seconds: number(time_ms / 1000, digits) });
}

/** `0.8 s`, or a dash if there was none. @param {number} [time_ms] */
export const reactionTime = (time_ms) => (time_ms === undefined ? "–" : seconds(time_ms, 1));
