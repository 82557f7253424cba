// The bar above any table, and which of its dialogs is open.

/** @import { ComponentChildren } from "preact" */
import { AnnouncementToast } from "../ui/announcement.js";
import { html, useState } from "../vendor/preact.js";

/** @param {{children: ComponentChildren}} props */
export function Bar({ children }) {
  // A clicked button would keep the focus, and with it the space bar, which should turn the stock.
  /** @param {MouseEvent & {target: Element}} event */
  const pressed = (event) => event.target.closest("button") && event.preventDefault();
  return html`
    <div class="bar on-felt" onMouseDown=${pressed}>${children}</div>
    <${AnnouncementToast} />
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
