// The player's choice of language. A cookie tells the server, which sends the page in it.

import { reloadWhenReachable } from "../offline/reload.js";
import { load, save } from "../storage.js";

const KEY = "demon.language";
/** The longest that browsers allow. Each visit starts it again. */
const LIFE_S = 400 * 24 * 3600;

/** A language's code, or `""` for the device's own. */
export const chosenLanguage = () => document.cookie.match(/(?:^|; )language=([\w-]+)/)?.[1] ?? "";

/** @param {string} code */
function keep(code) {
  save(KEY, code);
  // biome-ignore lint/suspicious/noDocumentCookie: The Cookie Store needs HTTPS, which a LAN lacks.
  document.cookie = `language=${code}; Max-Age=${code ? LIFE_S : 0}; Path=/; SameSite=Lax`;
}

/**
 * Loads the page again, so that nothing on it is left in the old language. That keeps any seat.
 * @param {string} code
 */
export function chooseLanguage(code) {
  keep(code);
  if (chosenLanguage() === code) void reloadWhenReachable();
}

/** Renews the cookie, or puts it back: Safari drops it after a week. */
export function keepLanguage() {
  const [chosen, saved] = [chosenLanguage(), load(KEY)];
  if (chosen) keep(chosen);
  else if (saved) chooseLanguage(saved);
}
