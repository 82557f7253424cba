// Stays in the queue for a quick match.

/** @import { Search } from "../protocol.js" */
import { connection } from "../net/connection.js";
import { useEffect, useRef, useState } from "../vendor/preact.js";

const PAUSE_MS = 1000;

/**
 * Polls for a match until there is one. The server holds each request for a moment, unless the
 * player is busy.
 * @param {boolean} queued
 * @param {boolean} busy They are racing bots, and are to be called rather than seated.
 */
export function useSearch(queued, busy) {
  const [state, setState] = useState(/** @type {{search?: Search, refused?: string}} */ ({}));
  const latest = useRef(busy);
  latest.current = busy;
  useEffect(() => {
    if (!queued) return;
    let searching = true;
    const ask = async () => {
      if (!searching) return;
      const request = { type: /** @type {const} */ ("quick_match"), busy: latest.current };
      const { result, refusal } = await connection.ask(request);
      if (refusal?.code === "unavailable") {
        setState({ search: { waited_ms: 0, others: 0, offer_bots: false, stalled: true } });
        return void setTimeout(ask, PAUSE_MS);
      }
      setState({ search: result, refused: refusal?.reason });
      if (!result || result.code) return;
      if (request.busy) setTimeout(ask, PAUSE_MS);
      else void ask();
    };
    void ask();
    return () => {
      searching = false;
      void connection.ask({ type: "stop_search" });
    };
  }, [queued]);
  return state;
}
