// Where the card table meets the page. Plays go straight to the board, past preact.

/** @import { Request } from "../protocol.js" */
/** @import { Sitting } from "../net/sitting.js" */
import { Board } from "../board/board.js";
import { connection } from "../net/connection.js";
import { settings } from "../settings.js";
import { html, useLayoutEffect, useRef } from "../vendor/preact.js";

/**
 * @param {{now: () => number, mode: "play" | "replay" | "television",
 *   attach: (board: Board) => (() => void) | void}} props `attach` feeds the new board its views.
 */
export function Felt({ now, mode, attach }) {
  const root = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    let attached = true;
    /** @param {Request} request */
    const send = (request) => {
      if (request.type === "reach") {
        connection.mention(request);
        return 0;
      }
      const n = connection.send(request, ({ refusal }) => attached && board.answered(n, refusal));
      return n;
    };
    const element = /** @type {HTMLElement} */ (root.current);
    const board = new Board(element, { send, now, mode, settings: settings.value });
    const unwatch = settings.watch((value) => board.configure(value));
    const detach = attach(board);
    return () => {
      attached = false;
      detach?.();
      unwatch();
      board.destroy();
    };
  }, []);
  return html`
    <div class="felt"><div ref=${root} /></div>
  `;
}

/** @param {{sitting: Sitting, board?: {current: Board | null}}} props `board` is given the board. */
export function LiveFelt({ sitting, board }) {
  /** @param {Board} made */
  const attach = (made) => {
    if (board) board.current = made;
    return sitting.follow(made);
  };
  return html`
    <${Felt} now=${sitting.now} mode="play" attach=${attach} />
  `;
}
