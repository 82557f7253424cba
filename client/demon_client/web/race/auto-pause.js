// Pauses a race against bots when the player switches to another app or tab.

/** @import { View } from "../protocol.js" */
import { useEffect, useRef } from "../vendor/preact.js";

/**
 * Pauses while the page is hidden, if the player is the only person and so keeps nobody waiting.
 * @param {View} view
 * @param {(() => unknown) | false} pause
 */
export function usePauseWhenHidden({ seats, table }, pause) {
  const people = Object.values(seats).filter((seat) => seat.person && !seat.left);
  const countingDown = table.phase === "countdown";
  const wanted = !!pause && (countingDown || table.phase === "playing") && people.length === 1;
  const openedHidden = useRef(document.hidden);
  useEffect(() => {
    if (!wanted) return;
    const changed = () => document.hidden && pause();
    // Only once, or a hidden tab would keep pausing the race that is played in another.
    if (openedHidden.current && countingDown) changed();
    openedHidden.current = false;
    document.addEventListener("visibilitychange", changed);
    return () => document.removeEventListener("visibilitychange", changed);
  }, [wanted]);
}
