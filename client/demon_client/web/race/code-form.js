// The form that finds a table or a club by its code.

import { plainCode } from "../links.js";
import { go } from "../navigation.js";
import { CODE_LENGTH } from "../net/limits.js";
import { LineForm } from "../ui/controls.js";
import { html } from "../vendor/preact.js";

/**
 * The address of a code as people type it, or of the table or club in a pasted link.
 * @param {string} text
 */
function addressIn(text) {
  const [path] = text.normalize("NFKC").match(/\/(t|c|place)\/[\w-]+(\/watch)?/i) ?? [];
  return path ?? `/t/${encodeURIComponent(plainCode(text))}`;
}

/** @param {{typed?: string}} props */
export function CodeForm({ typed }) {
  return html`
    <${LineForm}
      label="Table code"
      action="Join"
      class="code-field"
      defaultValue=${typed}
      autocapitalize="characters"
      spellcheck=${false}
      minlength=${CODE_LENGTH}
      onSubmit=${(/** @type {string} */ text) => go(addressIn(text))}
    />
  `;
}
