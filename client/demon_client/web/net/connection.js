// The page's one connection to the server. It outlives sockets: each request is answered once,
// however often the socket has to be opened again.

import "../messages/page.ftl.js";
import { Observable } from "../observable.js";
/** @import { Board } from "../board/board.js" */
/** @import { ClubLost, ClubNotice, Notice, Refused, Request, Results, Welcome } from "../protocol.js" */
import { language } from "../words/language.js";
import { t } from "../words.js";
import { invitation } from "./invitation.js";
import { VERSION } from "./limits.js";
import { Socket } from "./socket.js";
import { onTokenChange, ownToken, saveToken } from "./token.js";

/** How long a play may go unanswered before the player is told, since the board shows it at once. */
const STALL_MS = 2000;
/** Refusals of a rejoin that are worth a retry. In an upgrade, the next node may be new enough. */
const TEMPORARY_REFUSALS = ["unavailable", "too_fast", "version"];

/** Whether the same request may succeed in a moment. @param {{code?: string}} [refusal] */
export const isTemporary = (refusal) =>
  refusal?.code === "unavailable" || refusal?.code === "too_fast";

/**
 * @template [T=unknown]
 * @typedef {{result: T, refusal?: undefined} | {result?: undefined, refusal: Refused}} Answer
 */

/**
 * @template {Request} R
 * @typedef {R["type"] extends keyof Results ? Results[R["type"]] : unknown} ResultOf
 */

/**
 * @typedef {object} SessionLink The session of the table that the page is at.
 * @property {(notice: Notice) => void} receive
 * @property {() => Request | undefined} rejoinRequest The request that returns there after a reconnect.
 * @property {number} [route] Leads a socket to the node that serves the table.
 */

/**
 * @typedef {object} Status
 * @property {boolean} lost
 * @property {boolean} [stalled] A play has been sent, and nothing at all has been heard since.
 * @property {boolean} waiting The table has lost its store.
 * @property {string} [helloRefusal] Why the server refused our hello, or our return to the table.
 * @property {string} [uninvited] The same, if the server is closed to strangers.
 * @property {boolean} [storageBlocked] The browser will not keep the player's token.
 * @property {Omit<Welcome, "token">} [welcome]
 * @property {{erased: boolean}} [newPlayer] Replaced each time that the page becomes another player.
 */

