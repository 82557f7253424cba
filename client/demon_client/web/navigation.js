// Moving between screens without loading the page again.

import { Watched } from "./watched.js";

/** Counts the moves, so that going to the same address again starts its screen afresh. */
export const journey = new Watched({ steps: 0 });

/** The present screen's address, which the Back button changes before the page hears of it. */
let here = location.href;
/** @type {(() => unknown) | undefined} */
let askFirst;

function step() {
  here = location.href;
  journey.change({ steps: journey.value.steps + 1 });
}

/** @param {string} address */
export function go(address) {
  history.pushState(null, "", address);
  step();
}

/**
 * Gives the present screen the address that a reload should come back to.
 * @param {string} address
 */
export function relabel(address) {
  history.replaceState(null, "", address);
  here = location.href;
}

/**
 * Makes the browser's Back button stay on this screen, and ask instead.
 * @param {() => unknown} ask
 * @returns {() => void} Lets the button go back again.
 */
export function guardExit(ask) {
  askFirst = ask;
  return () => {
    if (askFirst === ask) askFirst = undefined;
  };
}

addEventListener("popstate", () => {
  if (!askFirst) return step();
  history.pushState(null, "", here);
  askFirst();
});

addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a");
  if (!link || link.origin !== location.origin || link.target || link.download) return;
  if (event.defaultPrevented || event.metaKey || event.ctrlKey || event.shiftKey) return;
  event.preventDefault();
  go(link.href);
});
