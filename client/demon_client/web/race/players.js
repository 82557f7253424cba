// The players at a race table: their seats, names and colours.

/** @import { View } from "../protocol.js" */
import "../messages/race.ftl.js";
import { html } from "../vendor/preact.js";
import { t } from "../words.js";

/** @param {View} view */
export const isHost = (view) => !!view.you && view.you.seat === view.table.host;

/** @param {View} view */
export const betweenMatches = ({ table }) => table.phase === "lobby" || table.phase === "finished";

/** @param {View} view */
export const ownSeat = (view) => view.you && view.seats[view.you.seat];

/**
 * The people who are connected.
 * @param {View} view
 */
export const present = (view) =>
  Object.values(view.seats).filter((seat) => seat.person && !seat.away);

/**
 * Whether a spectator may ask for a seat. A table whose people have no host takes no newcomers.
 * @param {View} view
 */
export function maySit({ you, table, seats }) {
  const deserted = Object.values(seats).every((seat) => !seat.person || seat.left);
  return !you && !table.full && !table.rated && (!!table.host || !!table.owner || deserted);
}

/**
 * Names by seat. Players of one name also get their seats' numbers.
 * @param {{seat: string, name: string}[]} players
 */
export function toldApart(players) {
  const folded = players.map(({ name }) => name.normalize("NFKC").toLowerCase());
  const shared = (/** @type {number} */ i) =>
    folded.some((other, j) => j !== i && other === folded[i]);
  // It is still a name, which gives an initial and is exported, so it has no isolation marks.
  const withSeat = (/** @type {string} */ name, /** @type {string} */ seat) =>
    t("race-name-with-seat", { name, seat }).replace(/[\u2068\u2069]/g, "");
  return Object.fromEntries(
    players.map(({ seat, name }, i) => [seat, shared(i) ? withSeat(name, seat) : name]),
  );
}

/**
 * The present seats, each with its `id` and a name that no other has.
 * @param {View} view
 */
export function seatList(view) {
  const seats = Object.entries(view.seats);
  const names = toldApart(seats.map(([seat, { name }]) => ({ seat, name })));
  return seats.map(([id, seat]) => ({ ...seat, id, name: names[id] }));
}

/** @param {{name: string}[]} some */
export const namesOf = (some) => some.map(({ name }) => name);

/** Keeps a right-to-left name from reversing its sentence. @param {string} name */
export const isolated = (name) => html`<bdi>${name}</bdi>`;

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

/**
 * The seats, less those of removed bots, which stay only on the score sheet.
 * @param {View} view
 */
export const players = (view) => seatList(view).filter((seat) => seat.person || !seat.left);

/**
 * @param {View} view
 * @param {string} id
 */
export const partnerOf = (view, id) =>
  players(view).find((seat) => seat.id !== id && seat.team === view.seats[id].team);

/**
 * Or play on. A public table cannot be paused, but a paused table can be made public.
 * @param {View} view
 */
export function mayPause(view) {
  const { attempt, phase, public: listed } = view.table;
  return attempt ? attempt === "practice" : isHost(view) && (!listed || phase === "paused");
}
