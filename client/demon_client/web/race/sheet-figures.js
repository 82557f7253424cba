// Each player's figures on the score sheet: pace, contests and margins.

/** @import { Figures, SheetRow, View } from "../protocol.js" */
import { standingsOf } from "./standings.js";

/**
 * The match's players in the order of their seats, each with their team's `standing`.
 * @param {View} view
 */
export const playersOf = (view) =>
  standingsOf(view)
    .flatMap((standing) => standing.players.map((player) => ({ ...player, standing })))
    .sort((a, b) => Number(a.seat) - Number(b.seat));

/**
 * One seat's play over some rounds.
 * @param {SheetRow[]} rounds
 * @param {string} seat
 */
export function playOf(rounds, seat) {
  const played = rounds.filter((row) => seat in row.figures);
  const all = played.map((row) => row.figures[seat]);
  const sum = (/** @type {keyof Figures} */ figure) =>
    all.reduce((total, each) => total + (each[figure] ?? 0), 0);
  const minutes = played.reduce((total, row) => total + row.duration_ms, 0) / 60_000;
  const margins = all.flatMap(({ closest_ms }) => closest_ms ?? []);
  return {
    cards_a_minute: minutes ? Math.round((10 * sum("founded")) / minutes) / 10 : 0,
    contests_won: sum("contests_won"),
    contests_lost: sum("contests_lost"),
    closest_ms: margins.length ? Math.min(...margins) : null,
  };
}
