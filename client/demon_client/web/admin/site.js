// The operator's panels for the notice to all players, and for a closed server's invitation.

import { connection } from "../net/connection.js";
import { MAX_NOTICE_LENGTH } from "../net/limits.js";
import { LineForm } from "../ui/controls.js";
import { confirmed } from "../ui/dialog.js";
import { useObservable } from "../ui/hooks.js";
import { Panel } from "../ui/page.js";
import { CopyLink } from "../ui/sharing.js";
import { html } from "../vendor/preact.js";
import { act, useLiveListing } from "./operator.js";

export function NoticePanel() {
  const { welcome } = useObservable(connection);
  /** @type {(text: string, field: HTMLInputElement) => Promise<void>} */
  const post = async (text, field) => {
    if (await act({ action: "notice", text })) field.value = "";
  };
  const clear =
    welcome?.announcement &&
    html`
      <button class="button" onClick=${() => act({ action: "notice" })}>Take it down</button>
    `;
  return html`
    <${Panel} title="Notice" aside=${clear}>
      <${LineForm}
        label="A line for all players"
        action="Show"
        maxlength=${MAX_NOTICE_LENGTH}
        onSubmit=${post}
      />
    <//>
  `;
}

async function replaceLink() {
  const text = "The old link stops working. People who have used it can still play.";
  if (await confirmed({ title: "Replace the link?", text, yes: "Replace", no: "Keep it" }))
    await act({ action: "replace-invite" }, "The link is replaced.");
}

function Invitation() {
  const { result: link } = useLiveListing({ action: "invite" });
  if (!link) return null;
  const replace = html`
    <button class="button" onClick=${replaceLink}>Replace…</button>
  `;
  return html`
    <${Panel} title="Invitation" aside=${replace}>
      <${CopyLink} label="Invitation link" path=${link.slice(link.indexOf("/?"))} />
    <//>
  `;
}

export function InvitationPanel() {
  if (!useObservable(connection).welcome?.invited_only) return null;
  return html`
    <${Invitation} />
  `;
}
