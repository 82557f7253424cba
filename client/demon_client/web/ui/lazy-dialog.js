// A dialog whose code is fetched when it is first opened.

/** @import { FunctionComponent } from "preact" */
import { html, useState } from "../vendor/preact.js";
import { toast } from "./toasts.js";

/**
 * @param {() => Promise<FunctionComponent<any>>} load
 * @returns {[dialog: unknown, open: (props?: object) => void]}
 */
export function useLazyDialog(load) {
  const [dialog, show] = useState(/** @type {unknown} */ (null));
  const open = (props = {}) =>
    load().then(
      (Found) =>
        show(html`
          <${Found} ...${props} onClose=${() => show(null)} />
        `),
      () => toast("That could not be fetched from the server. Reload the page."),
    );
  return [dialog, open];
}
