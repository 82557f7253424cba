// What a closed server shows to a stranger. It covers the screen, which goes on once they are in.

import "../messages/page.ftl.js";
import { plainCode } from "../links.js";
import { connection } from "../net/connection.js";
import { html, useLayoutEffect, useRef } from "../vendor/preact.js";
import { t } from "../words.js";
import { LineForm } from "./controls.js";
import { useObservable } from "./hooks.js";

/** Comes back to this address with the invitation. @param {string} text A link, or its code. */
function enter(text) {
  const address = new URL(location.href);
  const [, code = text] = text.normalize("NFKC").match(/invite=([^&#]*)/i) ?? [];
  address.searchParams.set("invite", plainCode(code));
  location.replace(address);
}

/** @param {{reason: string}} props */
function Gate({ reason }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const open = () => dialog.current?.showModal();
  useLayoutEffect(open, []);
  return html`
    <dialog ref=${dialog} class="gate" aria-label=${t("page-by-invitation")} onClose=${open}>
      <div class="message-page">
        <div class="panel stack">
          <img src="/mark.svg" alt="" />
          <h1>${t("page-by-invitation")}</h1>
          <p role="status">${reason}</p>
          <${LineForm}
            label=${t("page-invitation-link")}
            action=${t("page-come-in")}
            primary
            spellcheck=${false}
            onSubmit=${enter}
          />
        </div>
      </div>
    </dialog>
  `;
}

export function InvitationGate() {
  const { uninvited } = useObservable(connection);
  if (!uninvited) return null;
  return html`
    <${Gate} reason=${uninvited} />
  `;
}
