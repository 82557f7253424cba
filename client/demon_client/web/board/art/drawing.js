// Helpers for drawing on a canvas, in the theme's colours.

/** @typedef {CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D} Context */

/** A cache of the theme's values, since reading one forces a style update. @type {Map<string, string>} */
const known = new Map();

/** A colour or a typeface of the theme. @param {string} name Its variable, less the dashes. */
export function themeValue(name) {
  const page = document.documentElement;
  const key = `${page.dataset.theme} ${name}`;
  const value = known.get(key) || getComputedStyle(page).getPropertyValue(`--${name}`);
  known.set(key, value);
  return value;
}

/** @param {Context} ctx @param {string} colour */
export const setColour = (ctx, colour) => (ctx.fillStyle = ctx.strokeStyle = colour);

/**
 * Fills an outline, or with a width draws along it.
 * @param {Context} ctx @param {string} outline An SVG path. @param {number} [width]
 */
export function drawPath(ctx, outline, width) {
  const path = new Path2D(outline);
  if (!width) return ctx.fill(path);
  ctx.lineWidth = width;
  ctx.stroke(path);
}

/**
 * Draws around another origin. A negative scale turns the drawing upside down.
 * @param {Context} ctx @param {number[]} place The origin's x and y, and the scale.
 * @param {() => void} draw
 */
export function transformed(ctx, [x, y, scale], draw) {
  ctx.save();
  ctx.transform(scale, 0, 0, scale, x, y);
  draw();
  ctx.restore();
}

/** @param {Context} ctx @param {number[]} box Its x, y, width and height, and its corners' radius. */
export function fillRounded(ctx, ...[x, y, w, h, radius]) {
  ctx.beginPath();
  // On a board with no room, sizes become negative, and a negative radius throws.
  ctx.roundRect(x, y, w, h, Math.max(0, radius));
  ctx.fill();
}

/** An ellipse's outline. @param {number[]} shape Its centre's x and y, and its two radii. */
export const ellipsePath = (...[x, y, across, down = across]) =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0`;
