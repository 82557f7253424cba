// Joins the party, as a guest or as a television. The server chooses the table.

/** @import { TableSession } from "../net/table-session.js" */
/** @import { PartyNotice, View } from "../protocol.js" */
import { connection } from "../net/connection.js";
import { useTableSession } from "../table/use-session.js";
import { useObservable } from "../ui/hooks.js";
import { ErrorPage, Loading } from "../ui/page.js";
import { html, useEffect } from "../vendor/preact.js";

/** @typedef {{session: TableSession, view: View, party: PartyNotice}} PartyProps */

const PARTY_CODE = "PARTY";

function NoParty() {
  return html`
    <${ErrorPage}
      title="No party here"
      reason="This server is not holding a party. “racing-demon party” starts one."
    />
  `;
}

/** @param {{watch: boolean, screen: import("preact").FunctionComponent<PartyProps>}} props */
function Joining({ watch, screen }) {
  const { welcome } = useObservable(connection);
  const { session, view, party, ended } = useTableSession();
  const enter = async () => {
    const refusal = await session.join({ type: "join", code: PARTY_CODE, watch });
    if (refusal) session.change({ ended: refusal.reason });
  };
  useEffect(() => void (welcome?.party && enter()), [welcome?.party]);
  // Nobody is there to press a television's button when the table that it shows is closed.
  useEffect(() => void (watch && ended && enter()), [ended]);
  if (welcome && !welcome.party)
    return html`
      <${NoParty} />
    `;
  if (ended) {
    return html`
      <${ErrorPage} title="Not at the party" reason=${ended}>
        <button class="button" onClick=${enter}>Try again</button>
      <//>
    `;
  }
  return view && party
    ? html`
        <${screen} session=${session} view=${view} party=${party} />
      `
    : html`
        <${Loading} />
      `;
}

/** @param {Parameters<typeof Joining>[0]} props */
export function PartySession(props) {
  return html`
    <link rel="stylesheet" href="/party/party.css" />
    <${Joining} ...${props} />
  `;
}
