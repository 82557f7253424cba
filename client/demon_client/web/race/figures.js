// The score sheet's arithmetic, and the sheet as a file.

/** @import { Figures, SheetRow, View } from "../protocol.js" */
import { playedUnder, standingsOf } from "./standings.js";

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

/**
 * A line for each player in each round that they were dealt. Partners' lines repeat their score.
 * @param {View} view
 */
function lines(view) {
  const players = playersOf(view);
  return view.sheet.flatMap((row, index) =>
    players.flatMap(({ seat, name, standing }) => {
      if (!(seat in row.figures)) return [];
      const { founded, left, bonus, score, total } = row.scores[standing.team];
      return {
        round: index + 1,
        player: name,
        team: standing.name,
        went_out: row.out === standing.team,
        ...{ founded, left, bonus, score, total },
        ...playOf([row], seat),
        duration_ms: row.duration_ms,
        seat: Number(seat),
        place: standing.place,
      };
    }),
  );
}

/** @param {View} view */
export function sheetAsJson(view) {
  const { game, rules } = playedUnder(view);
  const standings = standingsOf(view);
  const match = {
    game,
    rules,
    winner: standings.find(({ team }) => team === view.table.winner)?.name ?? null,
    standings: standings.map(({ place, name, total, left }) => ({ place, team: name, total, left })),
    scores: lines(view),
  };
  return `${JSON.stringify(match, null, 2)}\n`;
}

/** @param {string | number | boolean | null} value */
function cell(value) {
  if (typeof value !== "string") return value ?? "";
  // A spreadsheet would run a name that begins like a formula, in full-width forms too.
  const text = /^[=+\-@]/.test(value.normalize("NFKC")) ? `'${value}` : value;
  return `"${text.replaceAll('"', '""')}"`;
}

/** @param {View} view */
export function sheetAsCsv(view) {
  const all = lines(view);
  const rows = [Object.keys(all[0]), ...all.map((line) => Object.values(line).map(cell))];
  // Without the byte order mark, Excel misreads every name that is not ASCII.
  return `\ufeff${rows.map((row) => `${row.join(",")}\r\n`).join("")}`;
}
