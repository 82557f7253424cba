// A dialog that asks for one name: a club's, a member's or a season's.

/** @import { ComponentChildren } from "preact" */
/** @import { Request } from "../protocol.js" */
import { connection } from "../net/connection.js";
import { MAX_NAME_LENGTH } from "../net/limits.js";
import { LineForm } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { toastAboutName } from "../ui/name-form.js";
import { html } from "../vendor/preact.js";

/**
 * @param {{title: string, label: string, action: string, name: string,
 *   request: (name: string) => Request, onDone?: () => void, onClose: () => void,
 *   children?: ComponentChildren}} props
 */
export function NameDialog({ title, label, action, name, request, onDone, onClose, children }) {
  /** @param {string} typed */
  const submit = async (typed) => {
    const { refusal } = await connection.ask(request(typed));
    if (refusal) return toastAboutName(refusal);
    onClose();
    onDone?.();
  };
  return html`
    <${Dialog} title=${title} onClose=${onClose}>
      ${children}
      <${LineForm}
        label=${label}
        action=${action}
        primary
        focused
        defaultValue=${name}
        maxlength=${MAX_NAME_LENGTH}
        dir="auto"
        onSubmit=${submit}
      />
    <//>
  `;
}
