// A cache of card bitmaps. Each blank card and each face is drawn once, and then only copied.

/** @import { Card } from "../../protocol.js" */
/** @import { Place, Pose } from "../animation.js" */
/** @import { CardStyle } from "../art/card.js" */
/** @import { Context } from "../art/drawing.js" */
/** @import { Drawable } from "./canvas.js" */
import { paintCard } from "../art/card.js";
import { fillRounded, setColour, themeValue } from "../art/drawing.js";
import { FACE_DOWN } from "../cards.js";
import { ASPECT, inset } from "../geometry/spots.js";
import { snapToPixels } from "./canvas.js";

/** The radius of a card's corners, in card widths. */
const CORNER = 0.085;
const EDGE_INK = "rgb(40 30 10 / 45%)";
const DIM_PAPER = "#dfdfcd";

/** @typedef {{colour: string, down?: number, blur?: number, spread?: number}} Shadow */

/** What lies around a card, from the bottom up. */
const SHADOWS = /** @satisfies {Record<string, (width: number, team?: string) => Shadow[]>} */ ({
  plain: () => [
    { colour: "rgb(0 0 0 / 30%)", down: 1, blur: 2 },
    { colour: "rgb(0 0 0 / 16%)", down: -1, blur: 2 },
    { colour: EDGE_INK, spread: 0.5 },
  ],
  dim: () => [{ colour: "rgb(0 0 0 / 50%)", spread: 0.5 }],
  ringed: (width, team) => [
    { colour: themeValue(`team-${team}`), spread: Math.max(1.5, width / 20) },
  ],
  raised: () => [
    { colour: "rgb(0 0 0 / 45%)", down: 3, blur: 10 },
    { colour: themeValue("brass"), spread: 2 },
  ],
  marked: (width) => [
    { colour: themeValue("marked"), blur: 12 },
    { colour: themeValue("marked"), spread: Math.max(3, width / 16) },
    { colour: EDGE_INK, spread: 1 },
  ],
  held: () => [
    { colour: "rgb(0 0 0 / 45%)", down: 8, blur: 20 },
    { colour: EDGE_INK, spread: 0.5 },
  ],
  deep: (width) =>
    ["rgb(0 0 0 / 35%)", "#9c9178", themeValue("card"), themeValue("card-edge")].map(
      (colour, i) => ({
        colour,
        down: Math.max(1, width * 0.018) * (4 - i),
        blur: i ? 0 : 5,
      }),
    ),
});

/** @typedef {keyof typeof SHADOWS} Border */
/** @typedef {{bitmap: ImageBitmap, margin: number}} Sprite The margin lies all round the card. */

export class Sprites {
  /** @type {Map<string, Sprite>} */
  #made = new Map();
  #canvas = new OffscreenCanvas(1, 1);
  /** `willReadFrequently` keeps it in main memory. A browser may discard graphics memory. */
  #ctx = /** @type {Context} */ (this.#canvas.getContext("2d", { willReadFrequently: true }));

