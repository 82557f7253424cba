// The secret that owns the player's seats, rating and statistics.

import { keep, recall } from "../storage.js";

const NAME = "demon.token";
/**
 * Safari deletes all that a script has stored after seven days without a visit, but spares a cookie
 * that the server has set. Over plain HTTP there is none: every port of the host could read it.
 */
const COOKIE = "__Host-token";
const HAS_COOKIE = location.protocol === "https:";

let renewed = "";

const spare = () => document.cookie.match(`(?:^|; )${COOKIE}=([^;]+)`)?.[1];

export const ownToken = () => recall(NAME) ?? (HAS_COOKIE ? spare() : undefined);

/** @param {() => void} changed Called when another tab has stored a token. */
export function watchToken(changed) {
  addEventListener("storage", ({ key }) => key === NAME && changed());
}

/**
 * @param {string} token
 * @returns {boolean} Whether it will outlast the page.
 */
export function keepToken(token) {
  if (HAS_COOKIE && token !== renewed) {
    renewed = token;
    document.cookie = `${COOKIE}=${token}; Path=/; Secure; SameSite=Strict`;
    // The server sets the same cookie again, as its own.
    fetch("/keep-token").catch(() => (renewed = ""));
  }
  return keep(NAME, token) || spare() === token;
}
