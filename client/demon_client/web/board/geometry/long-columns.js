// Fits a long pile of a solo game into its place, so that every card on show can be read.

/** @import { FaceStyle } from "../art/faces.js" */

/** A narrower strip of a card is too little to read, or to put a finger on. */
const LEAST_STRIP_PX = 14;
/** The height of the button that stands for the folded cards. */
const FOLD_PX = 28;
/** An index that needs less of a card than this is too small to read. */
const LEAST_INDEX_PX = 12;
/** The smaller indices, largest first. @type {FaceStyle[]} */
const SMALLER = ["bold", "strip", "sliver"];
/** How much of each face style must show, in card widths. @type {Record<string, number>} */
const INDEX = { sliver: 0.14, strip: 0.25, classic: 0.44, bold: 0.39, large: 0.5 };

/**
 * @typedef {object} Squeeze
 * @property {number[]} offsets Each card's offset from the top.
 * @property {FaceStyle} faceStyle For the covered cards.
 * @property {{from: number, to: number, count: number}} [fold] Where cards lie too close to read.
 */

/**
 * Covered cards first close up, and then take a smaller index. If even that will not fit, the first
 * card and the last few stay readable, and those between them are folded together.
 * @param {number} count
 * @param {{room: number, card: number, ideal: number, faceStyle: FaceStyle, largePrint: boolean}} place `room`
 *   is what the last card leaves, and `ideal` is the step between cards when there is plenty.
 * @returns {Squeeze}
 */
export function squeezed(count, { room, card, ideal, faceStyle, largePrint }) {
  const covered = count - 1;
  const legible = SMALLER.filter((each) => !largePrint && card * INDEX[each] >= LEAST_INDEX_PX);
  const faceStyles = [faceStyle, ...legible];
  const tight = faceStyles[faceStyles.length - 1];
  const least = Math.min(ideal, Math.max(LEAST_STRIP_PX, card * INDEX[tight]));
  const step = Math.min(ideal, room / Math.max(1, covered));
  if (step >= least) {
    const offsets = Array.from({ length: count }, (_, i) => i * step);
    return { offsets, faceStyle: faceStyles.find((each) => step >= card * INDEX[each]) ?? tight };
  }
  const last = Math.max(0, Math.floor((room - least - FOLD_PX) / least));
  const fold = { from: least, to: room - last * least, count: covered - 1 - last };
  const offsets = Array.from({ length: count }, (_, i) =>
    i > fold.count
      ? room - (covered - i) * least
      : i && fold.from + ((i - 1) * (fold.to - fold.from)) / fold.count,
  );
  return { offsets, faceStyle: tight, fold };
}
