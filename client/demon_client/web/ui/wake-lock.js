// Keeps the screen on, since a phone drops the connection when it goes dark.

import { useEffect } from "../vendor/preact.js";

/** Holds a wake lock, which browsers offer only to securely served pages. */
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