/** @extends {Observable<Status>} */
class Connection extends Observable {
  /** @type {SessionLink | undefined} */
  session;
  /** For the screen that follows a club. @type {((notice: ClubNotice | ClubLost) => void) | undefined} */
  onClubNotice;
  /** The board in play, whose plays no request may overtake. @type {Board | undefined} */
  board;
  /** The token of the player whom the page shows. Another tab may have stored a different one. */
  token = "";
  /** The token that the last hello offered. @type {string | undefined} */
  #offered;
  #instance = [...crypto.getRandomValues(new Uint32Array(4))].map((n) => n.toString(36)).join("");
  #lastNumber = 0;
  /** @type {Map<number, {request: Request, settle: (answer: Answer) => void}>} */
  #awaited = new Map();
  /** @type {"hello" | "rejoining" | "ready" | "moving"} */
  #stage = "hello";
  #rejoinNumber = 0;
  #stallTimer = 0;
  #socket = new Socket({
    route: () => this.session?.route,
    opened: () => {
      this.#offered = ownToken();
      this.#socket.send(this.#hello(this.#offered));
    },
    receive: (notice) => this.#receive(notice),
    quiet: () => this.#stage === "hello" || this.#sendOnce({ type: "ping" }),
    lost: () => {
      if (this.#stage === "ready") this.#dropUnrepeatable();
      this.#stage = "hello";
      this.change({ lost: true, waiting: false });
    },
  });

  constructor() {
    super({ lost: false, waiting: false });
    onTokenChange(
      () => this.#stage === "hello" || ownToken() === this.token || this.#socket.reopen(),
    );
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
   * Sends a request after the plays that the player has made before it.
   * @param {Request} request
   * @param {(answer: Answer) => void} settle
   */
  sendInOrder(request, settle) {
    if (!this.board) return void this.send(request, settle);
    const { token } = this;
    this.board.afterPlays(
      (answered) => {
        if (token !== this.token) return;
        this.send(request, (answer) => {
          settle(answer);
          answered();
        });
      },
      "round" in request,
    );
  }

  /**
   * @template {Request} R
   * @param {R} request
   * @returns {Promise<Answer<ResultOf<R>>>}
   */
  ask(request) {
    return new Promise((resolve) => this.sendInOrder(request, /** @type {() => void} */ (resolve)));
  }

  /** @param {number} n A request whose answer is no longer wanted. */
  forget(n) {
    this.#awaited.delete(n);
  }

  /**
   * Sends a request that has no answer, or drops it if there is no socket.
   * @param {Request} request
   */
  sendIfConnected(request) {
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

  /** @param {string} [token] */
  #hello(token) {
    return {
      type: "hello",
      version: VERSION,
      instance: this.#instance,
      token,
      terse: true,
      invitation: invitation(),
      language: language === "en" ? undefined : language,
    };
  }

  /** @param {number} route */
  async #follow(route) {
    const { session, token } = this;
    if (!session) return;
    session.route = route;
    // Without that file the page stays on this node, which serves it as well.
    const moving = await import("./move.js").catch(() => {});
    moving?.move(route, {
      hello: this.#hello(token),
      isWanted: (welcomed = token) =>
        welcomed === this.token && this.session?.route === route && this.#socket.route !== route,
      pause: () => {
        const join = session.rejoinRequest();
        if (!join || session !== this.session) return;
        if (this.#stage !== "ready" || this.#awaited.size) return;
        this.#stage = "moving";
        return { ...join, n: ++this.#lastNumber };
      },
      resume: (webSocket, notices = []) => {
        if (this.#stage !== "moving") return false;
        const taken = !!webSocket && session === this.session;
        if (taken) {
          this.#socket.use(webSocket, route);
          for (const notice of notices) this.#receive(notice);
          // As after a reconnect, whatever the old socket followed must be asked for again.
          this.change({ welcome: this.value.welcome && { ...this.value.welcome } });
        }
        this.#rejoined(undefined);
        return taken;
      },
    });
  }

  /** @param {Request} request */
  #sendOnce(request) {
    this.#socket.send({ ...request, n: ++this.#lastNumber });
    return this.#lastNumber;
  }

  /** Fails unanswered reactions and imports, which would happen twice if they were sent again. */
  #dropUnrepeatable() {
    for (const [n, { request }] of this.#awaited) {
      if (request.type !== "react" && !(request.type === "solo" && request.record)) continue;
      const reason = request.type === "react" ? t("page-reaction-unsure") : t("page-record-unsure");
      this.#answered(n, { refusal: { type: "refused", n, code: "unavailable", reason } });
    }
  }

  /** @param {Notice} notice */
  #receive(notice) {
    clearTimeout(this.#stallTimer);
    this.#stallTimer = 0;
    if (this.value.stalled) this.change({ stalled: false });
    switch (notice.type) {
      case "welcome":
        return this.#welcomed(notice);
      case "renamed": {
        const { welcome } = this.value;
        return (
          welcome &&
          this.change({ welcome: { ...welcome, name: notice.name, named: notice.named } })
        );
      }
      case "route":
        return void this.#follow(notice.route);
      case "club":
      case "club_lost":
        return this.onClubNotice?.(notice);
      case "announcement": {
        const { welcome } = this.value;
        return welcome && this.change({ welcome: { ...welcome, announcement: notice.text } });
      }
      case "switched": {
        const { welcome } = this.value;
        const { switched_off } = notice;
        return welcome && this.change({ welcome: { ...welcome, switched_off } });
      }
      case "waiting":
        return this.change({ waiting: notice.waiting });
      case "ok":
        return this.#answered(notice.n, { result: notice.result });
      case "refused":
        if (this.#stage === "hello") return this.#helloRefusal(notice);
        return this.#answered(notice.n, { refusal: notice });
      default:
        this.session?.receive(notice);
        if (notice.type === "update" && notice.ack) this.#answered(notice.ack, { result: null });
    }
  }

  /** @param {Welcome} message */
  #welcomed({ token, ...welcome }) {
    // Another tab has stored a token since the hello, and this one must not overwrite it.
    if (ownToken() !== this.#offered && ownToken() !== token) return this.#socket.reopen();
    const changed = this.token && token !== this.token;
    this.token = token;
    this.#stage = "rejoining";
    if (this.value.uninvited) this.change({ uninvited: undefined });
    this.change({ welcome, storageBlocked: !saveToken(token) });
    if (changed) this.#changePlayer(token !== this.#offered);
    this.#rejoinNumber = this.#sendOnce(this.session?.rejoinRequest() ?? { type: "ping" });
  }

  /**
   * Drops the last player's unanswered requests, so that none is carried out for the new one.
   * @param {boolean} erased
   */
  #changePlayer(erased) {
    for (const [n, { request }] of this.#awaited) {
      // An erasure names its own player, so it is safe to send again, and may be unfinished.
      if (request.type !== "erase_identity") this.forget(n);
    }
    this.change({ newPlayer: { erased } });
  }

  /** @param {Refused | undefined} refusal */
  #rejoined(refusal) {
    if (refusal && TEMPORARY_REFUSALS.includes(refusal.code)) {
      this.change({ helloRefusal: refusal.code === "unavailable" ? refusal.reason : undefined });
      return this.#socket.reopen();
    }
    if (refusal) this.session?.receive({ type: "dismissed", reason: refusal.reason });
    this.#stage = "ready";
    for (const [n, { request }] of this.#awaited) this.#socket.send({ ...request, n });
    this.change({ lost: false, helloRefusal: undefined });
  }

  /**
   * @param {number} n
   * @param {Answer} answer
   */
  #answered(n, answer) {
    if (n === this.#rejoinNumber) return this.#rejoined(answer.refusal);
    const awaited = this.#awaited.get(n);
    this.forget(n);
    awaited?.settle(answer);
  }

  /** @param {Refused} refusal */
  #helloRefusal({ code, reason }) {
    // Reload only after an earlier welcome. A page that was just fetched would reload for ever.
    if (code === "version" && this.value.welcome) return location.reload();
    this.change({ helloRefusal: reason, uninvited: code === "uninvited" ? reason : undefined });
  }
}

export const connection = new Connection();
