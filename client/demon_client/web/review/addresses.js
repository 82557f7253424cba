// The address of a replay from one seat, at one moment.

/** @import { MissedMove } from "../protocol.js" */

/**
 * @typedef {object} Viewpoint
 * @property {string} [seat]
 * @property {number} [at_ms]
 * @property {MissedMove} [move]
 * @property {boolean} [review] Whoever sat there is also shown their moments.
 * @property {boolean} [operator] It is opened with the operator's key, if the browser has one.
 */

const MOVE = /^(?<card>[2-9ATJQK][CDHS])-(?<source>r|w|t\d+)-(?<target>f|t\d+)$/;

/**
 * @param {string | undefined} code A replay from a file has none.
 * @param {string | number | undefined} round
 * @param {Viewpoint} viewpoint
 */
export function replayAddress(code, round, { seat, at_ms, move, review, operator }) {
  const query = new URLSearchParams();
  if (seat) query.set("seat", seat);
  if (at_ms !== undefined) query.set("at", `${Math.round(at_ms)}`);
  if (move) query.set("move", [move.card, move.source, move.target].join("-"));
  if (review) query.set("review", "1");
  if (operator) query.set("operator", "1");
  if (!code) return `/replay?file=1&${query}`.replace(/&$/, "");
  return `/replay/${code}/${round}?${query}`.replace(/\?$/, "");
}

/**
 * @param {URLSearchParams} query
 * @returns {Viewpoint}
 */
export function readViewpoint(query) {
  const at = query.get("at") ?? "";
  const move = query.get("move")?.match(MOVE)?.groups;
  return {
    seat: query.get("seat") || undefined,
    at_ms: /^\d+$/.test(at) ? Number(at) : undefined,
    move: move && { card: move.card, source: move.source, target: move.target },
    review: query.has("review"),
    operator: query.has("operator"),
  };
}
