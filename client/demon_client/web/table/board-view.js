// Mounts a `Board` in the page. Plays go straight to it, with no render by Preact.

/** @import { TableSession } from "../net/table-session.js" */
/** @import { Request } from "../protocol.js" */
import "../messages/board.ftl.js";
import { Board } from "../board/board.js";
import { connection } from "../net/connection.js";
import { settings } from "../settings.js";
import { toast } from "../ui/toasts.js";
import { html, useLayoutEffect, useRef } from "../vendor/preact.js";
import { t } from "../words.js";

/**
 * @param {{now: () => number, mode: "play" | "replay" | "television",
 *   attach: (board: Board) => (() => void) | void}} props `attach` feeds the new board its views.
 */
export function BoardView({ now, mode, attach }) {
  const root = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    let attached = true;
    /** @param {Request} request */
    const send = (request) => {
      if (request.type === "reach") {
        connection.sendIfConnected(request);
        return 0;
      }
      const n = connection.send(request, ({ refusal }) => attached && board.answered(n, refusal));
      return n;
    };
    const element = /** @type {HTMLElement} */ (root.current);
    const board = new Board(element, { send, now, mode, settings: settings.value });
    const unsubscribe = settings.subscribe((value) => board.configure(value));
    const detach = attach(board);
    return () => {
      attached = false;
      detach?.();
      unsubscribe();
      board.destroy();
    };
  }, []);
  return html`
    <div class="board-view"><div ref=${root} /></div>
  `;
}

/** @param {{session: TableSession, board?: {current: Board | null}}} props `board` is given the board. */
export function LiveBoard({ session, board }) {
  /** @param {Board} made */
  const attach = (made) => {
    if (board) board.current = made;
    connection.board = made;
    const stopListening = session.listen(made);
    return () => {
      stopListening();
      if (connection.board === made) connection.board = undefined;
      const { lost, stalled } = connection.value;
      if (!made.settled && (lost || stalled)) toast(t("board-left-unsettled"));
    };
  };
  return html`
    <${BoardView} now=${session.now} mode="play" attach=${attach} />
  `;
}
