// A challenge's day, rivals and results, in words.

/** @import { BoardRow, Challenge } from "../protocol.js" */
import { BOT_LEVELS, clock, counted, points } from "../ui/format.js";

const DAY = new Intl.DateTimeFormat("en-GB", {
  weekday: "long",
  day: "numeric",
  month: "long",
  timeZone: "UTC",
});
const MINUTE_MS = 60_000;

/** @param {Challenge} challenge A daily race. */
export const dayOf = ({ id }) => DAY.format(new Date(id));

/** `3 steady bots`. @param {Challenge} challenge */
export function rivalsOf({ bots }) {
  const alike = new Set(bots).size === 1;
  return counted(bots.length, alike ? `${BOT_LEVELS[bots[0] - 1].label.toLowerCase()} bot` : "bot");
}

/** @param {Challenge} challenge */
export function timeLeft({ closes_in_ms }) {
  const minutes = Math.ceil(closes_in_ms / MINUTE_MS);
  if (minutes < 90) return counted(minutes, "minute");
  const hours = Math.round(minutes / 60);
  return hours < 48 ? counted(hours, "hour") : counted(Math.round(hours / 24), "day");
}

/** @param {BoardRow} row */
export const pointsOf = (row) => `${points(row.points)} ${row.points === 1 ? "point" : "points"}`;

/** What a reader should know before comparing a result with others. @param {BoardRow} row */
export const caveatsOf = ({ seen, shared_network, program }) =>
  [
    program && "a program",
    seen && "had played these cards",
    shared_network && "not first on their network",
  ].filter(Boolean);

/** @param {BoardRow} row */
export const factsOf = (row) =>
  [row.went_out ? "Went out" : `${row.left} left`, clock(row.duration_ms), ...caveatsOf(row)].join(
    " · ",
  );

/** How the viewer did, if they have raced. @param {Challenge} challenge */
export function outcomeOf({ own, players, state }) {
  if (!own) return state === "raced" ? "Your race was stopped before it was scored." : "";
  const scored = `You scored ${pointsOf(own)}`;
  if (own.unranked) return `${scored}. ${own.unranked}`;
  if (!own.rank || players < 2) return `${scored}.`;
  return `${scored}, and rank ${own.rank.toLocaleString("en")} of ${players.toLocaleString("en")}.`;
}
