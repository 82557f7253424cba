// Paints the counts that change with each play. As text in the page, each change would cost a layout.

/** @import { Place } from "../animation.js" */
/** @import { Box } from "../geometry/spots.js" */
/** @import { Drawable } from "./canvas.js" */
import { fillRounded, setColour, themeValue } from "../art/drawing.js";
import { ASPECT, clamp, inset } from "../geometry/spots.js";

/** Half a digit's height, in ems. Browsers differ on where a line's middle is. */
const HALF_DIGIT = 0.35;

/**
 * @typedef {object} TextStyle Its colours and its typeface are names in the theme.
 * @property {number} size
 * @property {number} weight
 * @property {string} ink
 * @property {string} [typeface]
 * @property {{fill: string, radius: number, rim: string, rimWidth: number}} [badge]
 */

/** Loads the counts' typefaces. Until then, they are painted in the device's own. */
export const loadFonts = () =>
  Promise.allSettled(
    ["font-text", "font-display"].map((name) => document.fonts.load(`1em ${themeValue(name)}`)),
  );

/**
 * Text in the middle of a box.
 * @param {string | number} text @param {Box} box @param {TextStyle} textStyle
 * @returns {Drawable}
 */
export function textDrawable(text, box, { size, weight, ink, typeface = "font-text", badge }) {
  return {
    box,
    paint(ctx) {
      if (badge) {
        const { x, y, w, h } = inset(box, badge.rimWidth);
        setColour(ctx, themeValue(badge.rim));
        fillRounded(ctx, box.x, box.y, box.w, box.h, badge.radius);
        setColour(ctx, themeValue(badge.fill));
        fillRounded(ctx, x, y, w, h, badge.radius - badge.rimWidth);
      }
      setColour(ctx, themeValue(ink));
      ctx.font = `${weight} ${size}px ${themeValue(typeface)}`;
      ctx.textAlign = "center";
      ctx.fillText(String(text), box.x + box.w / 2, box.y + box.h / 2 + size * HALF_DIGIT, box.w);
    },
  };
}

/**
 * How many cards a pile has, on its lower edge.
 * @param {number} count @param {Place} pile
 * @param {string} [team] With one, it is the count that decides a race, and stands out.
 */
export function pileCount(count, { x, y, card }, team) {
  const size = team ? Math.max(16, card * 0.26) : clamp(11, card * 0.15, 16);
  const rimWidth = team ? 2 : 1;
  const w = size * Math.max(1.7, 0.7 + 0.62 * String(count).length) + 2 * rimWidth;
  const h = size * (team ? 1.25 : 1.5) + 2 * rimWidth;
  const box = { x: x + (card - w) / 2, y: y + card * ASPECT - h * (team ? 0.33 : 0.45), w, h };
  const [ink, fill, rim] = team
    ? ["on-team", `team-${team}`, "felt-deep"]
    : ["on-felt", "felt-deep", "brass-deep"];
  const badge = { fill, rim, rimWidth, radius: h / 2 };
  return textDrawable(count, box, { size, weight: team ? 800 : 700, ink, badge });
}