  /**
   * @param {Card | undefined} card Without one, it is bare paper.
   * @param {Place} place
   * @param {CardStyle & {border: Border}} style
   * @param {Pose} [pose]
   * @returns {Drawable}
   */
  drawable(card, place, style, pose) {
    const width = Math.max(1, Math.round(place.card));
    const height = snapToPixels(width * ASPECT);
    const sprites = [this.#paper(width, style), ...(card ? [this.#face(card, width, style)] : [])];
    const { right = 0, down = 0, scale = 1, narrow = 1, turn = 0, shade = 0, swift } = pose ?? {};
    const [x, y] = [snapToPixels(place.x + right), snapToPixels(place.y + down)];
    /** @param {Context} ctx @param {number} left @param {number} top */
    const copy = (ctx, left, top) => {
      for (const { bitmap, margin } of sprites) {
        const [w, h] = [bitmap.width / devicePixelRatio, bitmap.height / devicePixelRatio];
        ctx.drawImage(bitmap, left - margin, top - margin, w, h);
      }
    };
    const box = inset({ x, y, w: width, h: height }, -sprites[0].margin - 1);
    if (scale === 1 && narrow === 1 && !turn && !shade)
      return { box, paint: (ctx) => copy(ctx, x, y) };

    const [centreX, centreY] = [x + width / 2, y + height / 2];
    const lean = Math.abs(Math.sin(turn));
    const [w, h] = [(box.w + box.h * lean) * scale, (box.h + box.w * lean) * scale];
    return {
      box: { x: centreX - w / 2, y: centreY - h / 2, w, h },
      paint(ctx) {
        ctx.save();
        ctx.imageSmoothingEnabled = !swift;
        ctx.translate(centreX, centreY);
        ctx.rotate(turn);
        ctx.scale(scale * narrow, scale);
        copy(ctx, -width / 2, -height / 2);
        if (shade) {
          setColour(ctx, `rgb(0 0 0 / ${shade})`);
          fillRounded(ctx, -width / 2, -height / 2, width, height, width * CORNER);
        }
        ctx.restore();
      },
    };
  }

  /** @param {Card} card @param {number} width @param {CardStyle} style */
  #face(card, width, style) {
    const key = `${card} ${width} ${card === FACE_DOWN ? style.team : style.faceStyle}`;
    return (
      this.#made.get(key) ?? this.#make(key, width, 0, (ctx) => paintCard(ctx, card, width, style))
    );
  }

  /**
   * The bitmap of anything else that is no larger than a card of this width.
   * @param {string} key @param {number} width @param {(ctx: Context) => void} draw
   */
  bitmap(key, width, draw) {
    return (this.#made.get(key) ?? this.#make(key, width, 0, draw)).bitmap;
  }

  /** Frees the bitmaps. Drawables that were made earlier must not be painted again. */
  clear() {
    for (const { bitmap } of this.#made.values()) bitmap.close();
    this.#made.clear();
  }

  /** @param {number} width @param {{border: Border, team?: string}} style */
  #paper(width, { border, team }) {
    const key = `${border} ${width} ${border === "ringed" && team}`;
    const made = this.#made.get(key);
    if (made) return made;
    /** @type {Shadow[]} */
    const shadows = SHADOWS[border](width, team);
    const reach = shadows.map(
      ({ down = 0, blur = 0, spread = 0 }) => Math.abs(down) + blur + spread,
    );
    const paper = { colour: border === "dim" ? DIM_PAPER : themeValue("card") };
    return this.#make(key, width, snapToPixels(Math.max(...reach) + 1), (ctx) => {
      for (const layer of [...shadows, paper]) lay(ctx, width, layer);
    });
  }

  /** @param {string} key @param {number} width @param {number} margin @param {(ctx: Context) => void} draw */
  #make(key, width, margin, draw) {
    this.#canvas.width = Math.ceil((width + 2 * margin) * devicePixelRatio);
    this.#canvas.height = Math.ceil((width * ASPECT + 2 * margin) * devicePixelRatio);
    this.#ctx.scale(devicePixelRatio, devicePixelRatio);
    this.#ctx.translate(margin, margin);
    draw(this.#ctx);
    const sprite = { bitmap: this.#canvas.transferToImageBitmap(), margin };
    this.#made.set(key, sprite);
    return sprite;
  }
}

/**
 * Paints one layer in a card's shape. The black shape that casts a blur is covered by the paper.
 * @param {Context} ctx @param {number} width @param {Shadow} shadow
 */
function lay(ctx, width, { colour, down = 0, blur = 0, spread = 0 }) {
  const card = { x: 0, y: blur ? 0 : down, w: width, h: snapToPixels(width * ASPECT) };
  const { x, y, w, h } = inset(card, blur ? 0.5 : -spread);
  ctx.shadowColor = blur ? colour : "transparent";
  ctx.shadowBlur = blur * devicePixelRatio;
  ctx.shadowOffsetY = down * devicePixelRatio;
  setColour(ctx, blur ? "black" : colour);
  fillRounded(ctx, x, y, w, h, width * CORNER + spread);
}
