// The band of panels that show other teams' layouts, in as much detail as there is room for.

/** @import { Box, Spot } from "./spots.js" */
import { ASPECT, across, clamp, column, columnsIn, stack } from "./spots.js";

/** @typedef {{panel: Box, nameplate: Box, piles: Spot[]}} Panel */

/** Below this width a card cannot be read, and a panel shows only the name and the reserve count. */
const SMALLEST_CARD = 16;
/** Below this width a column shows only its end card. */
const SMALLEST_SPREAD = 32;
const LOWEST_PLATE = 20;
/** The reserve and the waste stand this far from the columns, in card widths. */
const APART = 0.14;

/**
 * @typedef {object} Band
 * @property {number} h
 * @property {(count: number, top: number) => Panel[]} place
 */

/**
 * @param {number} count How many panels.
 * @param {number} piles How many piles each shows: the reserve, then any columns and the waste.
 * @param {Box} box The most room that they may take.
 * @param {number} largest The widest that a card may be.
 * @returns {Band}
 */
export function band(count, piles, box, largest) {
  const gap = clamp(4, box.w / 110, 12);
  const units = across(piles) + (piles > 1 ? 2 * APART : 0);
  const grids = Array.from({ length: count }, (_, i) => {
    const [rows, perRow] = [i + 1, Math.ceil(count / (i + 1))];
    return { rows, perRow, w: (box.w + gap) / perRow - gap, h: (box.h + gap) / rows - gap };
  });
  const pad = clamp(3, Math.min(box.w / 130, box.h / 24), 12);
  const plans = grids.flatMap((grid) => {
    const [w, h] = [grid.w - 2 * pad, grid.h - 2 * pad];
    const below = Math.min(
      largest,
      w / Math.max(units, 3),
      (h - pad - LOWEST_PLATE) / ASPECT,
      (h - pad) / (ASPECT + 0.7),
    );
    const beside = Math.min(largest, w / (units + 3.6), (w - 84) / units, h / ASPECT);
    return [
      {
        ...grid,
        card: below,
        beside: false,
        merit: piles > 1 ? below * (box.h < 60 ? 1 : 1.25) : 0,
      },
      { ...grid, card: beside, beside: true, merit: beside },
    ];
  });
  const legible = plans.filter(({ card, merit }) => merit && card >= SMALLEST_CARD);
  if (!legible.length) {
    const chip = (/** @type {{w: number, h: number}} */ { w, h }) =>
      Math.min(h, w / 3.4, clamp(24, box.w / 28, 34));
    const grid = grids.reduce((best, other) => (chip(other) > chip(best) ? other : best));
    const h = chip(grid);
    return tiled(grid, Math.min(grid.w, h * 6), h, (panel) => ({
      panel,
      nameplate: panel,
      piles: [],
    }));
  }

  const plan = legible.reduce((best, other) => (other.merit > best.merit ? other : best));
  const { card, beside } = plan;
  const plateHeight = Math.max(LOWEST_PLATE, card * (beside ? 0.95 : 0.7));
  const plateWidth = beside ? Math.max(84, card * 3.6) : 0;
  const above = beside ? 0 : plateHeight + pad;
  const spare = plan.h - 2 * pad - above - card * ASPECT;
  const depth =
    card * ASPECT +
    (piles > 1 && card >= SMALLEST_SPREAD && spare > card * 0.6 ? Math.min(spare, card * 1.6) : 0);
  const width = Math.max(plateWidth + card * units, card * 3);
  return tiled(plan, width + 2 * pad, above + depth + 2 * pad, (panel) => {
    const [x, y] = [panel.x + pad, panel.y + pad];
    const row = { x: x + plateWidth, y: y + above, w: card * units, h: depth };
    const nameplate = {
      x,
      y: beside ? y + (card * ASPECT - plateHeight) / 2 : y,
      w: beside ? plateWidth - pad : width,
      h: plateHeight,
    };
    const spots = [stack(row.x, row.y, card)];
    if (piles > 1) {
      const lay = depth > card * ASPECT ? column : stack;
      spots.push(
        ...columnsIn(piles - 2, row, card).map((spot) => lay(spot.x, spot.y, card, depth)),
      );
      spots.push(stack(row.x + row.w - card, row.y, card));
    }
    return { panel, nameplate, piles: spots };
  });

  /**
   * @param {{perRow: number}} grid @param {number} w @param {number} h
   * @param {(panel: Box) => Panel} fill
   * @returns {Band}
   */
  function tiled({ perRow }, w, h, fill) {
    return {
      h: Math.ceil(count / perRow) * (h + gap) - gap,
      place: (placed, top) =>
        Array.from({ length: placed }, (_, i) => {
          const row = Math.floor(i / perRow);
          const inRow = Math.min(perRow, placed - row * perRow);
          const left = box.x + (box.w + gap - inRow * (w + gap)) / 2;
          return fill({ x: left + (i % perRow) * (w + gap), y: top + row * (h + gap), w, h });
        }),
    };
  }
}
