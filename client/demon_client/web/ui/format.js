// Formats times, money and points, and names the bots' levels.

import { number, t } from "../words.js";

/** `4:07`, or `1:04:07`. @param {number} time_ms */
export function clock(time_ms) {
  const seconds = Math.floor(Math.max(0, time_ms) / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (/** @type {number} */ part) => `${part}`.padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

/** @param {number} amount */
export const dollars = (amount) =>
  number(amount || 0, {
    style: "currency",
    currency: "USD",
    currencyDisplay: "narrowSymbol",
    minimumFractionDigits: 0,
  }).replace("-", "−");

/** @param {number} share From 0 to 1. */
export const percent = (share) => number(share, { style: "percent" });

/** A number with the language's decimal mark. Anything else stays as it is. @param {unknown} value */
export const figure = (value) =>
  typeof value === "number" ? number(value || 0, { useGrouping: false }) : value;

/** @param {number} points */
export const points = (points) => `${points}`.replace("-", "−");

/** @param {number} change */
export const signed = (change) => (change > 0 ? `+${change}` : points(change));

export const BOT_LEVELS = [1, 2, 3, 4, 5, 6].map((level) => ({
  value: level,
  label: t("common-bot-level", { level }),
}));
