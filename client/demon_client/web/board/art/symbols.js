// The numerals and suit symbols. They are drawn, not typeset, so they look the same on every device.

/** @import { Context } from "./drawing.js" */
import { drawPath, ellipsePath, transformed } from "./drawing.js";

/** Strokes in a box 20 wide and 30 high. @type {Record<string, string>} */
const NUMERALS = {
  A: "M1.5 30 10 0l8.5 30M4.5 21h11",
  1: "M4 5l7-5v30M4 30h14",
  2: "M2 7C3-2 18-2.5 18 8c0 7-14 13-16 22h16.5",
  3: "M3 0h14L9 11.5C21 10 22 30 9.5 30Q4 30 1.5 25.5",
  4: "M14.5 30V0L1 21.5h19",
  5: "M17 0H5L3.5 13C10 8 18.5 12 18.5 20c0 11-12.5 13-17 5.5",
  6: `M15 0C7 1 1.7 9 1.7 21${ellipsePath(10, 21.3, 8.3, 8.7)}`,
  7: "M2 0h16Q8.5 14 7.5 30",
  8: ellipsePath(10, 6.8, 7, 6.8) + ellipsePath(10, 22, 8.4, 8.2),
  9: `M5 30c8-1 13.3-9 13.3-21${ellipsePath(10, 8.7, 8.3, 8.7)}`,
  10: `M-2.5 3.5 1.5 0v30M9.5 8a6.5 8 0 0 1 13 0v14a6.5 8 0 0 1-13 0Z`,
  J: "M8 0h11M15 0v21c0 12-13 11.5-13 2",
  Q: "M1 10a9 10 0 0 1 18 0v10a9 10 0 0 1-18 0ZM11 21l9.5 11",
  K: "M3 0v30M18 0 3 18M8.5 12 19 30",
};

/** Shapes about 20 across, centred on the origin. @type {Record<number, Record<string, string>>} */
const SUIT_SYMBOLS = {
  52: {
    C: `${ellipsePath(0, -5.4, 4.7)}${ellipsePath(-5.3, 2, 4.7)}${ellipsePath(5.3, 2, 4.7)}M-2-2-1 3Q-1 8-4 10h8Q1 8 1 3l1-5Z`,
    D: "M0-10.5Q3.5-4.5 8.5 0 3.5 4.5 0 10.5-3.5 4.5-8.5 0-3.5-4.5 0-10.5Z",
    H: "M0 10C-3 5-9.8 1-9.8-4.2-9.8-10.5-1.8-11.5 0-5 1.8-11.5 9.8-10.5 9.8-4.2 9.8 1 3 5 0 10Z",
    S: "M0-10.5C3-6 9.3-3 9.3 2.2 9.3 7 3.5 8.3 1 4.3Q1.2 8 4 10h-8q2.8-2 3-5.7C-3.5 8.3-9.3 7-9.3 2.2-9.3-3-3-6 0-10.5Z",
  },
  // A leaf and a drop for the cool pair; a star and a flame for the warm one.
  40: {
    C: "M9-9C10 3 4 10-5 7L3-3-8 10l-1.5-1.3L-7 5.5C-11-4-3-9 9-9Z",
    S: "M0-10.5C3-5 7.5-2 7.5 2.8a7.5 7.5 0 0 1-15 0C-7.5-2-3-5 0-10.5Z",
    D: "M0-10.5 3-3.6l7.5.7-5.7 5L6.5 9.5 0 5.6l-6.5 3.9 1.7-7.4-5.7-5 7.5-.7Z",
    H: "M0-11C5-7 4-4 3.5-1.5L7-5C11 4 6 10 0 10S-10.5 4-6.5-3l2 3C-5-5 0-6 0-11Z",
  },
};

/**
 * A negative height or size turns a numeral or a symbol upside down.
 * @param {Context} ctx
 * @param {string} index
 * @param {number[]} place The centre's x and y, and the height.
 */
export function numeral(ctx, index, ...[x, y, height]) {
  transformed(ctx, [x - height / 3, y - height / 2, height / 30], () =>
    drawPath(ctx, NUMERALS[index], 5),
  );
}

/**
 * @param {Context} ctx
 * @param {string} suit
 * @param {number} pack
 * @param {number[]} place The centre's x and y, and the size.
 */
export function suitSymbol(ctx, suit, pack, ...[x, y, size]) {
  transformed(ctx, [x, y, size / 20], () => drawPath(ctx, SUIT_SYMBOLS[pack][suit]));
}
