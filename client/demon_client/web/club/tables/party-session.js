// Comes to the tables of a club or of the party, as a guest or as a television.
// The server chooses the table.

import "../../messages/party.ftl.js";
import { replaceAddress } from "../../navigation.js";
import { connection, isTemporary } from "../../net/connection.js";
import { People } from "../../race/chat.js";
import { useTableSession } from "../../table/use-session.js";
import { useObservable } from "../../ui/hooks.js";
import { ErrorPage, Loading } from "../../ui/page.js";
import { RETRY_MS } from "../../ui/refusal-page.js";
import { html, useEffect, useState } from "../../vendor/preact.js";
import { t } from "../../words.js";
/** @import { TableSession } from "../../net/table-session.js" */
/** @import { PartyNotice, Refused, View } from "../../protocol.js" */
import { PARTY_CODE, playPath, screenPath } from "../addresses.js";

/** @typedef {{session: TableSession, view: View, party: PartyNotice}} PartyProps */

function NoParty() {
  return html`
    <${ErrorPage}
      title=${t("party-none-title")}
      reason=${t("party-none-text")}
    />
  `;
}

/**
 * @param {{code: string, watch: boolean, screen: import("preact").FunctionComponent<PartyProps>}} props
 */
export function PartySession({ code, watch, screen }) {
  const { welcome } = useObservable(connection);
  const { session, view, party, ended } = useTableSession();
  const club = party?.club ?? code;
  const isOpen = !!welcome && (code !== PARTY_CODE || !!welcome.party);
  const [refused, setRefused] = useState(/** @type {Refused | undefined} */ (undefined));
  const enter = async () => {
    const refusal = await session.join({ type: "join", code: club, watch });
    setRefused(refusal);
    if (refusal) session.change({ ended: refusal.reason });
  };
  useEffect(() => void (isOpen && enter()), [isOpen]);
  // The address follows the club's link when that is replaced.
  useEffect(() => replaceAddress((watch ? screenPath : playPath)(club)), [club]);
  // Nobody is there to press a television's button when the table that it shows is closed.
  useEffect(() => void (watch && ended && enter()), [ended]);
  // Nor is anyone there when an outage ends.
  useEffect(() => {
    if (!(watch && isTemporary(refused))) return;
    const timer = setTimeout(enter, RETRY_MS);
    return () => clearTimeout(timer);
  }, [refused]);
  if (welcome && !isOpen)
    return html`
      <${NoParty} />
    `;
  if (ended) {
    return html`
      <${ErrorPage} title=${t("party-not-at", { party: code === PARTY_CODE })} reason=${ended}>
        <button class="button" onClick=${enter}>${t("common-try-again")}</button>
      <//>
    `;
  }
  return view && party
    ? html`
        <${screen} session=${session} view=${view} party=${party} />
        <${People} view=${view} />
      `
    : html`
        <${Loading} />
      `;
}
