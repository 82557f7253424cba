// The lobby's panel with the table's link, code and QR code.

/** @import { View } from "../protocol.js" */
import { connection } from "../net/connection.js";
import { OpenToNetwork } from "../party/open-to-network.js";
import { useObservable } from "../ui/hooks.js";
import { Panel } from "../ui/page.js";
import { CopyLink, usePublicLink } from "../ui/sharing.js";
import { toast } from "../ui/toasts.js";
import { html } from "../vendor/preact.js";

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

async function share() {
  const { refusal } = await connection.share();
  if (refusal) toast(refusal.reason);
}

/** @param {{view: View}} props */
export function Invite({ view: { table } }) {
  const { welcome } = useObservable(connection);
  const path = location.pathname === "/party" ? "/party" : `/t/${table.code}`;
  const link = usePublicLink(path);
  const alone = LOOPBACK.test(new URL(link).hostname);
  if (alone && welcome?.can_share) {
    return html`
      <${Panel} title="Invite">
        <p>This game is running on your machine alone, so nobody else can reach it yet.</p>
        <button class="button primary" onClick=${share}>Open it to the local network</button>
        <small>Anyone on your Wi-Fi can then reach the game, until you close it again.</small>
      <//>
    `;
  }
  return html`
    <${Panel} title="Invite">
      <div class="invite">
        <img src="/qr.svg?text=${encodeURIComponent(link)}" alt="QR code of the table’s link" />
        <div>
          <small>Table code</small>
          <strong class="code" translate="no">${table.code}</strong>
          <small>Friends scan, follow the link, or type the code on the first page.</small>
        </div>
      </div>
      <${CopyLink} label="Link to this table" path=${path} />
      <${OpenToNetwork} />
      ${
        alone &&
        html`
          <small>This link works on this machine only.</small>
        `
      }
      ${
        table.locked &&
        html`
          <p class="callout">The table is locked, so nobody new can join.</p>
        `
      }
    <//>
  `;
}
