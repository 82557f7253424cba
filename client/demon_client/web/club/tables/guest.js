// A player's screen at a club or a party: it asks their name, then shows their table or tournament.

/** @import { PartyProps } from "./party-session.js" */
import "../../messages/party.ftl.js";
import "../../messages/race.ftl.js";
import "../../messages/season.ftl.js";
import { connection } from "../../net/connection.js";
import { Table } from "../../screens/race.js";
import { useDialogs } from "../../table/bar.js";
import { useHeldFor, useObservable } from "../../ui/hooks.js";
import { NameForm } from "../../ui/name-form.js";
import { Loading, MessagePage } from "../../ui/page.js";
import { toast } from "../../ui/toasts.js";
import { html, useEffect, useState } from "../../vendor/preact.js";
import { t } from "../../words.js";
import { PARTY_CODE, screenPath } from "../addresses.js";
import { StandingsDialog } from "../season/standings-dialog.js";
import { PlanDialog, setupAt } from "./host-controls.js";
import { PartySession } from "./party-session.js";
import { LINGER_MS, TournamentRound } from "./tournament.js";

/** An ordinary table, with the club's own entries in its menu. @param {PartyProps} props */
function FreePlay({ session, view, party }) {
  const { open, opener, close } = useDialogs();
  // Nothing may be left covering the cards when they are dealt.
  useEffect(close, [view.round?.id]);
  const menu = [
    ["crown", t("season-standings-title"), opener("standings")],
    party.host && !party.tournament && ["bolt", t("party-start-tournament"), opener("plan")],
  ];
  return html`
    <${Table} session=${session} view=${view} menu=${menu} />
    ${
      open === "standings" &&
      html`
        <${StandingsDialog} code=${party.club} onClose=${close} />
      `
    }
    ${
      open === "plan" &&
      html`
        <${PlanDialog} club=${party.club} tables=${party.tables} ...${setupAt(view)} onClose=${close} />
      `
    }
  `;
}

/** @param {PartyProps} props */
function AtParty(props) {
  const { view, party } = props;
  const finishing = !!party.tournament?.finishing.includes(view.table.code);
  useEffect(() => {
    if (finishing) toast(t("party-starts-after-round"));
  }, [finishing]);
  const stalled = finishing && !!party.tournament?.paused;
  useEffect(() => {
    if (stalled) toast(t("party-waits-for-pause"));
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
        <${FreePlay} key=${view.table.code} ...${props} />
      `;
}

/** @param {{code?: string}} props */
export function Guest({ code = PARTY_CODE }) {
  const { welcome } = useObservable(connection);
  if (!welcome)
    return html`
      <${Loading} />
    `;
  const isParty = code === PARTY_CODE;
  if (welcome.named || (isParty && !welcome.party))
    return html`
      <${PartySession} code=${code} watch=${false} screen=${AtParty} />
    `;
  return html`
    <${MessagePage} title=${t("party-join-title", { party: isParty })}>
      <p>${t("party-ask-name")}</p>
      <${NameForm} action=${t("race-sit-down")} primary focused />
      <a href=${screenPath(code)}>${t("race-just-watch")}</a>
    <//>
  `;
}
