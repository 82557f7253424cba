// Cursors, which show the pile that each player is pointing at. The player's own is sent to the
// table, and rivals' are painted on the board.

/** @import { Spot } from "./geometry/spots.js" */
/** @import { Canvas, Drawable } from "./paint/canvas.js" */
/** @import { Sprites } from "./paint/sprites.js" */
import { prefersReducedMotion } from "./animation.js";
import { drawPath, setColour, themeValue, transformed } from "./art/drawing.js";
import { clamp } from "./geometry/spots.js";
import { LEVEL, snapToPixels } from "./paint/canvas.js";

/** The least time between two messages. Five a second are enough to follow a cursor. */
const SEND_INTERVAL_MS = 200;
/** A cursor that keeps still for this long fades, since a lifted finger sends no message. */
const LINGER_MS = 2000;
const GLIDE_MS = 180;
const FADE_MS = 250;
const OPACITY = 0.95;

/** The cursor's outline, in a box 24 wide and 28 high. */
const OUTLINE =
  "M7 3a2 2 0 0 1 4 0v7.5c1-1.5 3.5-1 3.7.7 1.2-1.2 3.5-.5 3.6 1.2 1.5-.9 3.7 0 3.7 2V19c0 5-3 8-8 8-4 0-6-2-8-5l-4-6c-1-2 1.5-3.5 3-2l2 2.5Z";

export class OwnCursor {
  /** @type {string | undefined} */
  #at;
  /** @type {string | undefined} */
  #sent;
  #timer = 0;
  #send;

  /** @param {(pile: string | undefined) => void} send */
  constructor(send) {
    this.#send = send;
  }

  /** @param {string} [pile] */
  moveTo(pile) {
    this.#at = pile;
    if (this.#timer || pile === this.#sent) return;
    this.#sent = pile;
    this.#send(pile);
    this.#timer = setTimeout(() => {
      this.#timer = 0;
      this.moveTo(this.#at);
    }, SEND_INTERVAL_MS);
  }

  stop() {
    clearTimeout(this.#timer);
  }
}

export class RivalCursor {
  /** Whether it must be painted again. */
  stale = false;
  #team;
  #scale;
  #from = { x: 0, y: 0 };
  #to = this.#from;
  #at = this.#from;
  #movedAt = 0;
  #goneAt = 0;

  /** @param {string} team @param {number} boardWidth */
  constructor(team, boardWidth) {
    this.#team = team;
    this.#scale = clamp(18, boardWidth * 0.024, 28) / 24;
  }

  /** @param {Spot} [spot] Without one, the cursor fades. */
  moveTo(spot) {
    const now = performance.now();
    this.stale = true;
    if (!spot) {
      this.#goneAt = Math.min(this.#goneAt, now + FADE_MS);
      return;
    }
    this.#to = { x: spot.x + spot.card * 0.55, y: spot.y + spot.card * 0.95 };
    this.#from = now < this.#goneAt && !prefersReducedMotion() ? this.#at : this.#to;
    this.#movedAt = now;
    this.#goneAt = now + LINGER_MS + FADE_MS;
  }

  /**
   * Paints the cursor, which stays stale until it has faded.
   * @param {Canvas} canvas @param {number} now @param {Sprites} sprites
   */
  paint(canvas, now, sprites) {
    this.stale = now < this.#goneAt;
    if (!this.stale) return canvas.put(this, []);
    const left = clamp(0, 1 - (now - this.#movedAt) / GLIDE_MS, 1) ** 2;
    const opacity = Math.min(OPACITY, (this.#goneAt - now) / FADE_MS);
    const [from, to] = [this.#from, this.#to];
    if (this.#at === to && opacity === OPACITY) return;
    this.#at = left ? { x: to.x + (from.x - to.x) * left, y: to.y + (from.y - to.y) * left } : to;
    const [x, y] = [snapToPixels(this.#at.x), snapToPixels(this.#at.y)];
    const hand = () => sprites.bitmap(`cursor ${this.#team}`, 24 * this.#scale, this.#draw);
    const [w, h] = [hand().width / devicePixelRatio, hand().height / devicePixelRatio];
    /** @type {Drawable["paint"]} */
    const paint = (ctx) => {
      ctx.globalAlpha = opacity;
      ctx.drawImage(hand(), x, y, w, h); // A change of theme frees the bitmap, so it is not kept.
      ctx.globalAlpha = 1;
    };
    canvas.put(this, [{ box: { x, y, w, h }, level: LEVEL.cursor, paint }]);
  }

  /** @type {Drawable["paint"]} */
  #draw = (ctx) =>
    transformed(ctx, [0, 0, this.#scale], () => {
      setColour(ctx, themeValue(`team-${this.#team}`));
      drawPath(ctx, OUTLINE);
      setColour(ctx, themeValue("on-team"));
      drawPath(ctx, OUTLINE, 1.3);
    });
}
