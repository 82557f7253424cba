// A challenge's day, rivals and results, in words.

/** @import { BoardRow, Challenge } from "../protocol.js" */
import "../messages/challenge.ftl.js";
import "../messages/sheet.ftl.js";
import { clock, points } from "../ui/format.js";
import { date, phrase, t } from "../words.js";

const MINUTE_MS = 60_000;

/** @param {Challenge} challenge A daily race. */
export const dayOf = ({ id }) =>
  date(new Date(id), { weekday: "long", day: "numeric", month: "long", timeZone: "UTC" });

/** `3 steady bots`. @param {Challenge} challenge */
export function rivalsOf({ bots }) {
  const alike = new Set(bots).size === 1;
  return phrase("challenge-rivals", { count: bots.length, level: alike ? bots[0] : 0 });
}

/** @param {Challenge} challenge */
export function timeLeft({ closes_in_ms }) {
  const minutes = Math.ceil(closes_in_ms / MINUTE_MS);
  const hours = Math.round(minutes / 60);
  if (minutes < 90) return phrase("challenge-duration", { count: minutes, unit: "minute" });
  if (hours < 48) return phrase("challenge-duration", { count: hours, unit: "hour" });
  return phrase("challenge-duration", { count: Math.round(hours / 24), unit: "day" });
}

/** What a reader should know before comparing a result with others. @param {BoardRow} row */
export const caveatsOf = ({ seen, shared_network, program }) =>
  [
    program && t("challenge-fact-program"),
    seen && t("challenge-fact-seen"),
    shared_network && t("challenge-fact-shared-network"),
  ].filter(Boolean);

/** @param {BoardRow} row */
export const factsOf = (row) =>
  [
    row.went_out ? t("challenge-fact-out") : t("sheet-cards-left", { count: row.left }),
    clock(row.duration_ms),
    ...caveatsOf(row),
  ].join(" · ");

/** How the viewer did, if they have raced. @param {Challenge} challenge */
export function outcomeOf({ own, players, state }) {
  if (!own) return state === "raced" ? t("challenge-stopped") : "";
  const { rank, unranked, points: count } = own;
  if (rank && players > 1)
    return t("challenge-scored-rank", { count, points: points(count), rank, players });
  const scored = t("challenge-scored", { count, points: points(count) });
  return unranked ? `${scored} ${unranked}` : scored;
}
