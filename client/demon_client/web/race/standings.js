// The match as it was played. Today's seats and rules may be others, once it is over.

/** @import { View } from "../protocol.js" */
import { ownSeat, toldApart } from "./teams.js";

/**
 * The game of the match that the sheet is about.
 * @param {View} view
 */
export const playedUnder = (view) => view.result ?? view.table;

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
    // A seat that has changed hands has earned nothing.
    own:
      own?.total === standing.total &&
      players.some(({ seat, name, person }) => person && seat === view.you?.seat && name === own.name),
  }));
}
