// The secret that owns the player's seats, rating and statistics.

import { load, save } from "../storage.js";

const NAME = "demon.token";
/**
 * Safari deletes all that a script has stored after seven days without a visit, but spares a cookie
 * that the server has set. Over plain HTTP there is none: every port of the host could read it.
 */
const COOKIE = "__Host-token";
/** Not `Strict`: Safari would hide it from a page that a link on another site has opened. */
const ATTRIBUTES = "Path=/; Secure; SameSite=Lax";
/** Until the server has renewed it, it lasts as long as Safari allows a script's cookie. */
const LIFE_S = 7 * 24 * 3600;
const HAS_COOKIE = location.protocol === "https:";

let renewed = "";

const cookieToken = () => document.cookie.match(`(?:^|; )${COOKIE}=([^;]+)`)?.[1];

export const ownToken = () => load(NAME) ?? (HAS_COOKIE ? cookieToken() : undefined);

/** @param {() => void} changed Called when another tab has stored a token. */
export function onTokenChange(changed) {
  addEventListener("storage", ({ key }) => key === NAME && changed());
}

/** @param {string} token */
async function keepCookie(token) {
  renewed = token;
  // Writing the same token again would only cut short the life that the server gave it.
  if (cookieToken() !== token) {
    // biome-ignore lint/suspicious/noDocumentCookie: older Safari has no Cookie Store API.
    document.cookie = `${COOKIE}=${token}; Max-Age=${LIFE_S}; ${ATTRIBUTES}`;
  }
  // The server sets the same cookie again, as its own.
  await fetch("/keep-token").catch(() => (renewed = ""));
  // If the player has changed meanwhile, that answer has put the last one's token back.
  const latest = load(NAME);
  if (latest && latest !== token && cookieToken() === token) await keepCookie(latest);
}

/**
 * @param {string} token
 * @returns {boolean} Whether it will outlast the page.
 */
export function saveToken(token) {
  if (HAS_COOKIE && token !== renewed) void keepCookie(token);
  return save(NAME, token) || cookieToken() === token;
}
