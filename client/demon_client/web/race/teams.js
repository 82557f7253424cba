// Who is who at a table.

/** @import { View } from "../protocol.js" */
import { html } from "../vendor/preact.js";

/** @param {View} view */
export const isHost = (view) => !!view.you && view.you.seat === view.table.host;

/** @param {View} view */
export const betweenMatches = ({ table }) => table.phase === "lobby" || table.phase === "finished";

/** @param {View} view */
export const ownSeat = (view) => view.you && view.seats[view.you.seat];

/**
 * The people who can get ready or vote.
 * @param {View} view
 */
export const present = (view) =>
  Object.values(view.seats).filter((seat) => seat.person && !seat.away);

/**
 * @param {View} view
 * @param {string} team
 */
export function teamName(view, team) {
  const members = Object.values(view.seats).filter((seat) => seat.team === team);
  return members.map((seat) => seat.name).join(" & ") || `Team ${team}`;
}

/**
 * @param {View} view
 * @param {string} seat
 */
export const seatName = (view, seat) => view.seats[seat]?.name ?? `Seat ${seat}`;

/** @param {string} [team] */
export const teamColour = (team) => ({ "--team": team ? `var(--team-${team})` : "var(--line)" });

/** @param {{team?: string, name: string}} props */
export function Player({ team, name }) {
  return html`
    <span class="player">
      <i class="swatch" style=${teamColour(team)} />
      <bdi>${name}</bdi>
    </span>
  `;
}
