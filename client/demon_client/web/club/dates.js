// A club's dates, as a diary would give them.

/**
 * `8 Jan`, with the year if it is not this one.
 * @param {number} at
 */
export function day(at) {
  const date = new Date(at);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString("en-GB", { day: "numeric", month: "short", year });
}

/** @param {number} at */
export const shortDay = (at) =>
  new Date(at).toLocaleDateString("en-GB", { day: "numeric", month: "short" });

/** @param {number} at */
export const timeOfDay = (at) => new Date(at).toLocaleTimeString(undefined, { timeStyle: "short" });
