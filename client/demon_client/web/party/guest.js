// A guest's phone: a name, then the cards, and the standings between a tournament's rounds.

/** @import { Attendance } from "./attending.js" */
/** @import { PartyNotice, TournamentView } from "../protocol.js" */
import { go, guardExit } from "../navigation.js";
import { connection } from "../net/connection.js";
import { RaceBar } from "../race/bar.js";
import { useScreenAwake } from "../race/phone.js";
import { Table } from "../screens/race.js";
import { LiveFelt } from "../table/felt.js";
import { IconButton } from "../ui/controls.js";
import { confirmed } from "../ui/dialog.js";
import { useLasting, useTitle, useWatched } from "../ui/hooks.js";
import { Icon } from "../ui/icons.js";
import { toast } from "../ui/notices.js";
import { Banner, Doorway, Loading, Panel, Tallies } from "../ui/page.js";
import { NameForm } from "../ui/preferences.js";
import { points } from "../ui/words.js";
import { html, useEffect, useLayoutEffect, useState } from "../vendor/preact.js";
import { Attending } from "./attending.js";
import { HostButtons } from "./host.js";
import { isFinal, Outlook, roundName, Victory } from "./progress.js";
import { Standings } from "./standings.js";

/** Long enough to see how the deal ended, before the standings take its place. */
const LAST_LOOK_MS = 2000;

/** @typedef {Attendance & {tournament: TournamentView}} Contest */

/** @param {Contest} contest */
function Cards(contest) {
  const { sitting, view, party, tournament } = contest;
  const number = 1 + party.tables.findIndex(({ code }) => code === view.table.code);
  // The table knows only its own deal, so the bar is told the tournament's count as it was dealt.
  const [{ title, round, rounds }] = useState(
    isFinal(tournament)
      ? {
          ...tournament,
          title: "The final",
          round: tournament.round - tournament.rounds,
          rounds: tournament.finals,
        }
      : { ...tournament, title: `Table ${number}` },
  );
  const table = { ...view.table, title, rules: { ...view.table.rules, rounds } };
  const shown = { ...view, table, round: view.round && { ...view.round, number: round } };
  return html`
    <main class="table-screen">
      <${RaceBar} sitting=${sitting} view=${shown} atCards onLeave=${() => leave(contest)} />
      <${LiveFelt} sitting=${sitting} />
    </main>
  `;
}

/** @param {Contest & {onBack: () => void}} props */
function Gallery({ sitting, tournament, onBack }) {
  return html`
    <main class="table-screen">
      <div class="bar on-felt">
        <${IconButton} icon="back" label="Back to the standings" onClick=${onBack} />
        <div class="caption">
          <h1>${roundName(tournament)}</h1>
          <span>You’re watching</span>
        </div>
      </div>
      <${LiveFelt} sitting=${sitting} />
    </main>
  `;
}

/** @param {PartyNotice} party */
const ownRow = ({ guests, you }) => guests.find(({ guest }) => guest === you);

/** @param {PartyNotice} party */
const hasFinalists = ({ guests }) => guests.some(({ final }) => final !== undefined);

/** @param {Contest} contest */
function costOfLeaving({ view, party, tournament }) {
  const { phase, round, rounds, finals } = tournament;
  const atCards = !!view.you && phase === "playing" && !view.sheet.length;
  if (phase === "finished") return "The tournament is over, and your place stands.";
  if (hasFinalists(party)) {
    const more = phase === "break" || round < rounds + finals;
    if (ownRow(party)?.final === undefined || !(atCards || more))
      return "You have no more deals to play, and your points stand.";
    return (
      "You’re in the final, which goes on without you. You are dealt in all the same, " +
      "and lose points for every card left in your reserve."
    );
  }
  const thisDeal = atCards ? "You earn no points for this deal. " : "";
  const next = phase === "playing" ? round + 1 : round;
  return next > rounds
    ? `${thisDeal}If you are not back when the final is dealt, you cannot play in it.`
    : `${thisDeal}You are not dealt in until you come back. The points that you have wait for you.`;
}

/** @param {Contest} contest */
async function leave(contest) {
  const text = costOfLeaving(contest);
  if (await confirmed({ title: "Leave the party?", text, yes: "Leave", no: "Stay" })) go("/");
}

/** @param {Contest} props */
function prospects({ view, party, tournament }) {
  const { phase, round, rounds, finalists } = tournament;
  if (phase === "finished") return "";
  if (hasFinalists(party)) {
    return ownRow(party)?.final === undefined
      ? `The best ${finalists} are playing the final.`
      : "You’re in the final.";
  }
  const late = phase === "playing" && !view.you;
  const best = `The best ${finalists} who are here play the final.`;
  if (isFinal(tournament)) return best;
  if (phase === "playing" && round === rounds)
    return late ? `The last round has been dealt without you, but you can watch. ${best}` : best;
  return `${late ? "You’re in from the next round. " : ""}Keep this page open: it takes you to your table.`;
}

