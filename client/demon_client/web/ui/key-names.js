// Names the key that was pressed, on any keyboard layout.

/** One character that is neither ASCII nor a Latin letter. */
const OTHER_SCRIPT = /^[^\p{ASCII}\p{Script=Latin}]$/u;

/**
 * The key's name in lower case, such as `r`, `7`, `?` or `escape`. A Latin letter is itself
 * wherever the layout puts it. A letter of another script is the Latin one that shares its key.
 * @param {KeyboardEvent} event
 */
export function keyName({ key, code, shiftKey }) {
  const [, digit, letter] = code.match(/^Digit(\d)$|^Key([A-Z])$/) ?? [];
  // With Shift, and on AZERTY without it, the top row types signs. Two of them are shortcuts.
  if (digit && !/^[\d/?]$/.test(key)) return digit;
  // W is an apostrophe on a Hebrew keyboard, and with Shift it is an accent on a Greek one.
  const foreign =
    OTHER_SCRIPT.test(key) || (key === "'" && letter === "W") || (key === "Dead" && shiftKey);
  return (letter && foreign ? letter : key).toLowerCase();
}
