// What the coach says, beside the cards that it points at.

/** @import { Board } from "../board/board.js" */
/** @import { Entry } from "../table/menu.js" */
/** @import { Coach, Exchange, Question } from "./coach.js" */
import "../messages/coach.ftl.js";
import { IconButton } from "../ui/controls.js";
import { useHeldFor, useKeys, useObservable } from "../ui/hooks.js";
import { html, useEffect } from "../vendor/preact.js";
import { t } from "../words.js";

/** Most answers come sooner than this, and a flash of waiting would only distract. */
const BLINK_MS = 300;
/** A hint that takes longer than this is waiting for the coach to start, and not for a search. */
const STARTING_MS = 2500;

export const QUESTIONS = {
  can_win: t("coach-can-win"),
  find_mistake: t("coach-find-mistake"),
  show_win: t("coach-show-it"),
};

/**
 * @param {(question: Question) => void} ask
 * @returns {Entry[]}
 */
export function coachEntries(ask) {
  return [
    ["eye", QUESTIONS.can_win, () => ask("can_win")],
    ["undo", QUESTIONS.find_mistake, () => ask("find_mistake")],
    ["play", t("coach-show-win"), () => ask("show_win")],
  ];
}

/** @param {string} [move] As a record writes it. */
function pointer(move) {
  if (!move) return null;
  const [card, source, target] = move.split(" ");
  return move === "turn" ? { pile: "s" } : { card, source, target };
}

/**
 * What a player would ask next.
 * @param {Coach} coach
 * @param {Exchange} exchange
 * @returns {[label: string, action: () => unknown] | undefined}
 */
function followUp(coach, { reply: { move, why, moves, winnable, resume_at } = { text: "" } }) {
  if (moves) return [t("coach-stop"), coach.dismiss];
  if (resume_at !== undefined) return [t("coach-resume"), () => coach.resume(resume_at)];
  const noWayOn = why && !move;
  if (winnable === undefined && !noWayOn) return undefined;
  const question = winnable ? "show_win" : "find_mistake";
  return [QUESTIONS[question], () => coach.ask(question)];
}

/**
 * @param {Exchange} exchange
 * @param {boolean} long Whether the answer is long in coming.
 */
function words({ question, reply }, long) {
  if (!reply)
    return [
      question === "hint" ? t("coach-thinking") : t("coach-peeking"),
      long && t("coach-starting"),
    ];
  if (reply.moves) return [t("coach-playing-out"), t("coach-playing-out-hint")];
  return reply.why ? [reply.text, reply.why] : reply.text.split(/(?<=\.) (.*)/);
}

/**
 * Holds the conversation for as long as the screen, and points at the move of a hint.
 * @param {Coach} coach
 * @param {{current: Board | null}} board
 */
export function useCoach(coach, board) {
  const { exchange } = useObservable(coach);
  const move = exchange?.reply?.move;
  useEffect(() => coach.start(), []);
  useEffect(() => board.current?.point(pointer(move)), [move]);
  useKeys({ escape: exchange && coach.dismiss });
}

/** @param {{coach: Coach, brief?: boolean}} props The `brief` panel has hints that need no button, and the other the rest. */
export function CoachPanel({ coach, brief = false }) {
  const { exchange: said } = useObservable(coach);
  const isBrief = said?.question === "hint" && !followUp(coach, said);
  const exchange = isBrief === brief ? said : undefined;
  const slow = useHeldFor(!!exchange && !exchange.reply, BLINK_MS);
  const long = useHeldFor(!!exchange && !exchange.reply, STARTING_MS);
  const [lead, rest] = exchange ? words(exchange, long) : [];
  const [label, action] = (exchange && followUp(coach, exchange)) ?? [];
  return html`
    <div role="status" class="prompts">
      ${
        (exchange?.reply || slow) &&
        html`
          <div class="prompt coach">
            ${
              !exchange?.reply &&
              html`
                <span class="spinner" />
              `
            }
            <p>
              <strong>${lead}</strong>
              ${" "}${rest}
            </p>
            ${
              label &&
              html`
                <button class="button primary" onClick=${action}>${label}</button>
              `
            }
            <${IconButton} icon="close" label=${t("common-dismiss")} onClick=${coach.dismiss} />
          </div>
        `
      }
    </div>
  `;
}
