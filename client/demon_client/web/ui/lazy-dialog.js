// A dialog whose code is fetched when it is first opened.

/** @import { FunctionComponent } from "preact" */
import { html, useState } from "../vendor/preact.js";
import { toast } from "./toasts.js";

/**
 * @param {() => Promise<FunctionComponent<any>>} load
 * @param {object} [current] Props that may change while it is open.
 * @returns {[dialog: unknown, open: (props?: object) => void]}
 */
export function useLazyDialog(load, current) {
  const [shown, show] = useState(
    /** @type {{Found: FunctionComponent<any>, props: object} | null} */ (null),
  );
  const open = (props = {}) =>
    load().then(
      (Found) => show({ Found, props }),
      () => toast("That could not be fetched from the server. Reload the page."),
    );
  const dialog =
    shown &&
    html`
      <${shown.Found} ...${shown.props} ...${current} onClose=${() => show(null)} />
    `;
  return [dialog, open];
}
