// A match's standings and rules as it was played. The table's own may change once it is over.

/** @import { View } from "../protocol.js" */
import { ownSeat, toldApart } from "./players.js";

/**
 * The game of the match that the sheet is about.
 * @param {View} view
 */
export const playedUnder = (view) => view.result ?? view.table;

/**
 * The teams in first place, once the match is over.
 * @param {View} view
 */
export const winnersOf = (view) =>
  standingsOf(view).filter(({ place }) => place === 1 && view.table.phase === "finished");

/**
 * The teams, best first, each with its `name` and whether it is the viewer's `own`.
 * @param {View} view
 */
export function standingsOf(view) {
  const standings = view.standings ?? [];
  const names = toldApart(standings.flatMap(({ players }) => players));
  const own = ownSeat(view);
  return standings.map(({ players, ...standing }) => ({
    ...standing,
    players: players.map((player) => ({ ...player, name: names[player.seat] })),
    name: players.map(({ seat }) => names[seat]).join(" & "),
    // A seat's new occupant is not credited with the last one's points.
    own:
      own?.total === standing.total &&
      players.some(
        ({ seat, name, person }) => person && seat === view.you?.seat && name === own.name,
      ),
  }));
}
