// The canvas on which cards are painted. A change repaints only what it touches, and costs no style or layout.

/** @import { Context } from "../art/drawing.js" */
/** @import { Box } from "../geometry/spots.js" */
import { add } from "../dom.js";
import { boundingBox, inset, overlaps } from "../geometry/spots.js";

/** A browser may copy all of a canvas when any of it changes, so the board has many small ones. */
const TILE_PX = 256;

/** The stacking order, from the bottom up. */
export const LEVEL = { resting: 0, flying: 1, cursor: 2, held: 3 };

/**
 * Something to paint within a box. On one level, an owner's later drawables cover its earlier ones.
 * @typedef {{box: Box, level?: number, paint: (ctx: Context) => void}} Drawable
 */

/** @typedef {{box: Box, ctx: CanvasRenderingContext2D, stale: Box[]}} Tile */

/** The nearest length that is a whole number of the screen's pixels. @param {number} length */
export const snapToPixels = (length) => Math.round(length * devicePixelRatio) / devicePixelRatio;

export class Canvas {
  /** Each owner's drawables. @type {Map<object, Drawable[]>} */
  #shown = new Map();
  /** @type {Tile[]} */
  #tiles = [];

  /** @param {Element} parent @param {{width: number, height: number}} size */
  constructor(parent, { width, height }) {
    const element = add(parent, "tiles");
    element.setAttribute("aria-hidden", "true");
    const side = snapToPixels(TILE_PX);
    for (let y = 0; y < height; y += side)
      for (let x = 0; x < width; x += side) {
        const [w, h] = [width - x, height - y].map((rest) =>
          snapToPixels(Math.min(side, rest + 1)),
        );
        const canvas = add(element, "", "canvas");
        canvas.width = Math.round(w * devicePixelRatio);
        canvas.height = Math.round(h * devicePixelRatio);
        canvas.style.cssText = `left: ${x}px; top: ${y}px; width: ${w}px; height: ${h}px`;
        const ctx = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
        const box = { x, y, w, h };
        // A canvas's first painting is its slowest, so none is left for the middle of a race.
        const tile = { box, ctx, stale: [box] };
        this.#tiles.push(tile);
        // A phone takes canvases' memory back while the page is out of sight.
        canvas.addEventListener("contextrestored", () => this.#repaint(tile, tile.box));
      }
  }

  /**
   * Replaces an owner's drawables. Those that stay are not repainted.
   * @param {object} owner @param {Drawable[]} drawables
   */
  put(owner, drawables) {
    const before = this.#shown.get(owner) ?? [];
    this.#shown.set(owner, drawables);
    for (const drawable of before)
      if (!drawables.includes(drawable)) this.#invalidate(drawable.box);
    for (const drawable of drawables)
      if (!before.includes(drawable)) this.#invalidate(drawable.box);
  }

  paint() {
    for (const tile of this.#tiles) {
      for (const box of tile.stale) this.#repaint(tile, box);
      tile.stale.length = 0;
    }
  }

  /** Frees the tiles. Safari limits a page's canvas memory, and is slow to collect it. */
  destroy() {
    for (const { ctx } of this.#tiles) ctx.canvas.width = 0;
  }

  /** Boxes that lie apart stay apart, so that the cards between them are left alone. @param {Box} box */
  #invalidate(box) {
    for (const tile of this.#tiles) {
      if (!overlaps(box, tile.box)) continue;
      const at = tile.stale.findIndex((other) => overlaps(box, other));
      if (at < 0) tile.stale.push(box);
      else tile.stale[at] = boundingBox([tile.stale[at], box]);
    }
  }

  /** @param {Tile} tile @param {Box} stale */
  #repaint({ ctx, box }, stale) {
    const wide = inset(stale, -1);
    const [x, y] = [snapToPixels(wide.x), snapToPixels(wide.y)];
    const [w, h] = [snapToPixels(wide.x + wide.w) - x, snapToPixels(wide.y + wide.h) - y];
    const near = inset(wide, -1);
    const due = [];
    for (const drawables of this.#shown.values())
      for (const drawable of drawables)
        if (overlaps(drawable.box, near) && overlaps(drawable.box, box)) due.push(drawable);
    due.sort((a, b) => (a.level ?? LEVEL.resting) - (b.level ?? LEVEL.resting));
    ctx.save();
    ctx.scale(devicePixelRatio, devicePixelRatio);
    ctx.translate(-box.x, -box.y);
    ctx.beginPath();
    ctx.rect(x, y, w, h);
    ctx.clip();
    ctx.clearRect(x, y, w, h);
    for (const drawable of due) drawable.paint(ctx);
    ctx.restore();
  }
}
