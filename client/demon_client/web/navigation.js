// Moving between screens without loading the page again.

import { Observable } from "./observable.js";

/** Counts navigations, so that going to the same address again starts its screen afresh. */
export const navigation = new Observable({ count: 0 });

/** The present screen's address, which the Back button changes before the page hears of it. */
let here = location.href;
/** @type {(() => unknown) | undefined} */
let askFirst;

function navigated() {
  here = location.href;
  navigation.change({ count: navigation.value.count + 1 });
}

/** @param {string} address */
export function go(address) {
  history.pushState(null, "", address);
  navigated();
}

/**
 * Gives the present screen the address that a reload should come back to.
 * @param {string} address
 */
export function replaceAddress(address) {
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
  if (!askFirst) return navigated();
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
