// The page's one conversation with the server. It outlives sockets: each request is answered once,
// however often the socket has to be opened again.

/** @import { Notice, Refused, Request, Results, Welcome } from "../protocol.js" */
import { Watched } from "../watched.js";
import { VERSION } from "./limits.js";
import { Socket } from "./socket.js";
import { keepToken, ownToken, watchToken } from "./token.js";

/** Plays show at once, so a player must be told soon if they are going nowhere. */
const STALL_MS = 2000;
/** These do not mean that a seat is gone. During an upgrade, the next node may be new enough. */
const PASSING_REFUSALS = ["unavailable", "too_fast", "version"];

/**
 * @template [T=unknown]
 * @typedef {{result: T, refusal?: undefined} | {result?: undefined, refusal: Refused}} Answer
 */

/**
 * @template {Request} R
 * @typedef {R["type"] extends keyof Results ? Results[R["type"]] : unknown} ResultOf
 */

/**
 * @typedef {object} Guest The table that the page is at.
 * @property {(notice: Notice) => void} heard
 * @property {() => Request | undefined} wayBack The request that returns there after a reconnect.
 */

/**
 * @typedef {object} Status
 * @property {boolean} lost
 * @property {boolean} [stalled] A play has been sent, and nothing at all has been heard since.
 * @property {boolean} waiting The table has lost its store.
 * @property {string} [turnedAway] Why the server refused our hello.
 * @property {boolean} [forgetful] The browser will not keep the player's token.
 * @property {Omit<Welcome, "token">} [welcome]
 * @property {{erased: boolean}} [newPlayer] Replaced each time that the page becomes another player.
 */

/** @extends {Watched<Status>} */
class Connection extends Watched {
  /** @type {Guest | undefined} */
  guest;
  /** That of the player whom the page shows. The browser may have stored another's since. */
  token = "";
  /** The one in the last hello. @type {string | undefined} */
  #offered;
  #instance = [...crypto.getRandomValues(new Uint32Array(4))].map((n) => n.toString(36)).join("");
  #lastNumber = 0;
  /** @type {Map<number, {request: Request, settle: (answer: Answer) => void}>} */
  #awaited = new Map();
  /** @type {"greeting" | "returning" | "ready"} */
  #stage = "greeting";
  #returnNumber = 0;
  #stallTimer = 0;
  #socket = new Socket({
    opened: () => {
      const token = (this.#offered = ownToken());
      this.#socket.send({ type: "hello", version: VERSION, instance: this.#instance, token, terse: true });
    },
    heard: (notice) => this.#heard(notice),
    quiet: () => this.#stage === "greeting" || this.#sendOnce({ type: "ping" }),
    lost: () => {
      if (this.#stage === "ready") this.#dropUnrepeatable();
      this.#stage = "greeting";
      this.change({ lost: true, waiting: false });
    },
  });

