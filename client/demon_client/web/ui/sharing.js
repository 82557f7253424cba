// Copying or sharing a link, and downloading a file.

import { connection } from "../net/connection.js";
import { html, useRef } from "../vendor/preact.js";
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
  const what = text ? "result" : "link";
  const select = () => field.current?.select();
  const copy = () => {
    select();
    // Unlike `navigator.clipboard`, this also works over plain HTTP.
    toast(document.execCommand("copy") ? `The ${what} is copied.` : `Copy the selected ${what}.`);
  };
  return html`
    <div class="line-form">
      <input ref=${field} readonly aria-label=${label} value=${text ? `${text} ${link}` : link} onFocus=${select} />
      <button class="button" onClick=${shares ? share : copy}>
        <${Icon} name=${shares ? "upload" : "copy"} />
        ${shares ? "Share" : "Copy"}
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
