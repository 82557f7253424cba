// A party guest's screen: it asks their name, and then shows their table or the tournament.

/** @import { PartyProps } from "./party-session.js" */
import { connection } from "../net/connection.js";
import { Table } from "../screens/race.js";
import { useHeldFor, useObservable } from "../ui/hooks.js";
import { NameForm } from "../ui/name-form.js";
import { Loading, MessagePage } from "../ui/page.js";
import { toast } from "../ui/toasts.js";
import { html, useEffect, useState } from "../vendor/preact.js";
import { PartySession } from "./party-session.js";
import { LINGER_MS, TournamentRound } from "./tournament.js";

/** @param {PartyProps} props */
function AtParty(props) {
  const { session, view, party } = props;
  const finishing = !!party.tournament?.finishing.includes(view.table.code);
  useEffect(() => {
    if (finishing) toast("A tournament starts after this round. Play it out.");
  }, [finishing]);
  const stalled = finishing && !!party.tournament?.paused;
  useEffect(() => {
    if (stalled) toast("A tournament is waiting. This round ends if it stays paused for a minute.");
  }, [stalled]);
  // A round that was played out stays for a last look, as a tournament's own does.
  const [playedOut, setPlayedOut] = useState("");
  const looked = useHeldFor(!finishing, LINGER_MS);
  useEffect(() => void (finishing && setPlayedOut(view.table.code)), [finishing]);
  const lingering = playedOut === view.table.code && !looked;
  return party.tournament && !finishing && !lingering
    ? html`
        <${TournamentRound} key=${view.table.code} ...${props} tournament=${party.tournament} />
      `
    : html`
        <${Table} key=${view.table.code} session=${session} view=${view} />
      `;
}

export function Guest() {
  const { welcome } = useObservable(connection);
  if (!welcome)
    return html`
      <${Loading} />
    `;
  if (!welcome.party || welcome.named)
    return html`
      <${PartySession} watch=${false} screen=${AtParty} />
    `;
  return html`
    <${MessagePage} title="Join the party">
      <p>What should everyone call you?</p>
      <${NameForm} action="Sit down" primary focused />
      <a href="/tv">Just watch</a>
    <//>
  `;
}