/** @param {Contest & {onWatch?: () => void}} props */
function Interval({ onWatch, ...contest }) {
  const { view, party, tournament } = contest;
  const own = ownRow(party);
  const title =
    tournament.phase === "finished"
      ? html`
          <${Victory} party=${party} />
        `
      : roundName(tournament);
  const started = tournament.round > 1;
  const lastDeal =
    started || tournament.phase === "playing" ? view.you && view.sheet.at(-1) : undefined;
  const score = view.you && lastDeal?.scores[view.seats[view.you.seat].team]?.score;
  const tallies = {
    [`Place of ${party.guests.length}`]: started ? own?.place : undefined,
    Points: started ? own?.points : undefined,
    "Last deal": score === undefined ? undefined : points(score),
  };
  useEffect(() => scrollTo(0, 0), []);
  const underWay = tournament.phase !== "finished";
  const onLeave = () => leave(contest);
  useLayoutEffect(() => (underWay ? guardExit(onLeave) : undefined));
  const note = prospects(contest);
  return html`
    <main class="interval">
      <div class="bar on-felt">
        <${IconButton} icon="back" label="Leave the party" onClick=${onLeave} />
        <div class="caption">
          <strong><bdi>${party.name}</bdi></strong>
        </div>
      </div>
      <${Banner}
        title=${title}
        lead=${html`
          <${Outlook} party=${party} tournament=${tournament} />
        `}
      >
        ${
          onWatch &&
          html`
            <button class="button" onClick=${onWatch}>
              <${Icon} name="eye" />
              Watch
            </button>
          `
        }
        ${
          party.host &&
          html`
            <${HostButtons} party=${party} />
          `
        }
      <//>
      <div class="measure page-body stack">
        ${
          note &&
          html`
            <p class="callout" role="status">${note}</p>
          `
        }
        <${Tallies} tallies=${tallies} />
        <${Panel} title=${started ? "Standings" : "Who’s playing"}>
          <${Standings} party=${party} />
        <//>
      </div>
    </main>
  `;
}

/** @param {Contest} contest */
function Round(contest) {
  const { view, party, tournament } = contest;
  const [watching, setWatching] = useState(false);
  const over = view.table.phase === "finished" || view.table.phase === "scored";
  const [sawPlay] = useState(!over);
  const looked = useLasting(over, LAST_LOOK_MS);
  const current = party.tables.some(({ code }) => code === view.table.code);
  const live =
    sawPlay && !looked && current && (tournament.phase === "playing" || tournament.round > 1);
  useTitle(party.name);
  useScreenAwake();
  if (live && view.you)
    return html`
      <${Cards} ...${contest} />
    `;
  if (live && watching)
    return html`
      <${Gallery} ...${contest} onBack=${() => setWatching(false)} />
    `;
  return html`
    <${Interval} ...${contest} onWatch=${live ? () => setWatching(true) : undefined} />
  `;
}

/** @param {Attendance} attendance */
function AtParty(attendance) {
  const { sitting, view, party } = attendance;
  const finishing = !!party.tournament?.finishing.includes(view.table.code);
  useEffect(() => {
    if (finishing) toast("A tournament starts after this round. Play it out.");
  }, [finishing]);
  // A round that was played out stays for a last look, as a tournament's own does.
  const [playedOut, setPlayedOut] = useState("");
  const looked = useLasting(!finishing, LAST_LOOK_MS);
  useEffect(() => void (finishing && setPlayedOut(view.table.code)), [finishing]);
  const lingering = playedOut === view.table.code && !looked;
  return party.tournament && !finishing && !lingering
    ? html`
        <${Round} key=${view.table.code} ...${attendance} tournament=${party.tournament} />
      `
    : html`
        <${Table} key=${view.table.code} sitting=${sitting} view=${view} />
      `;
}

export function Guest() {
  const { welcome } = useWatched(connection);
  if (!welcome)
    return html`
      <${Loading} />
    `;
  if (!welcome.party || welcome.named)
    return html`
      <${Attending} watch=${false} screen=${AtParty} />
    `;
  return html`
    <${Doorway} title="Join the party">
      <p>What should everyone call you?</p>
      <${NameForm} action="Sit down" primary focused />
      <a href="/tv">Just watch</a>
    <//>
  `;
}
