// A solo player's conversation with the coach. What it says holds until the cards move.

/** @import { TableSession } from "../net/table-session.js" */
/** @import { Hint, Prospect, Review, View } from "../protocol.js" */
import "../messages/coach.ftl.js";
import { connection } from "../net/connection.js";
import { Observable } from "../observable.js";
import { agreedView } from "../solo/agreement.js";
import { dollars } from "../ui/format.js";
import { attempt } from "../ui/toasts.js";
import { t } from "../words.js";

/** Slow enough to follow a card with the eye. There is less to see in a turn. */
const SHOWN_MOVE_MS = 450;
const SHOWN_TURN_MS = 140;

/** @typedef {"hint" | "can_win" | "find_mistake" | "show_win"} Question */
/** @typedef {{text: string} & Partial<Hint & Prospect & Review>} Reply */

/**
 * @typedef {object} Exchange
 * @property {Question} question
 * @property {Reply} [reply] Left out while the coach thinks.
 * @property {string} [about] The position that the reply is about. A win being shown has none.
 */

/** @typedef {{exchange?: Exchange}} Conversation */

/** @param {View} view */
function showingWin({ solo }) {
  if (!solo?.counts) return undefined;
  const { can_undo, can_redo, winnings } = solo;
  const lost =
    winnings === undefined
      ? t("coach-give-up-lost")
      : t("coach-give-up-lost-at", { amount: dollars(winnings) });
  return {
    title: t("coach-give-up-question"),
    text: can_undo || can_redo ? lost : t("coach-give-up-uncounted"),
    yes: t("coach-show-win"),
    no: t("coach-give-up-no"),
  };
}

/** @extends {Observable<Conversation>} */
export class Coach extends Observable {
  #session;

  /** @param {TableSession} session */
  constructor(session) {
    super({});
    this.#session = session;
  }

  /** @returns {() => void} Ends the conversation. */
  start() {
    const unsubscribe = this.#session.subscribe(() => {
      const about = this.value.exchange?.about;
      if (about && about !== this.#position) this.dismiss();
    });
    return () => {
      unsubscribe();
      this.dismiss();
    };
  }

  dismiss = () => this.change({ exchange: undefined });

  /** Whether it is thinking, or playing a win out. */
  get busy() {
    return !!this.value.exchange && !this.value.exchange.about;
  }

  /** @param {Question} question */
  async ask(question) {
    if (this.value.exchange?.question === question && !this.value.exchange.reply) return;
    if (question === "show_win" && !(await agreedView(this.#session, showingWin))) return;
    const exchange = { question };
    this.change({ exchange });
    const { result, refusal } = await connection.ask({ type: question });
    if (this.value.exchange !== exchange) return;
    if (refusal?.code === "out_of_turn") return this.dismiss();
    /** @type {Reply} */
    const reply = refusal ? { text: refusal.reason } : result;
    if (reply.moves) return this.#playOut({ question, reply }, reply.moves);
    this.change({ exchange: { question, reply, about: this.#position } });
  }

  /** Makes the move of the hint that is showing, or else asks for one. */
  follow() {
    const { question, reply } = this.value.exchange ?? {};
    const move = question === "hint" && reply?.move;
    if (!move) return void this.ask("hint");
    this.dismiss();
    const [round, [card, source, target]] = [this.#round, move.split(" ")];
    void attempt(
      move === "turn" ? { type: "turn", round } : { type: "move", round, card, source, target },
    );
  }

  /** @param {number} moves */
  resume(moves) {
    void attempt({ type: "rewind", round: this.#round, moves });
  }

  /**
   * Plays a win out, move by move. It stops as soon as the player does anything.
   * @param {Exchange} exchange
   * @param {string[]} moves
   */
  async #playOut(exchange, moves) {
    this.change({ exchange });
    for (const move of moves) {
      const before = this.#position;
      await new Promise((wake) =>
        setTimeout(wake, move === "turn" ? SHOWN_TURN_MS : SHOWN_MOVE_MS),
      );
      if (this.value.exchange !== exchange || before !== this.#position) break;
      if ((await connection.ask({ type: "redo", round: this.#round })).refusal) break;
    }
    if (this.value.exchange === exchange) this.dismiss();
  }

  get #round() {
    return this.#session.value.view?.round?.id ?? 0;
  }

  get #position() {
    const { table, solo } = this.#session.value.view ?? {};
    return String([table?.code, table?.phase, this.#round, solo?.moves]);
  }
}
