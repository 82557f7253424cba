// Copying or sharing a link, and downloading a file.

import "../messages/page.ftl.js";
import { connection } from "../net/connection.js";
import { html, useRef } from "../vendor/preact.js";
import { t } from "../words.js";
import { useObservable } from "./hooks.js";
import { Icon } from "./icons.js";
import { toast } from "./toasts.js";

/**
 * A path on this server, as other people reach it.
 * @param {string} path
 */
export function usePublicLink(path) {
  const { welcome } = useObservable(connection);
  return (welcome?.public_url ?? location.origin).replace(/\/$/, "") + path;
}

/** @param {{label: string, path: string, text?: string}} props Any `text` goes before the link. */
export function CopyLink({ label, path, text }) {
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  const link = usePublicLink(path);
  // Where the device has a share sheet, it is the quicker way to a friend, and it can copy too.
  const shares = "share" in navigator && matchMedia("(pointer: coarse)").matches;
  const share = () =>
    navigator.share({ text, url: link }).catch(() => {
      /* The player closed the sheet. */
    });
  const select = () => field.current?.select();
  const copy = () => {
    select();
    // Unlike `navigator.clipboard`, this also works over plain HTTP.
    if (document.execCommand("copy")) toast(text ? t("page-result-copied") : t("page-link-copied"));
    else toast(text ? t("page-copy-result") : t("page-copy-link"));
  };
  return html`
    <div class="line-form">
      <input ref=${field} readonly aria-label=${label} value=${text ? `${text} ${link}` : link} onFocus=${select} />
      <button class="button" onClick=${shares ? share : copy}>
        <${Icon} name=${shares ? "upload" : "copy"} />
        ${shares ? t("page-share") : t("page-copy")}
      </button>
    </div>
  `;
}

/**
 * @param {string} name
 * @param {string} type
 * @param {string} text
 */
export function download(name, type, text) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari reads the address only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
