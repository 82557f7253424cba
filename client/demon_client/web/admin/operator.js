// The operator's key, and the requests that are made with it.

/** @import { Answer } from "../net/connection.js" */
/** @import { OperateRequest, Refused } from "../protocol.js" */
import { connection } from "../net/connection.js";
import { Observable } from "../observable.js";
import { load, save } from "../storage.js";
import { useAnswer, useObservable, useRefreshed, useTicks } from "../ui/hooks.js";
import { toast } from "../ui/toasts.js";
import { useEffect } from "../vendor/preact.js";

const KEPT_AS = "operator-key";
const REFRESH_MS = 5000;

/** @typedef {Omit<OperateRequest, "type" | "secret">} Order */

/** `actions` counts what the operator has done, so that every list is then read again. */
export const operator = new Observable({ key: load(KEPT_AS) ?? "", actions: 0 });

/** @param {string} key */
function keep(key) {
  save(KEPT_AS, key);
  operator.change({ key });
}

/** @param {Refused} [refusal] */
function noticeSignOut(refusal) {
  if (refusal?.code !== "not_host" || !operator.value.key) return;
  // Another tab may have signed in since, and its key must not be overwritten.
  const stored = load(KEPT_AS) ?? "";
  keep(stored === operator.value.key ? "" : stored);
  if (!operator.value.key) toast("You have been signed out.");
}

/**
 * @param {string} code
 * @returns {Promise<Refused | undefined>}
 */
export async function signIn(code) {
  const words = [...crypto.getRandomValues(new Uint32Array(6))];
  const key = words.map((word) => word.toString(16).padStart(8, "0")).join("");
  const { refusal } = await connection.ask({ type: "sign_in", code, key });
  if (!refusal) keep(key);
  return refusal;
}

export async function signOut() {
  if (await act({ action: "sign-out" })) keep("");
}

/**
 * Makes a change, and tells the operator how it went.
 * @param {Order} order
 * @param {string} [done] What to say in place of the server's sentence, which names ids.
 */
export async function act(order, done) {
  const secret = operator.value.key;
  const { result, refusal } = await connection.ask({ type: "operate", secret, ...order });
  toast(refusal?.reason ?? done ?? `${result}`);
  noticeSignOut(refusal);
  operator.change({ actions: operator.value.actions + 1 });
  return !refusal;
}

/**
 * The answer to a question, asked again after each action and whenever `refreshKey` changes.
 * @param {Order} order
 * @param {unknown} [refreshKey]
 * @param {typeof useAnswer} [use]
 * @returns {Partial<Answer<any>>}
 */
export function useListing(order, refreshKey, use = useAnswer) {
  const { key, actions } = useObservable(operator);
  const answer = use({ type: "operate", secret: key, ...order }, `${actions} ${refreshKey}`);
  useEffect(() => noticeSignOut(answer.refusal), [answer]);
  return answer;
}

/**
 * A list stays through an outage, and so does any dialog that was opened from it.
 * @param {Order} order A question that is cheap enough to keep asking.
 */
export const useLiveListing = (order) => useListing(order, useTicks(REFRESH_MS), useRefreshed);

/** Unlike the lists, it shows an outage. */
export const useStatus = () => useListing({ action: "status" }, useTicks(REFRESH_MS));

/** @param {number} at_ms */
export const date = (at_ms) =>
  new Date(at_ms).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
