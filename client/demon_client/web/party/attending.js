// Being at a party, as a guest or as a screen. The server chooses the table.

import { connection } from "../net/connection.js";
import { useSitting } from "../table/stay.js";
import { useWatched } from "../ui/hooks.js";
import { DeadEnd, Loading } from "../ui/page.js";
import { html, useEffect } from "../vendor/preact.js";

/** @import { View } from "../protocol.js" */
/** @import { Sitting } from "../net/sitting.js" */
/** @import { PartyNotice } from "../protocol.js" */
/** @typedef {{sitting: Sitting, view: View, party: PartyNotice}} Attendance */

const PARTY_CODE = "PARTY";

function NoParty() {
  return html`
    <${DeadEnd}
      title="No party here"
      reason="This server is not holding a party. “racing-demon party” starts one."
    />
  `;
}

/** @param {{watch: boolean, screen: import("preact").FunctionComponent<Attendance>}} props */
function Arrival({ watch, screen }) {
  const { welcome } = useWatched(connection);
  const { sitting, view, party, ended } = useSitting();
  const enter = async () => {
    const refusal = await sitting.arrive({ type: "join", code: PARTY_CODE, watch });
    if (refusal) sitting.change({ ended: refusal.reason });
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
      <${DeadEnd} title="Not at the party" reason=${ended}>
        <button class="button" onClick=${enter}>Try again</button>
      <//>
    `;
  }
  return view && party
    ? html`
        <${screen} sitting=${sitting} view=${view} party=${party} />
      `
    : html`
        <${Loading} />
      `;
}

/** @param {Parameters<typeof Arrival>[0]} props */
export function Attending(props) {
  return html`
    <link rel="stylesheet" href="/party/party.css" />
    <${Arrival} ...${props} />
  `;
}
