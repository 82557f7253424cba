// A WebSocket that notices when it is dead, and opens itself again.

/** @import { Notice } from "../protocol.js" */
import { decode, encode } from "../vendor/msgpack.js";
import { expand } from "./terse.js";

/** The waits before each new attempt. The last repeats; the first hides a server's handover. */
const RETRY_MS = [100, 400, 1000, 2000, 3000];
/** A socket is asked for a sign of life after this much silence, and has as long to give one. */
const SILENCE_MS = 5000;
/** A device has slept if its steady clock has lost this much against its date. */
const SLEEP_MS = 1000;

const steadyClockLag = () => Date.now() - performance.now();

/**
 * @typedef {object} Handlers
 * @property {() => number | undefined} route Of the table that the page is at.
 * @property {() => void} opened
 * @property {(notice: Notice) => void} receive
 * @property {() => void} quiet Should send something that the server will answer.
 * @property {() => void} lost
 */

/** @param {number} [route] */
export function openWebSocket(route) {
  const query = route === undefined ? "" : `?route=${route}`;
  const webSocket = new WebSocket(`${location.origin.replace("http", "ws")}/ws${query}`);
  webSocket.binaryType = "arraybuffer";
  return webSocket;
}

/** @param {WebSocket | undefined} webSocket @param {object} message */
export function sendOn(webSocket, message) {
  if (webSocket?.readyState !== WebSocket.OPEN) return;
  webSocket.send(encode(message, { ignoreUndefined: true }));
}

/** @param {ArrayBuffer} data */
export function readNotice(data) {
  const message = /** @type {Notice | unknown[]} */ (decode(data));
  return Array.isArray(message) ? expand(message) : message;
}

export class Socket {
  /** The route that it was opened with. @type {number | undefined} */
  route;
  /** @type {WebSocket | undefined} */
  #webSocket;
  #handlers;
  #failures = 0;
  /** The one thing that is due next: another attempt, a probe, or giving up. */
  #timer = 0;
  /** The date of the last sign of life. */
  #heardAt = 0;
  #lagAtOpening_ms = 0;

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
    sendOn(this.#webSocket, message);
  }

  #open() {
    // Only the first attempt names the route, since its node may be the one at fault.
    const route = this.#failures > 1 ? undefined : this.#handlers.route();
    this.use(openWebSocket(route), route);
  }

  /** @param {WebSocket} webSocket @param {number} [route] */
  use(webSocket, route) {
    this.#close();
    this.#webSocket = webSocket;
    this.route = route;
    this.#heardAt = Date.now();
    this.#lagAtOpening_ms = steadyClockLag();
    webSocket.onopen = () => this.#handlers.opened();
    webSocket.onclose = () => this.reopen();
    webSocket.onmessage = ({ data }) => {
      const notice = readNotice(data);
      this.#heardAt = Date.now();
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

  /**
   * A page that was frozen for long does not wait to hear that its socket is dead. Nor does one
   * that has slept, since a table's clock follows the steady one, and only a new snapshot sets it.
   */
  #wake() {
    const frozen = Date.now() - this.#heardAt > 2 * SILENCE_MS;
    if (!this.#webSocket) this.#open();
    else if (frozen || steadyClockLag() - this.#lagAtOpening_ms > SLEEP_MS) this.reopen();
    else this.#probe();
  }

  /** Gives this socket up, and opens another after a wait. */
  reopen() {
    if (!this.#webSocket) return;
    this.#close();
    // The jitter keeps a server's players from all coming back in the same instant.
    const wait_ms = RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)];
    this.#after(wait_ms * (0.5 + Math.random()), () => this.#open());
    this.#handlers.lost();
  }

  #close() {
    if (!this.#webSocket) return;
    Object.assign(this.#webSocket, { onopen: null, onclose: null, onmessage: null }).close();
    this.#webSocket = undefined;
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
