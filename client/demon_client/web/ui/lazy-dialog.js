// A dialog whose code is fetched when it is first opened.

/** @import { FunctionComponent } from "preact" */
import "../messages/offline.ftl.js";
import "../messages/page.ftl.js";
import { isReachable, reloadWhenReachable } from "../offline/reload.js";
import { html, useState } from "../vendor/preact.js";
import { t } from "../words.js";
import { confirmed } from "./dialog.js";
import { toast } from "./toasts.js";

/** Browsers remember a failed import, so only a reload can fetch it. An installed page has no button for one. */
async function explainFailure() {
  if (!(await isReachable())) return toast(t("offline-cause"));
  const agreed = await confirmed({
    title: t("page-reload-question"),
    text: t("page-dialog-not-fetched"),
    yes: t("page-reload"),
    no: t("common-not-now"),
  });
  if (agreed) await reloadWhenReachable();
}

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
        void explainFailure();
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
