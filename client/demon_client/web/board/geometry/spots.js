// Boxes and piles' spots on the board, in pixels from its top left corner.

/** @typedef {{x: number, y: number, w: number, h: number}} Box */

/**
 * Where a pile lies. `card` is the width of its cards, which spread over the box if it is larger.
 * @typedef {Box & {card: number, spread?: "down" | "right"}} Spot
 */

/** A card's height over its width. */
export const ASPECT = 1.4;
/** The space between neighbouring piles, in card widths. */
export const GAP = 0.09;
/** How much of a card shows when the next lies to its right, in card widths. */
export const EDGE = 0.36;

/** @param {number} least @param {number} value @param {number} most */
export const clamp = (least, value, most) => Math.max(least, Math.min(value, most));

/** The width of piles side by side, in card widths. @param {number} count */
export const across = (count) => count + (count - 1) * GAP;

/** The width of cards spread to the right, in card widths. @param {number} count */
export const fanned = (count) => 1 + (count - 1) * EDGE;

/** @param {Box} box @param {number} by @returns {Box} */
export const inset = ({ x, y, w, h }, by) => ({
  x: x + by,
  y: y + by,
  w: w - 2 * by,
  h: h - 2 * by,
});

/** @param {number} x @param {number} y @param {number} card @returns {Spot} */
export const stack = (x, y, card) => ({ x, y, w: card, h: card * ASPECT, card });

/** @param {number} x @param {number} y @param {number} card @param {number} h @returns {Spot} */
export const column = (x, y, card, h) => ({ ...stack(x, y, card), h, spread: "down" });

/** @param {number} x @param {number} y @param {number} card @param {number} w @returns {Spot} */
export const fan = (x, y, card, w) => ({ ...stack(x, y, card), w, spread: "right" });

/**
 * Columns side by side, centred in a box.
 * @param {number} count @param {Box} box @param {number} card
 */
export function columnsIn(count, { x, y, w, h }, card, gap = GAP) {
  const pitch = Math.min(card * (1 + gap), (w - card) / Math.max(1, count - 1));
  const left = x + (w - card - pitch * (count - 1)) / 2;
  return Array.from({ length: count }, (_, i) => column(left + i * pitch, y, card, h));
}

/**
 * The largest stacks that fit a box, centred in it, row by row.
 * @param {number} count @param {Box} box @param {number} largest
 */
export function gridIn(count, box, largest, gap = GAP) {
  const grids = Array.from({ length: count }, (_, i) => {
    const rows = i + 1;
    const perRow = Math.ceil(count / rows);
    const card = Math.min(
      largest,
      box.w / (perRow + (perRow - 1) * gap),
      box.h / (rows * ASPECT + (rows - 1) * gap),
    );
    // A full rectangle is worth slightly smaller cards.
    return { rows, perRow, card, merit: card * (rows * perRow === count ? 1 : 0.9) };
  });
  const { rows, perRow, card } = grids.reduce((best, grid) =>
    grid.merit > best.merit ? grid : best,
  );
  const top = box.y + (box.h - card * (rows * ASPECT + (rows - 1) * gap)) / 2;
  return Array.from({ length: count }, (_, i) => {
    const row = Math.floor(i / perRow);
    const inRow = Math.min(perRow, count - row * perRow);
    const left = box.x + (box.w - card * (inRow + (inRow - 1) * gap)) / 2;
    return stack(left + (i % perRow) * card * (1 + gap), top + row * card * (ASPECT + gap), card);
  });
}

/** The smallest box around some others. @param {Box[]} boxes @returns {Box} */
export function boundingBox(boxes) {
  const x = Math.min(...boxes.map((box) => box.x));
  const y = Math.min(...boxes.map((box) => box.y));
  const right = Math.max(...boxes.map((box) => box.x + box.w));
  const bottom = Math.max(...boxes.map((box) => box.y + box.h));
  return { x, y, w: right - x, h: bottom - y };
}

/** How far a point is from a box: 0 inside it. @param {Box} box @param {number} x @param {number} y */
export function distance(box, x, y) {
  return Math.hypot(x - clamp(box.x, x, box.x + box.w), y - clamp(box.y, y, box.y + box.h));
}

/** Whether two boxes share any room. @param {Box} a @param {Box} b */
export const overlaps = (a, b) =>
  a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
