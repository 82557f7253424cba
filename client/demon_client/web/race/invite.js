// The panel with the link, code and QR code of a table or a club.

/** @import { TableSession } from "../net/table-session.js" */
/** @import { View } from "../protocol.js" */
import "../messages/lobby.ftl.js";
import { invitationPath, PARTY_CODE } from "../club/addresses.js";
import { connection } from "../net/connection.js";
import { useObservable } from "../ui/hooks.js";
import { OpenToNetwork } from "../ui/open-to-network.js";
import { Panel } from "../ui/page.js";
import { CopyLink, usePublicLink } from "../ui/sharing.js";
import { toast } from "../ui/toasts.js";
import { html } from "../vendor/preact.js";
import { t } from "../words.js";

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
      <${Panel} title=${t("lobby-invite")} name="invite">
        <p>${t("lobby-invite-alone")}</p>
        <button class="button primary" onClick=${share}>${t("lobby-invite-open")}</button>
        <small>${t("lobby-invite-open-hint")}</small>
      <//>
    `;
  }
  return html`
    <${Panel} title=${t("lobby-invite")} name="invite" aside=${aside}>
      <div class="invite ${kind}">
        <img src="/qr.svg?text=${encodeURIComponent(link)}" alt=${t("lobby-invite-qr", { kind })} />
        <div>
          <small>${t("lobby-invite-code", { kind })}</small>
          <strong class="code" translate="no">${club || table?.code}</strong>
          <small>${t("lobby-invite-hint")}</small>
        </div>
      </div>
      <${CopyLink} label=${t("lobby-invite-link", { kind })} path=${path} />
      <${OpenToNetwork} />
      ${
        welcome?.invited_only &&
        html`
          <small>${t("lobby-invite-closed-server")}</small>
        `
      }
      ${
        alone &&
        html`
          <small>${t("lobby-invite-local-link")}</small>
        `
      }
      ${
        table?.locked &&
        html`
          <p class="callout">${t("lobby-invite-locked")}</p>
        `
      }
    <//>
  `;
}