  constructor() {
    super({ lost: false, waiting: false });
    watchToken(() => this.#stage === "greeting" || ownToken() === this.token || this.#socket.reopen());
  }

  /**
   * Sends a request now, or as soon as there is a socket.
   * @param {Request} request
   * @param {(answer: Answer) => void} settle
   * @returns {number} The request's number.
   */
  send(request, settle) {
    const n = ++this.#lastNumber;
    this.#awaited.set(n, { request, settle });
    if (this.#stage === "ready") this.#socket.send({ ...request, n });
    if (request.type === "move" || request.type === "turn") {
      this.#stallTimer ||= setTimeout(() => this.change({ stalled: true }), STALL_MS);
    }
    return n;
  }

  /**
   * @template {Request} R
   * @param {R} request
   * @returns {Promise<Answer<ResultOf<R>>>}
   */
  ask(request) {
    return new Promise((resolve) => this.send(request, /** @type {() => void} */ (resolve)));
  }

  /** @param {number} n A request whose answer is no longer wanted. */
  forget(n) {
    this.#awaited.delete(n);
  }

  /**
   * Sends what has no answer, and is of no use late.
   * @param {Request} request
   */
  mention(request) {
    if (this.#stage === "ready") this.#socket.send(request);
  }

  /** @param {string} name */
  rename(name) {
    return this.ask({ type: "rename", name });
  }

  /** Opens a game that is on this machine alone to the local network. */
  async share() {
    const answer = await this.ask({ type: "share" });
    const { welcome } = this.value;
    if (welcome && answer.result) {
      this.change({ welcome: { ...welcome, public_url: answer.result.url } });
    }
    return answer;
  }

  /** @param {Request} request */
  #sendOnce(request) {
    this.#socket.send({ ...request, n: ++this.#lastNumber });
    return this.#lastNumber;
  }

  /** The server cannot tell a repeat of a reaction or an import, so they would happen twice. */
  #dropUnrepeatable() {
    for (const [n, { request }] of this.#awaited) {
      if (request.type !== "react" && !(request.type === "solo" && request.record)) continue;
      const what = request.type === "react" ? "your reaction" : "the record";
      const reason = `The connection broke, so ${what} may not have arrived.`;
      this.#answered(n, { refusal: { type: "refused", n, code: "unavailable", reason } });
    }
  }

  /** @param {Notice} notice */
  #heard(notice) {
    clearTimeout(this.#stallTimer);
    this.#stallTimer = 0;
    if (this.value.stalled) this.change({ stalled: false });
    switch (notice.type) {
      case "welcome":
        return this.#welcomed(notice);
      case "renamed": {
        const { welcome } = this.value;
        return welcome && this.change({ welcome: { ...welcome, name: notice.name, named: notice.named } });
      }
      case "waiting":
        return this.change({ waiting: notice.waiting });
      case "ok":
        return this.#answered(notice.n, { result: notice.result });
      case "refused":
        if (this.#stage === "greeting") return this.#turnedAway(notice);
        return this.#answered(notice.n, { refusal: notice });
      default:
        this.guest?.heard(notice);
        if (notice.type === "update" && notice.ack) this.#answered(notice.ack, { result: null });
    }
  }

  /** @param {Welcome} message */
  #welcomed({ token, ...welcome }) {
    // Another tab has stored a token since the hello, and this one must not overwrite it.
    if (ownToken() !== this.#offered && ownToken() !== token) return this.#socket.reopen();
    const changed = this.token && token !== this.token;
    this.token = token;
    this.#stage = "returning";
    this.change({ welcome, turnedAway: undefined, forgetful: !keepToken(token) });
    if (changed) this.#changePlayer(token !== this.#offered);
    this.#returnNumber = this.#sendOnce(this.guest?.wayBack() ?? { type: "ping" });
  }

  /**
   * Nothing that was asked for the last player may be done to this one.
   * @param {boolean} erased
   */
  #changePlayer(erased) {
    for (const [n, { request }] of this.#awaited) {
      // It names its player, and may have an erasure to finish.
      if (request.type !== "erase_identity") this.forget(n);
    }
    this.change({ newPlayer: { erased } });
  }

  /** @param {Refused | undefined} refusal */
  #returned(refusal) {
    if (refusal && PASSING_REFUSALS.includes(refusal.code)) return this.#socket.reopen();
    if (refusal) this.guest?.heard({ type: "dismissed", reason: refusal.reason });
    this.#stage = "ready";
    for (const [n, { request }] of this.#awaited) this.#socket.send({ ...request, n });
    this.change({ lost: false });
  }

  /**
   * @param {number} n
   * @param {Answer} answer
   */
  #answered(n, answer) {
    if (n === this.#returnNumber) return this.#returned(answer.refusal);
    const awaited = this.#awaited.get(n);
    this.forget(n);
    awaited?.settle(answer);
  }

  /** @param {Refused} refusal */
  #turnedAway({ code, reason }) {
    // A page that has only just been fetched is as new as a reload would make it.
    if (code === "version" && this.value.welcome) return location.reload();
    this.change({ turnedAway: reason });
  }
}

export const connection = new Connection();
