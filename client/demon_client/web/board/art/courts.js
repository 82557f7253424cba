// The court cards' portraits, each in a box from x = -30 to 30 and y = 0 to 56. The robe takes the
// suit's ink.

/** @import { Card } from "../../protocol.js" */
/** @import { Context } from "./drawing.js" */
import { drawPath, setColour } from "./drawing.js";

const GOLD = "#dba73f";
const SKIN = "#f9dcb8";
const IVORY = "#fffaf0";
const DARK = "#232b33";
const INK = "ink";

/** @typedef {{colour: string, outline: string, width?: number}} Part */

/** @type {(colour: string, outline: string) => Part} */
const shape = (colour, outline) => ({ colour, outline });
/** @type {(colour: string, width: number, outline: string) => Part} */
const line = (colour, width, outline) => ({ colour, outline, width });
/**
 * Each dot is a stroke of next to no length, with round caps.
 * @type {(colour: string, size: number, places: string) => Part}
 */
const dots = (colour, size, places) =>
  line(colour, size, `M${places.replaceAll(",", "h.01M")}h.01`);

const ROBE = shape(INK, "M-28 56C-28 44-19 41-8 38H8c11 3 20 6 20 18Z");
const FACE = [
  shape("#eabf95", "M-4 32h8v8l-4 4-4-4Z"),
  shape(SKIN, "M-9 17H9v9c0 6-5 10.5-9 10.5S-9 32-9 26Z"),
  dots(DARK, 2, "-3.8 25,3.8 25"),
  line(DARK, 0.7, "M-6.2 22.6q2.2-1.4 4.4-.3M6.2 22.6q-2.2-1.4-4.4-.3"),
  line("#c98f66", 0.8, "M.3 25.5l1 3.7h-2"),
];

/** @type {Record<string, (trim: string, hair: string) => Part[]>} */
const PORTRAITS = {
  K: (trim) => [
    shape("#aeb4b4", "M22.5 13l2-5 2 5v27h-4Z"),
    shape("#c9c6bd", "M-10 17C-14 24-15 31-12 36h24c3-5 2-12-2-19Z"),
    ROBE,
    shape(trim, "M-9 40H9l3 16h-24Z"),
    shape(IVORY, "M-9 36-20 41q2 10 10 15h5ZM9 36l11 5q-2 10-10 15H5Z"),
    dots(DARK, 1.5, "-15 43,-11 47,-9 52.5,15 43,11 47,9 52.5"),
    ...FACE,
    shape("#c9c6bd", "M-9 26C-11 37-5 44 0 48c5-4 11-11 9-22C7 31 4 30 0 30s-7 1-9-4Z"),
    shape("#8e8d88", "M0 30c-3-1-5 3-8 2 2 3 6 2.5 8 .3 2 2.2 6 2.7 8-.3-3 1-5-3-8-2Z"),
    shape(INK, "M-10 15C-10 5 10 5 10 15Z"),
    shape(GOLD, "M-10.5 19.5-14 6l8 6.5L0 3l6 9.5L14 6l-3.5 13.5Z"),
    dots(GOLD, 3, "-14 5,0 2.8,14 5"),
    dots(INK, 2.4, "-6 16.5,0 16,6 16.5"),
    line(GOLD, 2.2, "M20.5 40h8M24.5 40v8"),
  ],
  Q: (trim, hair) => [
    shape(hair, "M0 11C-15 11-13 26-16 33c-3 6 0 11 5 11h22c5 0 8-5 5-11C13 26 15 11 0 11Z"),
    ROBE,
    shape(trim, "M-14 40 0 50l14-10-6 16H-8Z"),
    shape(SKIN, "M-4 37-12 40Q-8 49 0 50q8-1 12-10l-8-3Z"),
    line(GOLD, 1.6, "M-13 40Q-8 50 0 50.5 8 50 13 40"),
    ...FACE,
    shape(hair, "M0 16Q-3 22-10 23V15h20v8Q3 22 0 16Z"),
    shape("#c22a1d", "M-2.8 31.8Q-1 30.4 0 31.2q1-.8 2.8.6Q0 35-2.8 31.8Z"),
    shape(GOLD, "M-10 16-13 7l5.5 4L-5.5 5-2.5 10 0 3l2.5 7 3-5 2 6L13 7l-3 9Q0 13-10 16Z"),
    dots(trim, 2.4, "-13 6.5,-5.5 4.5,0 2.5,5.5 4.5,13 6.5"),
    dots(GOLD, 1.9, "-9.5 30,9.5 30,-5 41,-2.8 43.3,0 44.3,2.8 43.3,5 41"),
    line("#2c7a5c", 1.3, "M23.5 32q1 7-2 13"),
    dots("#d9553b", 4.2, "23.5 26,26.3 28.2,25.2 31.4,21.8 31.4,20.7 28.2"),
    dots(GOLD, 3, "23.5 29"),
  ],
  J: (trim, hair) => [
    shape(GOLD, "M5 13C8 3 18 0 27 3c-3 7-11 11-22 10Z"),
    line(IVORY, 0.7, "M8 12Q14 5 23 4"),
    shape(hair, "M-10 16c-3 6-4 12-2 17h24c2-5 1-11-2-17Z"),
    ROBE,
    shape(trim, "M0 38h8c11 3 20 6 20 18H0Z"),
    line(GOLD, 1.5, "M0 44v11M-19 44q3 5 2 11M19 44q-3 5-2 11"),
    ...FACE,
    shape(IVORY, "M-5 36-12 39l5 8 7-4 7 4 5-8-7-3-5 7Z"),
    line("#a8432e", 0.9, "M-2.6 31.8q3 1.8 5.6-.7"),
    shape(INK, "M-11 19C-20 15-14 7-2 7c9 0 17 4 13 11Z"),
    line(GOLD, 2.6, "M-10.5 19Q0 16.5 10.5 18"),
    dots(trim, 4, "7 16"),
  ],
};

/** Each suit's court dresses differently. @type {Record<string, [trim: string, hair: string]>} */
const DRESS = {
  C: ["#2c7a5c", "#8a4a24"],
  D: ["#e08a2e", "#5a3420"],
  H: ["#27496d", "#b9702a"],
  S: ["#3b69a0", "#3a2f35"],
};

/** @param {Context} ctx @param {Card} card @param {string} ink The suit's. */
export function portrait(ctx, [rank, suit], ink) {
  for (const { colour, outline, width } of PORTRAITS[rank](...DRESS[suit])) {
    setColour(ctx, colour === INK ? ink : colour);
    drawPath(ctx, outline, width);
  }
}

export const isCourt = (/** @type {string} */ rank) => rank in PORTRAITS;
