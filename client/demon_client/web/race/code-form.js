// The form that finds a table or a club by its code.

import "../messages/race.ftl.js";
import { plainCode } from "../links.js";
import { go } from "../navigation.js";
import { CODE_LENGTH } from "../net/limits.js";
import { LineForm } from "../ui/controls.js";
import { html } from "../vendor/preact.js";
import { t } from "../words.js";

const PASTED_PATH =
  /\/(t|c|place|challenge)\/[\w-]+(\/watch)?|(?<!\/)\/daily(-race)?(\/[\d-]+)?(\?game=[\w-]+)?/i;

/**
 * The address of a code as people type it, or of whatever a pasted link leads to.
 * @param {string} text
 */
function addressIn(text) {
  const [path] = text.normalize("NFKC").match(PASTED_PATH) ?? [];
  return path ?? `/t/${encodeURIComponent(plainCode(text))}`;
}

/** @param {{typed?: string}} props */
export function CodeForm({ typed }) {
  return html`
    <${LineForm}
      label=${t("race-table-code")}
      action=${t("race-join")}
      class="code-field"
      defaultValue=${typed}
      autocapitalize="characters"
      spellcheck=${false}
      minlength=${CODE_LENGTH}
      onSubmit=${(/** @type {string} */ text) => go(addressIn(text))}
    />
  `;
}
