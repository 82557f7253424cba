/**
 * A value that tells its watchers when it changes.
 * @template {object} T
 */
export class Watched {
  /** @type {Set<(value: T) => void>} */
  #watchers = new Set();

  /** @param {T} value */
  constructor(value) {
    this.value = value;
  }

  /** @param {Partial<T>} changes */
  change(changes) {
    this.value = { ...this.value, ...changes };
    for (const watcher of [...this.#watchers]) watcher(this.value);
  }

  /**
   * @param {(value: T) => void} watcher
   * @returns {() => void} Stops the watching.
   */
  watch(watcher) {
    this.#watchers.add(watcher);
    return () => void this.#watchers.delete(watcher);
  }
}
