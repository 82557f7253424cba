// The form that finds a table by its code.

import { plainCode } from "../links.js";
import { go } from "../navigation.js";
import { CODE_LENGTH } from "../net/limits.js";
import { LineForm } from "../ui/controls.js";
import { html } from "../vendor/preact.js";

/**
 * The address of a code as people type it, or of the table in a pasted link.
 * @param {string} text
 */
function addressIn(text) {
  const [, code = text, watch = ""] = text.normalize("NFKC").match(/\/t\/([\w-]+)(\/watch)?/) ?? [];
  return `/t/${encodeURIComponent(plainCode(code))}${watch}`;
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
