// Links and codes as people paste and type them.

/** What a sentence or a chat program leaves at the end of a link. */
const TRAILING = /[\p{P}\p{Z}\p{C}>]+$/u;

/** @param {string} text */
const trimmed = (text) => text.normalize("NFKC").replace(TRAILING, "");

/**
 * A table's or a club's code, from one in any case or width, with spaces or dashes.
 * @param {string} text
 */
export function plainCode(text) {
  return trimmed(text)
    .toUpperCase()
    .replace(/[\p{P}\p{Z}\p{C}]/gu, "");
}

/**
 * The address that a link meant. A site may add its own fields after a stray full stop, so the
 * path and every field are trimmed. Names may be in any case, and `&` may have become `&amp;`.
 * @param {{pathname: string, search: string, hash: string}} link
 */
export function meantAddress({ pathname, search, hash }) {
  // Unlike `decodeURIComponent`, this does not throw at a link that was cut short.
  const decoded = new URLSearchParams(`path=${pathname.replaceAll("&", "%26")}`).get("path") ?? "";
  const path = trimmed(decoded)
    .toLowerCase()
    .replace(/^(\/[tc]\/|\/replay\/|\/review\/)([^/]+)/, (_, page, code) => page + plainCode(code));
  // The browser takes a value that starts with `#`, as in `deal=#ms617`, for a fragment.
  const fields = (search.endsWith("=") ? search + hash : search).replace(/&(amp(;|%3B))+/gi, "&");
  const query = new URLSearchParams();
  for (const [name, value] of new URLSearchParams(fields))
    query.append(trimmed(name).toLowerCase(), trimmed(value));
  return { path: path || "/", query };
}
