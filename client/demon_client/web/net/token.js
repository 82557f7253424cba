// The secret that owns the player's seats, rating and statistics.

import { load, save } from "../storage.js";

const NAME = "demon.token";
/**
 * Safari deletes all that a script has stored after seven days without a visit, but spares a cookie
 * that the server has set. Over plain HTTP there is none: every port of the host could read it.
 */
const COOKIE = "__Host-token";
const HAS_COOKIE = location.protocol === "https:";

let renewed = "";

const cookieToken = () => document.cookie.match(`(?:^|; )${COOKIE}=([^;]+)`)?.[1];

export const ownToken = () => load(NAME) ?? (HAS_COOKIE ? cookieToken() : undefined);

/** @param {() => void} changed Called when another tab has stored a token. */
export function onTokenChange(changed) {
  addEventListener("storage", ({ key }) => key === NAME && changed());
}

/**
 * @param {string} token
 * @returns {boolean} Whether it will outlast the page.
 */
export function saveToken(token) {
  if (HAS_COOKIE && token !== renewed) {
    renewed = token;
    // biome-ignore lint/suspicious/noDocumentCookie: older Safari has no Cookie Store API.
    document.cookie = `${COOKIE}=${token}; Path=/; Secure; SameSite=Strict`;
    // The server sets the same cookie again, as its own.
    fetch("/keep-token").catch(() => (renewed = ""));
  }
  return save(NAME, token) || cookieToken() === token;
}
