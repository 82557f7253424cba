// What the browser keeps for the page. It may refuse (cookies blocked, a full disk), or empty its
// storage while the page is open, and the game must go on all the same.

/** @type {Map<string, string>} */
const known = new Map();
/** What the browser would not take, so that it may hold something older. @type {Set<string>} */
const refused = new Set();

/** @param {string} name */
export function load(name) {
  try {
    return (refused.has(name) ? null : localStorage.getItem(name)) ?? known.get(name);
  } catch {
    return known.get(name);
  }
}

/**
 * @param {string} name
 * @param {string} text
 * @returns {boolean} Whether it will outlast the page.
 */
export function save(name, text) {
  known.set(name, text);
  try {
    localStorage.setItem(name, text);
    refused.delete(name);
  } catch {
    refused.add(name);
  }
  return !refused.has(name);
}
