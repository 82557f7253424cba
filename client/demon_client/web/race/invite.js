// The panel with the link, code and QR code of a table or a club.

/** @import { TableSession } from "../net/table-session.js" */
/** @import { View } from "../protocol.js" */
import { invitationPath, PARTY_CODE } from "../club/addresses.js";
import { connection } from "../net/connection.js";
import { useObservable } from "../ui/hooks.js";
import { OpenToNetwork } from "../ui/open-to-network.js";
import { Panel } from "../ui/page.js";
import { CopyLink, usePublicLink } from "../ui/sharing.js";
import { toast } from "../ui/toasts.js";
import { html } from "../vendor/preact.js";

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

async function share() {
  const { refusal } = await connection.share();
  if (refusal) toast(refusal.reason);
}

/** A club's table takes nobody by its own code. @param {{view: View}} props */
export function Invite({ view: { table } }) {
  const session = /** @type {TableSession | undefined} */ (connection.session);
  return html`
    <${Invitation} table=${table} club=${table.supervised && session?.value.party?.club} />
  `;
}

/** @param {{table?: View["table"], club?: string, aside?: unknown}} props */
export function Invitation({ table, club, aside }) {
  const { welcome } = useObservable(connection);
  const path = club ? invitationPath(club) : `/t/${table?.code}`;
  const kind = club ? (club === PARTY_CODE ? "party" : "club") : "table";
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
    <${Panel} title="Invite" aside=${aside}>
      <div class="invite ${kind}">
        <img src="/qr.svg?text=${encodeURIComponent(link)}" alt="QR code of the ${kind}’s link" />
        <div>
          <small>${club ? `The ${kind}’s code` : "Table code"}</small>
          <strong class="code" translate="no">${club || table?.code}</strong>
          <small>Friends scan, follow the link, or type the code on the first page.</small>
        </div>
      </div>
      <${CopyLink} label="Link to this ${kind}" path=${path} />
      <${OpenToNetwork} />
      ${
        welcome?.invited_only &&
        html`
          <small>A newcomer also needs the server’s own invitation link, from its operator.</small>
        `
      }
      ${
        alone &&
        html`
          <small>This link works on this machine only.</small>
        `
      }
      ${
        table?.locked &&
        html`
          <p class="callout">The table is locked, so nobody new can join.</p>
        `
      }
    <//>
  `;
}
