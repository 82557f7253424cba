// A guest's screens in a tournament: the board during a deal, and the standings between deals.

/** @import { PartyNotice, TournamentView } from "../../protocol.js" */
/** @import { PartyProps } from "./party-session.js" */
import { go, guardExit } from "../../navigation.js";
import { RaceBar } from "../../race/bar.js";
import { LiveBoard } from "../../table/board-view.js";
import { IconButton } from "../../ui/controls.js";
import { confirmed } from "../../ui/dialog.js";
import { Tallies } from "../../ui/figures.js";
import { points } from "../../ui/format.js";
import { useHeldFor, useTitle } from "../../ui/hooks.js";
import { Icon } from "../../ui/icons.js";
import { Banner, Panel } from "../../ui/page.js";
import { useScreenAwake } from "../../ui/wake-lock.js";
import { html, useEffect, useLayoutEffect, useState } from "../../vendor/preact.js";
import { PARTY_CODE, pagePath } from "../addresses.js";
import { HostButtons } from "./host-controls.js";
import { isFinal, roundName, Victory, WaitingFor } from "./progress.js";
import { racersOf, Standings } from "./standings.js";
import { TimeLeft } from "./time-left.js";

/** How long the cards stay after a deal has ended, before the standings replace them. */
export const LINGER_MS = 2000;

/** @typedef {PartyProps & {tournament: TournamentView}} TournamentProps */

/** @param {TournamentProps} props */
function Playing(props) {
  const { session, view, party, tournament } = props;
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
  const timeLeft = html`
    <${TimeLeft} ...${props} />
  `;
  return html`
    <main class="table-screen">
      <${RaceBar}
        session=${session}
        view=${shown}
        atCards
        timeLeft=${timeLeft}
        onLeave=${() => leave(props)}
      />
      <${LiveBoard} session=${session} />
    </main>
  `;
}

/** @param {TournamentProps & {onBack: () => void}} props */
function Watching({ onBack, ...props }) {
  const { session, tournament } = props;
  return html`
    <main class="table-screen">
      <div class="bar on-felt">
        <${IconButton} icon="back" label="Back to the standings" onClick=${onBack} />
        <div class="caption">
          <h1>${roundName(tournament)}</h1>
          <span><${TimeLeft} ...${props} />You’re watching</span>
        </div>
      </div>
      <${LiveBoard} session=${session} />
    </main>
  `;
}

/** @param {PartyNotice} party */
const ownRow = ({ guests, you }) => guests.find(({ guest }) => guest === you);

/** @param {PartyNotice} party */
const hasFinalists = ({ guests }) => guests.some(({ final }) => final !== undefined);

/** @param {TournamentProps} props */
function costOfLeaving({ view, party, tournament }) {
  const { phase, round, rounds, finals } = tournament;
  const atCards = !!view.you && phase === "playing" && !view.sheet.length;
  if (phase === "finished")
    return `The tournament is over${ownRow(party)?.place ? ", and your place stands" : ""}.`;
  if (hasFinalists(party)) {
    const more = phase === "break" || round < rounds + finals;
    if (ownRow(party)?.final === undefined || !(atCards || more))
      return "You have no more deals to play, and your points stand.";
    return (
      "You’re in the final, which goes on without you. You are dealt in all the same, " +
      "and lose points for every card left in your reserve."
    );
  }
  const thisDeal = atCards
    ? "You earn no points for this deal unless you are back before it ends. "
    : "";
  const next = phase === "playing" ? round + 1 : round;
  return next > rounds
    ? `${thisDeal}If you are not back when the final is dealt, you cannot play in it.`
    : `${thisDeal}You are not dealt in until you come back. The points that you have wait for you.`;
}

/** @param {PartyNotice} party */
const leaving = ({ club }) => `Leave the ${club === PARTY_CODE ? "party" : "tournament"}`;

/** @param {TournamentProps} props */
async function leave(props) {
  const [title, text] = [`${leaving(props.party)}?`, costOfLeaving(props)];
  if (await confirmed({ title, text, yes: "Leave", no: "Stay" })) go(pagePath(props.party.club));
}

/** @param {TournamentProps} props */
function nextStep({ view, party, tournament }) {
  const { phase, round, rounds, finalists } = tournament;
  if (phase === "finished") return ownRow(party)?.place ? "" : "It ended without you.";
  if (hasFinalists(party)) {
    return ownRow(party)?.final === undefined
      ? `The best ${finalists} are playing the final.`
      : "You’re in the final.";
  }
  const late = phase === "playing" && !view.you;
  const best = `The best ${finalists} play the final, apart from anyone who has left or has been away for five minutes.`;
  if (isFinal(tournament)) return best;
  if (phase === "playing" && round === rounds)
    return late ? `The last round has been dealt without you, but you can watch. ${best}` : best;
  return `${late ? "You’re in from the next round. " : ""}Keep this page open: it takes you to your table.`;
}

/** @param {TournamentProps & {onWatch?: () => void}} props */
function Break({ onWatch, ...props }) {
  const { view, party, tournament } = props;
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
    [`Place of ${racersOf(party).length}`]: started ? own?.place : undefined,
    Points: started ? own?.points : undefined,
    "Last deal": score === undefined ? undefined : points(score),
  };
  useEffect(() => scrollTo(0, 0), []);
  const underWay = tournament.phase !== "finished";
  const onLeave = () => leave(props);
  useLayoutEffect(() => (underWay ? guardExit(onLeave) : undefined));
  const note = nextStep(props);
  return html`
    <main class="tournament-break">
      <div class="bar on-felt">
        <${IconButton} icon="back" label=${leaving(party)} onClick=${onLeave} />
        <div class="caption">
          <strong><bdi>${party.name}</bdi></strong>
        </div>
      </div>
      <${Banner}
        title=${title}
        lead=${html`
          <${WaitingFor} party=${party} tournament=${tournament} />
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
            <${HostButtons} party=${party} view=${view} />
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

/** @param {TournamentProps} props */
export function TournamentRound(props) {
  const { view, party, tournament } = props;
  const [watching, setWatching] = useState(false);
  const over = view.table.phase === "finished" || view.table.phase === "scored";
  const [sawPlay] = useState(!over);
  const looked = useHeldFor(over, LINGER_MS);
  const current = party.tables.some(({ code }) => code === view.table.code);
  const live =
    sawPlay && !looked && current && (tournament.phase === "playing" || tournament.round > 1);
  useTitle(party.name);
  useScreenAwake();
  if (live && view.you)
    return html`
      <${Playing} ...${props} />
    `;
  if (live && watching)
    return html`
      <${Watching} ...${props} onBack=${() => setWatching(false)} />
    `;
  return html`
    <${Break} ...${props} onWatch=${live ? () => setWatching(true) : undefined} />
  `;
}
