// Moving between screens without loading the page again.

import { Watched } from "./watched.js";

/** Counts the moves, so that going to the same address again starts its screen afresh. */
export const journey = new Watched({ steps: 0 });

const step = () => journey.change({ steps: journey.value.steps + 1 });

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
}

addEventListener("popstate", step);

addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a");
  if (!link || link.origin !== location.origin || link.target || link.download) return;
  if (event.defaultPrevented || event.metaKey || event.ctrlKey || event.shiftKey) return;
  event.preventDefault();
  go(link.href);
});
