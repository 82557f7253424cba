// A WebSocket that notices when it is dead, and opens itself again.

/** @import { Notice } from "../protocol.js" */
import { decode, encode } from "../vendor/msgpack.js";
import { expand } from "./terse.js";

/** The waits before each new attempt. The last repeats; the first hides a server's handover. */
const RETRY_MS = [100, 400, 1000, 2000, 3000];
/** A socket is asked for a sign of life after this much silence, and has as long to give one. */
const SILENCE_MS = 5000;

/**
 * @typedef {object} Handlers
 * @property {() => void} opened
 * @property {(notice: Notice) => void} receive
 * @property {() => void} quiet Should send something that the server will answer.
 * @property {() => void} lost
 */

export class Socket {
  /** @type {WebSocket | undefined} */
  #webSocket;
  #handlers;
  #failures = 0;
  /** The one thing that is due next: another attempt, a probe, or giving up. */
  #timer = 0;

  /** @param {Handlers} handlers */
  constructor(handlers) {
    this.#handlers = handlers;
    this.#open();
    // After a phone has slept, its socket can look open although the server has long let it go.
    addEventListener("online", () => this.#wake());
    addEventListener("offline", () => this.reopen());
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake());
  }

  /** @param {object} message */
  send(message) {
    if (this.#webSocket?.readyState !== WebSocket.OPEN) return;
    this.#webSocket.send(encode(message, { ignoreUndefined: true }));
  }

  #open() {
    const webSocket = new WebSocket(`${location.origin.replace("http", "ws")}/ws`);
    this.#webSocket = webSocket;
    webSocket.binaryType = "arraybuffer";
    webSocket.onopen = () => this.#handlers.opened();
    webSocket.onclose = () => this.reopen();
    webSocket.onmessage = ({ data }) => {
      const message = /** @type {Notice | unknown[]} */ (decode(data));
      const notice = Array.isArray(message) ? expand(message) : message;
      if (notice.type === "ok") this.#failures = 0;
      this.#after(SILENCE_MS, () => this.#probe());
      this.#handlers.receive(notice);
    };
    this.#after(2 * SILENCE_MS, () => this.reopen());
  }

  #probe() {
    this.#after(SILENCE_MS, () => this.reopen());
    this.#handlers.quiet();
  }

  #wake() {
    if (this.#webSocket) this.#probe();
    else this.#open();
  }

  /** Gives this socket up, and opens another after a wait. */
  reopen() {
    if (!this.#webSocket) return;
    Object.assign(this.#webSocket, { onopen: null, onclose: null, onmessage: null }).close();
    this.#webSocket = undefined;
    // The jitter keeps a server's players from all coming back in the same instant.
    const wait_ms = RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)];
    this.#after(wait_ms * (0.5 + Math.random()), () => this.#open());
    this.#handlers.lost();
  }

  /**
   * @param {number} wait_ms
   * @param {() => void} action
   */
  #after(wait_ms, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, wait_ms);
  }
}
