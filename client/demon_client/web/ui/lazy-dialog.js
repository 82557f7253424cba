// A dialog whose code is fetched when it is first opened.

/** @import { FunctionComponent } from "preact" */
import "../messages/page.ftl.js";
import { html, useState } from "../vendor/preact.js";
import { t } from "../words.js";
import { toast } from "./toasts.js";

/**
 * @param {() => Promise<FunctionComponent<any>>} load
 * @param {object} [current] Props that may change while it is open.
 * @returns {[dialog: unknown, open: (props?: object) => Promise<boolean>]} `open` gives whether it could be fetched.
 */
export function useLazyDialog(load, current) {
  const [shown, show] = useState(
    /** @type {{Found: FunctionComponent<any>, props: object} | null} */ (null),
  );
  const open = (props = {}) =>
    load().then(
      (Found) => {
        show({ Found, props });
        return true;
      },
      () => {
        toast(t("page-dialog-not-fetched"));
        return false;
      },
    );
  const dialog =
    shown &&
    html`
      <${shown.Found} ...${shown.props} onClose=${() => show(null)} ...${current} />
    `;
  return [dialog, open];
}
