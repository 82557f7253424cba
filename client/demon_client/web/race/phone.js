// A phone dims its screen, takes calls and is put in a pocket, none of which should cost a round.

/** @import { View } from "../protocol.js" */
import { useEffect } from "../vendor/preact.js";

/** A dark screen would drop the connection. Browsers offer this to securely served pages only. */
export function useScreenAwake() {
  useEffect(() => {
    /** @type {Promise<WakeLockSentinel | void>} */
    let lock = Promise.resolve();
    const request = () => navigator.wakeLock?.request("screen").catch(() => {});
    // The browser ends a lock when the page is hidden, and Safari grants one only after a tap.
    const hold = () => {
      lock = lock.then((held) => (document.hidden || (held && !held.released) ? held : request()));
    };
    const occasions = ["visibilitychange", "pointerup", "keydown"];
    hold();
    for (const type of occasions) document.addEventListener(type, hold, true);
    return () => {
      for (const type of occasions) document.removeEventListener(type, hold, true);
      void lock.then((held) => held?.release());
    };
  }, []);
}

/**
 * Someone who races bots alone keeps nobody waiting, so the game pauses when they look away.
 * @param {View} view
 * @param {(() => unknown) | false} pause
 */
export function usePauseWhenHidden({ seats, table }, pause) {
  const people = Object.values(seats).filter((seat) => seat.person && !seat.left);
  const wanted = !!pause && table.phase === "playing" && people.length === 1;
  useEffect(() => {
    if (!wanted) return;
    const changed = () => document.hidden && pause();
    document.addEventListener("visibilitychange", changed);
    return () => document.removeEventListener("visibilitychange", changed);
  }, [wanted]);
}
