// Leaves a solo table while the page is hidden, since its clock runs only while someone is at it.

/** @import { Board } from "../board/board.js" */
/** @import { Coach } from "../coach/coach.js" */
/** @import { TableSession } from "../net/table-session.js" */
import { isTemporary } from "../net/connection.js";
import { toast } from "../ui/toasts.js";
import { useEffect, useState } from "../vendor/preact.js";
import { dealing } from "./actions.js";

/** How soon it checks again, after a play that was unanswered or a return that was refused. */
const REVIEW_MS = 1000;

/**
 * It leaves only once every play, deal and question to the coach has been answered.
 * @param {TableSession} session
 * @param {Coach} coach
 * @param {{current: Board | null}} board
 * @returns {boolean} Whether the page is away, so that its view may be out of date.
 */
export function useLeaveWhenHidden(session, coach, board) {
  const [away, setAway] = useState(false);
  useEffect(() => {
    let left = false;
    const review = async () => {
      const busy = coach.busy || dealing.value.at === session || !board.current?.settled;
      const code = session.value.view?.table.code;
      if (!code || left === (document.hidden && !busy)) return;
      left = !left;
      if (left) {
        setAway(true);
        return session.stepAway();
      }
      const refusal = await session.join({ type: "join", code });
      if (!refusal) setAway(left);
      else if (isTemporary(refusal)) {
        left = true;
        toast(refusal.reason);
      } else session.change({ ended: refusal.reason });
    };
    const timer = setInterval(review, REVIEW_MS);
    // A file can be chosen while the page is still hidden. The return must come before its deal.
    const unsubscribe = dealing.subscribe(review);
    document.addEventListener("visibilitychange", review);
    void review();
    return () => {
      clearInterval(timer);
      unsubscribe();
      document.removeEventListener("visibilitychange", review);
    };
  }, []);
  return away;
}
