// The player's plays that the server has not answered yet. The board draws the server's last view
// with these applied on top, so a refusal needs no undoing. All input is sent in the order given.

/** @import { Card, Offer, Request, View } from "../protocol.js" */
/** @import { Move } from "./offers.js" */
import { isColumn } from "./cards.js";
import { likeliest, movesOf, offerOf, ownPiles } from "./offers.js";
import { afterMove, afterTurn } from "./prediction.js";

/**
 * A play as the player entered it. The stock as the source means a turn. Without a card it is
 * whichever can go, and without a target it is wherever is likeliest.
 * @typedef {{source: string, card?: Card, target?: string}} Intent
 */

/** @typedef {{n: number, piles: string[], predict: (view: View) => View}} Sent */

/**
 * Input that waits until it is first in the queue, and `ready`. Only a `request` outlasts play.
 * @typedef {{intent?: Intent, request?: boolean, ready: () => boolean, run: () => void}} Queued
 */

/** @typedef {(answered: () => void) => void} SendRequest */

export class PendingPlays {
  /** @type {View | undefined} */
  #confirmed;
  /** The view with the unanswered plays. @type {View | undefined} */
  view;
  /** @type {Sent[]} */
  #sent = [];
  /** @type {Queued[]} */
  #queue = [];
  /** How many unanswered requests, such as an undo, will move cards in ways not predicted. */
  #unpredicted = 0;
  #send;
  #onOutcome;

  /**
   * @param {(request: Request) => number} send
   * @param {(intent: Intent, outcome: Move | "turned" | "nowhere") => void} onOutcome
   */
  constructor(send, onOutcome) {
    this.#send = send;
    this.#onOutcome = onOutcome;
  }

  get settled() {
    return !this.#sent.length && !this.#queue.length;
  }

  /** The plays that have not been sent yet. */
  get waiting() {
    return this.#queue.flatMap(({ intent }) => intent ?? []);
  }

  /**
   * @param {View} view
   * @param {(n: number) => boolean} includes Whether the view already shows that command.
   */
  confirm(view, includes) {
    const before = this.#confirmed;
    const sameRound =
      view.round?.id === before?.round?.id && view.table.code === before?.table.code;
    this.#confirmed = view;
    this.#sent = sameRound ? this.#sent.filter(({ n }) => !includes(n)) : [];
    if (!sameRound || view.table.phase !== "playing")
      this.#queue = this.#queue.filter(({ request }) => request);
    this.view = this.#sent.reduce((predicted, { predict }) => predict(predicted), view);
    this.#sendWaiting();
  }

  /** @param {number} n */
  answered(n) {
    if (this.#confirmed && this.awaits(n)) this.confirm(this.#confirmed, (other) => other === n);
  }

  /** @param {number} n */
  awaits(n) {
    return this.#sent.some((sent) => sent.n === n);
  }

  /** A move waits for its pile's offers, which a turn does not need. @param {Intent} intent */
  play(intent) {
    const { source } = intent;
    const stale = () => this.#unpredicted || this.#sent.some(({ piles }) => piles.includes(source));
    const ready = () => source === "s" || !stale();
    this.#enqueue({ intent, ready, run: () => this.#sendIntent(intent) });
  }

  /** A quick player calls before the reserve's last card has landed. */
  call() {
    const ready = () => this.view?.hand?.can_call || !this.#sent.length;
    this.#enqueue({ ready, run: () => this.#sendCall() });
  }

  /**
   * Sends any other request, once the plays before it have been answered.
   * @param {SendRequest} send
   * @param {boolean} movesCards Whether later moves must wait for its answer.
   */
  request(send, movesCards) {
    const run = () => {
      if (movesCards) this.#unpredicted++;
      send(() => {
        if (movesCards) this.#unpredicted--;
        this.#sendWaiting();
      });
    };
    this.#enqueue({ request: true, ready: () => !this.#sent.length, run });
  }

  /** Sends the waiting requests. The plays cannot go, since no more offers will come. */
  close() {
    for (const { request, run } of this.#queue.splice(0)) if (request) run();
  }

  /** @param {Queued} input */
  #enqueue(input) {
    this.#queue.push(input);
    this.#sendWaiting();
  }

  #sendWaiting() {
    while (this.#queue[0]?.ready()) this.#queue.shift()?.run();
  }

  #sendCall() {
    const round = this.view?.round?.id;
    if (!round || !this.view?.hand?.can_call) return;
    /** @param {View} view */
    const predict = (view) => ({ ...view, hand: view.hand && { ...view.hand, can_call: false } });
    this.#dispatch({ type: "call", round }, [], predict);
  }

  /** @param {Intent} intent */
  #sendIntent(intent) {
    const { view } = this;
    if (!view?.round) return;
    const round = view.round.id;
    const { source, card, target } = intent;
    if (source === "s") {
      if (view.hand?.can_turn) this.#onOutcome(intent, "turned");
      return this.#dispatch({ type: "turn", round }, ["w"], afterTurn);
    }
    const move = choose(view, intent);
    this.#onOutcome(intent, move ?? "nowhere");
    if (move) {
      const offer = /** @type {Offer} */ (offerOf(view, source, move.card));
      const piles = [source, move.target];
      return this.#dispatch({ type: "move", round, ...move }, piles, (later) =>
        afterMove(later, move, offer),
      );
    }
    // The player chose a place that the card does not fit. The server can say why.
    const named = card ?? ownPiles(view)[source]?.[1].at(-1);
    if (named && target)
      this.#dispatch(
        { type: "move", round, card: named, source, target },
        [source],
        (same) => same,
      );
  }

  /** @param {Request} request @param {string[]} piles @param {Sent["predict"]} predict */
  #dispatch(request, piles, predict) {
    this.#sent.push({ n: this.#send(request), piles, predict });
    this.view &&= predict(this.view);
  }
}

/** @param {View} view @param {Intent} intent */
function choose(view, { source, card, target }) {
  const cards = ownPiles(view)[source]?.[1] ?? [];
  const all = (view.hand?.offers[source] ?? []).flatMap((offer) => movesOf(view, source, offer));
  const own = all.filter((move) => !card || move.card === card);
  if (target)
    return likeliest(
      view,
      own.filter((move) => move.target === target),
    );
  // A covered card is a thin strip, so a tap that finds no play there is meant for its column.
  const covered = isColumn(source) && card && cards.slice(0, -1).includes(card);
  return likeliest(view, own) ?? (covered ? likeliest(view, all) : undefined);
}
