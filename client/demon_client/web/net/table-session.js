// A session at one table, from joining to leaving: the view, the table's clock and the chat.

/** @import { CreateRequest, Happening, JoinRequest, Notice, PartyNotice, RaceAgainRequest, RaceChallengeRequest, Refused, Request, Said, SoloRequest, View } from "../protocol.js" */
import { Observable } from "../observable.js";
import { connection } from "./connection.js";
import { patched } from "./patch.js";

/** The parts of a view that change with each play in a race. Only view listeners get those. */
const CARDS = ["layouts", "foundations", "hand"];
/** More than anyone scrolls back through. */
const KEPT_LINES = 100;
const LEAVE_AGAIN_MS = 1000;

/** The page has left already, so while the store is down it asks until the server agrees. */
async function keepLeaving() {
  if (connection.session) return;
  const { refusal } = await connection.ask({ type: "leave" });
  if (refusal?.code === "unavailable") setTimeout(keepLeaving, LEAVE_AGAIN_MS);
}

/** @typedef {CreateRequest | JoinRequest | RaceAgainRequest | RaceChallengeRequest | SoloRequest} TableRequest A request that leads to a table. */

/**
 * @typedef {object} ViewListener Gets every view, as a `Board` does.
 * @property {(view: View, ack: number) => void} show
 * @property {(view: View, happened: Happening[], ack?: number) => void} update
 * @property {(seat: string, pile?: string) => void} [reached]
 */

/**
 * @typedef {object} SessionState What the screen around the cards shows.
 * @property {View} [view] Its cards may be out of date.
 * @property {Said[]} chat Oldest first.
 * @property {Said} [latestLine] The last line that arrived live, and not after a join.
 * @property {PartyNotice} [party]
 * @property {string} [ended] Why the session has ended.
 */

/** @extends {Observable<SessionState>} */
export class TableSession extends Observable {
  /** @type {View | undefined} */
  #view;
  #ack = 0;
  #away = false;
  #clockOffset_ms = 0;
  /** The table's time, while its clock stands still. @type {number | undefined} */
  #stoppedAt;
  #unsubscribe = () => {};
  /** @type {Request | undefined} */
  #rejoinRequest;
  /** @type {Set<ViewListener>} */
  #listeners = new Set();

  constructor() {
    super({ chat: [] });
  }

  /** The table's clock. It follows a steady one, since the device's date can be changed. */
  now = () => this.#stoppedAt ?? performance.now() + this.#clockOffset_ms;

  /** Stops the clock while the table is halted or out of reach, when time may not be counted. */
  #stopOrRunClock = () => {
    const { lost, waiting } = connection.value;
    this.#stoppedAt = lost || waiting || this.#view?.table.halted ? this.now() : undefined;
  };

  /**
   * @param {TableRequest} request
   * @returns {Promise<Refused | undefined>}
   */
  join(request) {
    connection.session = this;
    this.#away = false;
    this.#unsubscribe();
    this.#unsubscribe = connection.subscribe(this.#stopOrRunClock);
    return new Promise((resolve) => {
      connection.sendInOrder(request, ({ result, refusal }) => {
        // The player has gone to another table meanwhile.
        if (connection.session !== this) return;
        if (!refusal) {
          const { code } = /** @type {{code: string}} */ (result);
          this.#rejoinRequest = {
            type: "join",
            code,
            watch: request.type === "join" && request.watch,
          };
          this.change({ view: this.#view, ended: undefined });
        }
        resolve(refusal);
      });
    });
  }

  leave() {
    this.#unsubscribe();
    if (connection.session !== this) return;
    connection.session = undefined;
    connection.change({ waiting: false });
    void keepLeaving();
  }

  /** Leaves the table until the next `join`, but remains the page's session. */
  stepAway() {
    this.#away = true;
    connection.sendInOrder({ type: "leave" }, ({ refusal }) => {
      if (refusal?.code === "unavailable") {
        const stillAway = () => this.#away && connection.session === this;
        return void setTimeout(() => stillAway() && this.stepAway(), LEAVE_AGAIN_MS);
      }
      this.#rejoinRequest = undefined;
      connection.change({ waiting: false });
    });
  }

  rejoinRequest() {
    return this.#rejoinRequest;
  }

  /**
   * @param {ViewListener} listener
   * @returns {() => void} Removes the listener.
   */
  listen(listener) {
    this.#listeners.add(listener);
    if (this.#view) listener.show(this.#view, this.#ack);
    return () => void this.#listeners.delete(listener);
  }

  /** @param {Notice} notice */
  receive(notice) {
    if (notice.type === "snapshot") {
      this.#view = notice.view;
      this.#ack = notice.ack;
      this.#clockOffset_ms = notice.now - performance.now();
      this.#stoppedAt = notice.now;
      this.#stopOrRunClock();
      for (const listener of this.#listeners) listener.show(notice.view, notice.ack);
      if (this.#rejoinRequest) this.change({ view: notice.view });
    } else if (notice.type === "party") {
      this.change({ party: notice });
    } else if (!this.#view) {
      // Until the first snapshot, whatever comes is about the table before this one.
    } else if (notice.type === "update") {
      const view = patched(this.#view, notice.patch);
      this.#view = view;
      this.#ack = notice.ack ?? this.#ack;
      this.#stopOrRunClock();
      for (const listener of this.#listeners) {
        listener.update(view, notice.happened ?? [], notice.ack);
      }
      const beyondCards = Object.keys(notice.patch).some((part) => !CARDS.includes(part));
      if (beyondCards && this.#rejoinRequest) this.change({ view });
    } else if (notice.type === "reached") {
      for (const listener of this.#listeners) listener.reached?.(notice.seat, notice.pile);
    } else if (
      notice.type === "said" ||
      notice.type === "said_earlier" ||
      notice.type === "reacted"
    ) {
      this.#keepLine(notice);
    } else if (notice.type === "dismissed") {
      this.#rejoinRequest = undefined;
      this.change({ ended: notice.reason });
    }
  }

  /** @param {Said} line Recent lines come again after each join, and are kept once. */
  #keepLine(line) {
    const { chat, latestLine } = this.value;
    if (chat.some(({ id }) => id === line.id)) return;
    this.change({
      chat: [...chat, line].sort((a, b) => a.at - b.at).slice(-KEPT_LINES),
      latestLine: line.type === "said_earlier" ? latestLine : line,
    });
  }
}
