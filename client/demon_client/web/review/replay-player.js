// The playback of a replay: its position, speed and frames.

/** @import { ViewListener } from "../net/table-session.js" */
/** @import { Replay } from "../protocol.js" */
import { patched } from "../net/patch.js";
import { Observable } from "../observable.js";

const TICK_MS = 50;

/** @typedef {{shown_ms: number, playing: boolean, speed: number}} Playback */

/**
 * Plays a finished round to a board, from any moment and at any speed.
 * @extends {Observable<Playback>}
 */
export class ReplayPlayer extends Observable {
  #frames;
  /** The view after each number of frames. They share what did not change, so this is small. */
  #views;
  #start;
  #framesShown = 0;
  /** @type {ViewListener | undefined} */
  #board;

  /**
   * @param {Replay} replay
   * @param {number} [from_ms] A moment at which to start, paused.
   */
  constructor({ view, frames }, from_ms) {
    super({ shown_ms: from_ms ?? 0, playing: from_ms === undefined, speed: 1 });
    this.#frames = frames;
    this.#views = [view];
    for (const [i, { patch }] of frames.entries()) this.#views.push(patched(this.#views[i], patch));
    this.ended = this.#views[frames.length];
    this.#start = view.round?.starts_at ?? 0;
    this.length_ms = Math.max(0, (frames.at(-1)?.at ?? 0) - this.#start);
  }

  now = () => this.#start + this.value.shown_ms;

  /**
   * @param {ViewListener} board
   * @returns {() => void} Stops the playback.
   */
  run(board) {
    this.#board = board;
    this.seek(this.value.shown_ms);
    const timer = setInterval(() => this.value.playing && this.#advance(), TICK_MS);
    return () => clearInterval(timer);
  }

  toggle() {
    if (this.value.shown_ms === this.length_ms) this.seek(0);
    this.change({ playing: !this.value.playing });
  }

  /** @param {number} shown_ms */
  seek(shown_ms) {
    this.#setPosition(shown_ms);
    this.#framesShown = this.#frames.filter(({ at }) => at <= this.now()).length;
    this.#board?.show(this.#views[this.#framesShown], 0);
  }

  #advance() {
    this.#setPosition(this.value.shown_ms + TICK_MS * this.value.speed);
    while (this.#frames[this.#framesShown]?.at <= this.now()) {
      const { happened } = this.#frames[this.#framesShown++];
      this.#board?.update(this.#views[this.#framesShown], happened);
    }
  }

  /** @param {number} wanted_ms */
  #setPosition(wanted_ms) {
    const shown_ms = Math.min(wanted_ms, this.length_ms);
    this.change({ shown_ms, playing: this.value.playing && shown_ms < this.length_ms });
  }
}
