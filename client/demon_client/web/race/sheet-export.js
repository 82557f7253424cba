// The score sheet as a CSV or JSON file.

/** @import { View } from "../protocol.js" */
import { playersOf, playOf } from "./sheet-figures.js";
import { playedUnder, standingsOf } from "./standings.js";

/**
 * A line for each player in each round that they were dealt. Partners' lines repeat their score.
 * @param {View} view
 */
function lines(view) {
  const players = playersOf(view);
  return view.sheet.flatMap((row, index) =>
    players.flatMap(({ seat, name, standing }) => {
      if (!(seat in row.figures)) return [];
      const { founded, left, bonus, score, total, allowance = 0 } = row.scores[standing.team];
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
        allowance,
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
    standings: standings.map(({ place, name, total, left }) => ({
      place,
      team: name,
      total,
      left,
    })),
    scores: lines(view),
    rulings: view.rulings ?? [],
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
