// Leaves a solo table while the page is hidden, since its clock runs only while someone is at it.

/** @import { Board } from "../board/board.js" */
/** @import { Coach } from "../coach/coach.js" */
/** @import { Sitting } from "../net/sitting.js" */
import { useEffect, useState } from "../vendor/preact.js";
import { dealing } from "./dealing.js";

/** How soon it looks again, after a play that was unanswered or a return that was refused. */
const REVIEW_MS = 1000;

/**
 * It stays until every play, deal and question to the coach has been answered.
 * @param {Sitting} sitting
 * @param {Coach} coach
 * @param {{current: Board | null}} board
 * @returns {boolean} Whether the page is away, so that its view may be out of date.
 */
export function useAttendance(sitting, coach, board) {
  const [away, setAway] = useState(false);
  useEffect(() => {
    let left = false;
    const review = async () => {
      const busy = coach.busy || dealing.value.at === sitting || !board.current?.settled;
      const code = sitting.value.view?.table.code;
      if (!code || left === (document.hidden && !busy)) return;
      left = !left;
      if (left) {
        setAway(true);
        return sitting.leave();
      }
      const refusal = await sitting.arrive({ type: "join", code });
      if (!refusal) setAway(left);
      else if (refusal.code === "unavailable" || refusal.code === "too_fast") left = true;
      else sitting.change({ ended: refusal.reason });
    };
    const timer = setInterval(review, REVIEW_MS);
    // A file can be chosen while the page is still hidden. The return must come before its deal.
    const unwatch = dealing.watch(review);
    document.addEventListener("visibilitychange", review);
    void review();
    return () => {
      clearInterval(timer);
      unwatch();
      document.removeEventListener("visibilitychange", review);
    };
  }, []);
  return away;
}
