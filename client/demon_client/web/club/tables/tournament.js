// A guest's screens in a tournament: the board during a deal, and the standings between deals.

/** @import { PartyNotice, TournamentView } from "../../protocol.js" */
/** @import { PartyProps } from "./party-session.js" */
import "../../messages/party.ftl.js";
import "../../messages/race.ftl.js";
import "../../messages/season.ftl.js";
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
import { t } from "../../words.js";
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
          title: t("party-final"),
          round: tournament.round - tournament.rounds,
          rounds: tournament.finals,
        }
      : { ...tournament, title: t("party-table", { number }) },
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
        <${IconButton} icon="back" label=${t("party-back-to-standings")} onClick=${onBack} />
        <div class="caption">
          <h1>${roundName(tournament)}</h1>
          <span><${TimeLeft} ...${props} />${t("party-watching")}</span>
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
  if (phase === "finished") return ownRow(party)?.place ? t("party-leave-placed") : t("party-over");
  if (hasFinalists(party)) {
    const more = phase === "break" || round < rounds + finals;
    if (ownRow(party)?.final === undefined || !(atCards || more)) return t("party-leave-no-deals");
    return t("party-leave-final");
  }
  const next = phase === "playing" ? round + 1 : round;
  const later = next > rounds ? t("party-leave-before-final") : t("party-leave-points-wait");
  return atCards ? `${t("party-leave-this-deal")} ${later}` : later;
}

/** @param {TournamentProps} props */
async function leave(props) {
  const title = t("party-leave-title", { party: props.party.club === PARTY_CODE });
  const text = costOfLeaving(props);
  if (await confirmed({ title, text, yes: t("race-leave"), no: t("race-stay") }))
    go(pagePath(props.party.club));
}

/** @param {TournamentProps} props */
function nextStep({ view, party, tournament }) {
  const { phase, round, rounds, finalists: count } = tournament;
  if (phase === "finished") return ownRow(party)?.place ? "" : t("party-ended-without-you");
  if (hasFinalists(party)) {
    return ownRow(party)?.final === undefined
      ? t("party-finalists-playing", { count })
      : t("party-you-are-finalist");
  }
  const late = phase === "playing" && !view.you;
  const best = t("party-who-qualifies", { count });
  if (isFinal(tournament)) return best;
  if (phase === "playing" && round === rounds)
    return late ? t("party-missed-last-round", { count }) : best;
  return late ? t("party-in-from-next-round") : t("party-keep-page-open");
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
    [t("party-place-of", { count: racersOf(party).length })]: started ? own?.place : undefined,
    [t("party-points")]: started ? own?.points : undefined,
    [t("party-last-deal")]: score === undefined ? undefined : points(score),
  };
  useEffect(() => scrollTo(0, 0), []);
  const underWay = tournament.phase !== "finished";
  const onLeave = () => leave(props);
  useLayoutEffect(() => (underWay ? guardExit(onLeave) : undefined));
  const note = nextStep(props);
  return html`
    <main class="tournament-break">
      <div class="bar on-felt">
        <${IconButton} icon="back" label=${t("party-leave", { party: party.club === PARTY_CODE })} onClick=${onLeave} />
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
              ${t("party-watch")}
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
        <${Panel} title=${started ? t("season-standings") : t("party-who-is-playing")}>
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
