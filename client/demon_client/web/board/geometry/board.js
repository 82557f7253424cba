// The board's geometry: where everything lies. It depends only on the board's size and on what was
// dealt, so no pile shifts under a finger.

/** @import { View } from "../../protocol.js" */
/** @import { Panel } from "./rivals.js" */
/** @import { Box, Spot } from "./spots.js" */
import { isColumn, isReserve } from "../cards.js";
import { racePlaces } from "./race.js";
import { soloPlaces } from "./solo.js";
import { boundingBox } from "./spots.js";

/** The colours alternate, so that neighbouring groups are easy to tell apart. */
const GROUP_ORDER = "SHCD";

/**
 * @typedef {object} Shape
 * @property {boolean} solo
 * @property {boolean} seated Whether one layout is the viewer's.
 * @property {boolean} television
 * @property {number} rivals
 * @property {number} foundations
 * @property {boolean} grouped Whether each quarter of the foundations, in order, is for one suit.
 * @property {number} columns
 * @property {boolean} shortColumns Whether a column can be full.
 * @property {number} reserves
 * @property {number} openReserve How many cards each reserve is dealt, if they all show; else 0.
 * @property {number} draw
 */

/** @typedef {{reserves: Spot[], columns: Spot[], waste: Spot, stock: Spot, nameplate?: Box, backings?: Box[]}} Own */
/** @typedef {{own?: Own, tray?: Box, foundations: Spot[], rivals: Panel[]}} Places */

/**
 * @typedef {object} Geometry
 * @property {{team?: string, name: string, spot: Spot, suit?: string}[]} piles A foundation has no team.
 * @property {{team: string, panel?: Box, nameplate: Box}[]} nameplates
 * @property {Box} middle Around the foundations.
 * @property {Box} [tray] Behind the player's own cards.
 * @property {Box[]} backings Behind the reserve and the waste, where they might be taken for columns.
 */

/**
 * The team whose cards are laid out in full.
 * @param {View} view @param {boolean} television
 */
export function nearTeam(view, television) {
  if (view.table.kind === "solo") return Object.keys(view.layouts)[0];
  return television ? undefined : view.hand?.team;
}

/**
 * @param {View} view A view with a round.
 * @param {{width: number, height: number, television: boolean, leftHanded: boolean,
 *   groupSuits?: boolean}} screen
 * @returns {Geometry}
 */
export function layOut(view, { width, height, television, leftHanded, groupSuits }) {
  const { rules, kind } = view.table;
  const near = nearTeam(view, television);
  const others = Object.keys(view.layouts).filter((team) => team !== near);
  const names = Object.keys(view.layouts[near ?? others[0]].piles);
  const [reserves, columns] = [names.filter(isReserve), names.filter(isColumn)];
  /** @type {Shape} */
  const shape = {
    solo: kind === "solo",
    seated: near !== undefined,
    television,
    rivals: others.length,
    foundations: view.round?.foundations ?? 0,
    grouped: !!groupSuits && rules.base !== "none",
    columns: columns.length,
    shortColumns: Object.values(view.hand?.offers ?? {}).some((offers) => offers[0]?.full),
    reserves: reserves.length,
    openReserve:
      rules.face === "up" || reserves.length > 1
        ? Math.ceil(Number(rules.reserve) / reserves.length)
        : 0,
    draw: Number(rules.draw),
  };
  const places = (shape.solo ? soloPlaces : racePlaces)(shape, { x: 0, y: 0, w: width, h: height });
  if (leftHanded) mirror(places, width, shape.solo);
  const { own, tray, foundations, rivals } = places;

  /** @param {string | undefined} team @param {string[]} called @param {Spot[]} spots */
  const named = (team, called, spots) => spots.map((spot, i) => ({ team, name: called[i], spot }));
  const piles = [
    ...(own
      ? named(
          near,
          ["s", "w", ...reserves, ...columns],
          [own.stock, own.waste, ...own.reserves, ...own.columns],
        )
      : []),
    ...foundations.map((spot, i) => ({
      name: `f${i + 1}`,
      spot,
      suit: shape.grouped ? GROUP_ORDER[Math.floor((4 * i) / foundations.length)] : undefined,
    })),
    ...rivals.flatMap((rival, i) => named(others[i], ["r", ...columns, "w"], rival.piles)),
  ];
  /** @type {Geometry["nameplates"]} */
  const nameplates = rivals.map(({ panel, nameplate }, i) => ({
    team: others[i],
    panel,
    nameplate,
  }));
  if (near && own?.nameplate) nameplates.push({ team: near, nameplate: own.nameplate });
  return {
    piles,
    nameplates,
    middle: boundingBox(foundations),
    tray,
    backings: own?.backings ?? [],
  };
}

/**
 * Swaps the sides of the player's own piles. Numbered piles still count from the left.
 * @param {Places} places @param {number} width @param {boolean} solo
 */
function mirror({ own, foundations }, width, solo) {
  if (!own) return;
  for (const group of [
    own.reserves,
    own.columns,
    [own.waste],
    [own.stock],
    own.nameplate ? [own.nameplate] : [],
    solo ? foundations : [],
  ]) {
    const { x, w } = boundingBox(group);
    for (const box of group) box.x += width - w - 2 * x;
  }
}
