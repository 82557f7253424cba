// The strip above a table, and the menu that it opens.

/** @import { ComponentChildren } from "preact" */
/** @import { IconName } from "../ui/icons.js" */
import { Dialog } from "../ui/dialog.js";
import { Icon } from "../ui/icons.js";
import { Preference } from "../ui/preferences.js";
import { html, useState } from "../vendor/preact.js";

/** @typedef {[icon: IconName, label: string, action: () => unknown]} Entry */

/** @param {{children: ComponentChildren}} props */
export function Bar({ children }) {
  // A clicked button would keep the focus, and with it the space bar, which should turn the stock.
  /** @param {MouseEvent & {target: Element}} event */
  const pressed = (event) => event.target.closest("button") && event.preventDefault();
  return html`
    <div class="bar on-felt" onMouseDown=${pressed}>${children}</div>
  `;
}

/** Which of a bar's dialogs is open, by name. */
export function useDialogs() {
  const [open, setOpen] = useState("");
  const opener = (/** @type {string} */ dialog) => () => setOpen(dialog);
  const close = opener("");
  /**
   * @template {unknown[]} A
   * @param {(...given: A) => unknown} action
   */
  const closing =
    (action) =>
    (/** @type {A} */ ...given) => {
      close();
      action(...given);
    };
  return { open, opener, close, closing };
}

/**
 * @param {{entries: (Entry | false | undefined)[], onClose: () => void,
 *   children?: ComponentChildren}} props
 */
export function Menu({ entries, onClose, children }) {
  const button = (/** @type {Entry} */ [icon, label, action]) => html`
    <button key=${label} class="button" onClick=${action}>
      <${Icon} name=${icon} />
      ${label}
    </button>
  `;
  return html`
    <${Dialog} title="Menu" onClose=${onClose}>
      <div class="menu">
        ${entries.map((entry) => entry && button(entry))}${children}
        <${Preference} name="sound" label="Sound" />
      </div>
    <//>
  `;
}
