// The panel with the link, code and QR code of a table or a club.

/** @import { TableSession } from "../net/table-session.js" */
/** @import { View } from "../protocol.js" */
import "../messages/lobby.ftl.js";
import { invitationPath, PARTY_CODE } from "../club/addresses.js";
import { connection } from "../net/connection.js";
import { OpenToNetwork } from "../ui/open-to-network.js";
import { Panel } from "../ui/page.js";
import { Reachable } from "../ui/reach.js";
import { CopyLink, usePublicLink } from "../ui/sharing.js";
import { html } from "../vendor/preact.js";
import { t } from "../words.js";

/** A club's table takes nobody by its own code. @param {{view: View}} props */
export function Invite({ view: { table } }) {
  const session = /** @type {TableSession | undefined} */ (connection.session);
  return html`
    <${Invitation} table=${table} club=${table.supervised && session?.value.party?.club} />
  `;
}

/** @param {{table?: View["table"], club?: string, aside?: unknown}} props */
export function Invitation({ table, club, aside }) {
  const path = club ? invitationPath(club) : `/t/${table?.code}`;
  const kind = club ? (club === PARTY_CODE ? "party" : "club") : "table";
  const link = usePublicLink(path);
  return html`
    <${Panel} title=${t("lobby-invite")} name="invite" aside=${aside}>
      <${Reachable}>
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
      <//>
      ${
        table?.locked &&
        html`
          <p class="callout">${t("lobby-invite-locked")}</p>
        `
      }
    <//>
  `;
}
