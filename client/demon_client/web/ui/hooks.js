// Preact hooks for observables, the server's answers, timers, keys and the page's title.

/** @import { Answer, ResultOf } from "../net/connection.js" */
/** @import { Observable } from "../observable.js" */
/** @import { Request } from "../protocol.js" */
import { connection, isTemporary } from "../net/connection.js";
import { useEffect, useLayoutEffect, useRef, useState } from "../vendor/preact.js";
import { keyName } from "./key-names.js";

/**
 * @template {object} T
 * @param {Observable<T>} observable
 */
export function useObservable(observable) {
  const [, seen] = useState(observable.value);
  useLayoutEffect(() => {
    seen(observable.value);
    return observable.subscribe(seen);
  }, [observable]);
  return observable.value;
}

/**
 * The server's answer, asked for again whenever the request or `refreshKey` changes. The last answer
 * stands until the next one comes.
 * @template {Request} R
 * @param {R} request
 * @param {unknown} [refreshKey]
 * @returns {Partial<Answer<ResultOf<R>>>}
 */
export function useAnswer(request, refreshKey) {
  const [answer, setAnswer] = useState({});
  useEffect(() => {
    const n = connection.send(request, setAnswer);
    // Questions must not pile up while there is no connection.
    return () => connection.forget(n);
  }, [JSON.stringify(request), refreshKey]);
  return answer;
}

/**
 * The same, for a screen that keeps itself up to date. A refresh that meets an outage or a rate
 * limit leaves the last result standing.
 * @template {Request} R
 * @param {R} request
 * @param {unknown} refreshKey
 */
export function useRefreshed(request, refreshKey) {
  const answer = useAnswer(request, refreshKey);
  const latest = useRef(answer);
  if (!(latest.current.result && isTemporary(answer.refusal))) latest.current = answer;
  return latest.current;
}

/**
 * A count that rises at each interval.
 * @param {number} interval_ms
 */
export function useTicks(interval_ms) {
  const [ticks, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((count) => count + 1), interval_ms);
    return () => clearInterval(timer);
  }, [interval_ms]);
  return ticks;
}

/**
 * True once the condition has held for a while.
 * @param {boolean} condition
 * @param {number} wait_ms
 */
export function useHeldFor(condition, wait_ms) {
  const [lasted, setLasted] = useState(false);
  useEffect(() => {
    if (!condition) return setLasted(false);
    const timer = setTimeout(() => setLasted(true), wait_ms);
    return () => clearTimeout(timer);
  }, [condition]);
  return condition && lasted;
}

/**
 * Keyboard shortcuts, which are off while the player types or a dialog is open.
 * @param {Record<string, (() => unknown) | false | undefined>} actions By key, such as `p` or `mod+z`.
 * @param {unknown[]} repeating The actions that a held key repeats. The others act once for each press.
 */
export function useKeys(actions, repeating = []) {
  const latest = useRef({ actions, repeating });
  latest.current = { actions, repeating };
  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    const pressed = (event) => {
      const typing =
        "dialog[open], :focus:is(select, textarea, input):not([type=range], [type=checkbox])";
      if (event.altKey || event.defaultPrevented || document.querySelector(typing)) return;
      const held = event.ctrlKey || event.metaKey ? (event.shiftKey ? "mod+shift+" : "mod+") : "";
      const action = latest.current.actions[held + keyName(event)];
      if (!action) return;
      event.preventDefault();
      if (!event.repeat || latest.current.repeating.includes(action)) action();
    };
    addEventListener("keydown", pressed);
    return () => removeEventListener("keydown", pressed);
  }, []);
}

/** @param {string} [title] */
export function useTitle(title) {
  useEffect(() => {
    document.title = title ? `${title} · Racing Demon` : "Racing Demon";
  }, [title]);
}
