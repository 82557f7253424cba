// Applies an update's patch to a view.

/** @import { Patch } from "../protocol.js" */

/**
 * A new tree that shares with the old one whatever has not changed.
 * @template {object} T
 * @param {T} old
 * @param {Patch} patch
 * @returns {T}
 */
export function patched(old, patch) {
  const tree = /** @type {Patch} */ ({ ...old });
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) delete tree[key];
    else if (typeof value !== "object" || Array.isArray(value)) tree[key] = value;
    else tree[key] = patched(tree[key] ?? {}, /** @type {Patch} */ (value));
  }
  return /** @type {T} */ (tree);
}
