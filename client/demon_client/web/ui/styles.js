// Fetching a screen's styles with it, so that the first page need not carry them.

/** @type {Map<string, Promise<unknown>>} */
const fetched = new Map();

/**
 * @param {string} path From the root of the page's files, such as `screens/ongoing.css`.
 * @returns {Promise<unknown>} Settles once the styles apply.
 */
export function loadStyles(path) {
  const href = new URL(`../${path}`, import.meta.url).href;
  const loading =
    fetched.get(path) ??
    new Promise((onload, onerror) => {
      const link = document.createElement("link");
      document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
    });
  fetched.set(path, loading);
  return loading;
}

/**
 * @template Module
 * @param {Promise<Module>} module
 * @param {string[]} paths
 * @returns {Promise<Module>} The module, once its styles apply.
 */
export async function withStyles(module, ...paths) {
  return (await Promise.all([module, ...paths.map(loadStyles)]))[0];
}
