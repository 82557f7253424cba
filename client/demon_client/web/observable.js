// The page's one way to share state that changes.

/**
 * A value that tells its subscribers when it changes.
 * @template {object} T
 */
export class Observable {
  /** @type {Set<(value: T) => void>} */
  #subscribers = new Set();

  /** @param {T} value */
  constructor(value) {
    this.value = value;
  }

  /** @param {Partial<T>} changes */
  change(changes) {
    this.value = { ...this.value, ...changes };
    for (const subscriber of [...this.#subscribers]) subscriber(this.value);
  }

  /**
   * @param {(value: T) => void} subscriber
   * @returns {() => void} Unsubscribes.
   */
  subscribe(subscriber) {
    this.#subscribers.add(subscriber);
    return () => void this.#subscribers.delete(subscriber);
  }
}
