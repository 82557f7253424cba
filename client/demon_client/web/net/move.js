// Moves the page to the node of its table's route, so that the table's players share a node. The
// old socket stays in use until the new one is at the table, so a failed move costs nothing.

/** @import { Notice } from "../protocol.js" */
import { openWebSocket, readNotice, sendOn } from "./socket.js";

/** To open the new socket, and find a moment at which no request is unanswered. */
const PREPARE_MS = 20_000;
const LOOK_EVERY_MS = 20;
/** Requests wait for the join on the new socket, which is one round trip, but never longer. */
const PAUSE_MS = 1000;

/**
 * @typedef {object} Mover What a move needs of the page's connection.
 * @property {object} hello
 * @property {(token?: string) => boolean} isWanted With a token, also whether it is the player's.
 * @property {() => object | undefined} pause If no request is unanswered, holds back new ones and gives the join.
 * @property {(webSocket?: WebSocket, notices?: Notice[]) => boolean} resume Says whether it took the socket.
 */

let lastMove = Promise.resolve();

/**
 * Moves take turns.
 * @param {number} route
 * @param {Mover} mover
 */
export function move(route, mover) {
  lastMove = lastMove.then(() => (mover.isWanted() ? attempt(route, mover) : undefined));
}

/**
 * @param {number} route
 * @param {Mover} mover
 * @returns {Promise<void>}
 */
function attempt(route, { hello, isWanted, pause, resume }) {
  return new Promise((resolve) => {
    const webSocket = openWebSocket(route);
    /** @type {Notice[]} */
    const notices = [];
    let deadline = setTimeout(() => end(), PREPARE_MS);
    let nextLook = 0;

    function end(arrived = false) {
      clearTimeout(deadline);
      clearTimeout(nextLook);
      Object.assign(webSocket, { onopen: null, onclose: null, onmessage: null });
      if (!resume(arrived ? webSocket : undefined, notices)) webSocket.close();
      resolve();
    }

    /** @param {string} token */
    function joinWhenQuiet(token) {
      if (!isWanted(token)) return end();
      const join = pause();
      if (join) {
        clearTimeout(deadline);
        deadline = setTimeout(() => end(), PAUSE_MS);
        sendOn(webSocket, join);
      } else {
        nextLook = setTimeout(() => joinWhenQuiet(token), LOOK_EVERY_MS);
      }
    }

    webSocket.onopen = () => sendOn(webSocket, hello);
    webSocket.onclose = () => end();
    webSocket.onmessage = ({ data }) => {
      const notice = readNotice(data);
      if (notice.type === "welcome") joinWhenQuiet(notice.token);
      else if (notice.type === "ok" || notice.type === "refused") end(notice.type === "ok");
      else notices.push(notice);
    };
  });
}
