// One stay at a table, from arriving to leaving.

/** @import { CreateRequest, Happening, JoinRequest, Notice, PartyNotice, Refused, Request, Said, SoloRequest, View } from "../protocol.js" */
import { Watched } from "../watched.js";
import { connection } from "./connection.js";
import { patched } from "./patch.js";

/** The parts of a view that change with each play in a race. Only followers hear of those. */
const CARDS = ["layouts", "foundations", "hand"];
/** More than anyone scrolls back through. */
const KEPT_LINES = 100;

/** @typedef {CreateRequest | JoinRequest | SoloRequest} Arrival A request that leads to a table. */

/**
 * @typedef {object} Follower Hears every play, as a `Board` does.
 * @property {(view: View, ack: number) => void} show
 * @property {(view: View, happened: Happening[], ack?: number) => void} update
 * @property {(seat: string, pile?: string) => void} [reached]
 */

/**
 * @typedef {object} Scene What the screen around the cards shows.
 * @property {View} [view] Its cards may be out of date.
 * @property {Said[]} talk Oldest first.
 * @property {Said} [justSaid] The last line that was heard as it was said.
 * @property {PartyNotice} [party]
 * @property {string} [ended] Why the player is not at the table.
 */

/** @extends {Watched<Scene>} */
export class Sitting extends Watched {
  /** @type {View | undefined} */
  #view;
  #ack = 0;
  #clockOffset_ms = 0;
  /** The table's time, while its clock stands still. @type {number | undefined} */
  #stoppedAt;
  #unwatch = () => {};
  /** @type {Request | undefined} */
  #wayBack;
  /** @type {Set<Follower>} */
  #followers = new Set();

  constructor() {
    super({ talk: [] });
  }

  /** The table's clock. It follows a steady one, since the device's date can be changed. */
  now = () => this.#stoppedAt ?? performance.now() + this.#clockOffset_ms;

  /** Without the server, the page cannot know that any time is being counted. */
  #stopOrRunClock = () => {
    const { lost, waiting } = connection.value;
    this.#stoppedAt = lost || waiting || this.#view?.table.halted ? this.now() : undefined;
  };

  /**
   * @param {Arrival} arrival
   * @returns {Promise<Refused | undefined>}
   */
  arrive(arrival) {
    connection.guest = this;
    this.#unwatch();
    this.#unwatch = connection.watch(this.#stopOrRunClock);
    return new Promise((resolve) => {
      connection.send(arrival, ({ result, refusal }) => {
        // Whoever has gone elsewhere meanwhile wants no answer.
        if (connection.guest !== this) return;
        if (!refusal) {
          const { code } = /** @type {{code: string}} */ (result);
          this.#wayBack = { type: "join", code, watch: arrival.type === "join" && arrival.watch };
          this.change({ view: this.#view, ended: undefined });
        }
        resolve(refusal);
      });
    });
  }

  leave() {
    this.#unwatch();
    if (connection.guest !== this) return;
    connection.guest = undefined;
    connection.change({ waiting: false });
    void connection.ask({ type: "leave" });
  }

  wayBack() {
    return this.#wayBack;
  }

  /**
   * @param {Follower} follower
   * @returns {() => void} Stops the following.
   */
  follow(follower) {
    this.#followers.add(follower);
    if (this.#view) follower.show(this.#view, this.#ack);
    return () => void this.#followers.delete(follower);
  }

  /** @param {Notice} notice */
  heard(notice) {
    if (notice.type === "snapshot") {
      this.#view = notice.view;
      this.#ack = notice.ack;
      this.#clockOffset_ms = notice.now - performance.now();
      this.#stoppedAt = notice.now;
      this.#stopOrRunClock();
      for (const follower of this.#followers) follower.show(notice.view, notice.ack);
      if (this.#wayBack) this.change({ view: notice.view });
    } else if (notice.type === "party") {
      this.change({ party: notice });
    } else if (!this.#view) {
      // Until the first snapshot, whatever comes is about the table before this one.
    } else if (notice.type === "update") {
      const view = (this.#view = patched(this.#view, notice.patch));
      this.#ack = notice.ack ?? this.#ack;
      this.#stopOrRunClock();
      for (const follower of this.#followers) {
        follower.update(view, notice.happened ?? [], notice.ack);
      }
      const beyondCards = Object.keys(notice.patch).some((part) => !CARDS.includes(part));
      if (beyondCards && this.#wayBack) this.change({ view });
    } else if (notice.type === "reached") {
      for (const follower of this.#followers) follower.reached?.(notice.seat, notice.pile);
    } else if (notice.type === "said" || notice.type === "said_earlier" || notice.type === "reacted") {
      this.#keepLine(notice);
    } else if (notice.type === "dismissed") {
      this.#wayBack = undefined;
      this.change({ ended: notice.reason });
    }
  }

  /** @param {Said} line It comes again after each join, and is then no news. */
  #keepLine(line) {
    const { talk, justSaid } = this.value;
    if (talk.some(({ id }) => id === line.id)) return;
    this.change({
      talk: [...talk, line].sort((a, b) => a.at - b.at).slice(-KEPT_LINES),
      justSaid: line.type === "said_earlier" ? justSaid : line,
    });
  }
}
