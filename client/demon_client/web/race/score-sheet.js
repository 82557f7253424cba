// The screen between rounds, and after the match.

/** @import { TableSession } from "../net/table-session.js" */
/** @import { Score, View } from "../protocol.js" */
import { HouseRules } from "../rules/text.js";
import { FigureTable } from "../ui/figures.js";
import { clock, counted, points, signed } from "../ui/format.js";
import { Icon } from "../ui/icons.js";
import { Banner, Panel } from "../ui/page.js";
import { download } from "../ui/sharing.js";
import { html } from "../vendor/preact.js";
import { Chat } from "./chat.js";
import { isHost, listed, Player, seatList, teamColour } from "./players.js";
import { ReadyBar } from "./ready-bar.js";
import { FairnessSwitches, RulingButtons, Rulings } from "./rulings.js";
import { Chart } from "./score-chart.js";
import { Seats } from "./seats.js";
import { sheetAsCsv, sheetAsJson } from "./sheet-export.js";
import { playersOf, playOf } from "./sheet-figures.js";
import { playedUnder, standingsOf, winnersOf } from "./standings.js";
import { TableRules } from "./table-rules.js";

/** @param {ReturnType<typeof standingsOf>[number]} standing */
const who = ({ own, name }) =>
  own
    ? "You"
    : html`
        <bdi>${name}</bdi>
      `;

/** @param {View} view */
function roundHeadline(view) {
  const row = view.sheet[view.sheet.length - 1];
  const rounds = counted(view.sheet.length, "round");
  if (view.table.adjourned) {
    const within = view.table.supervised ? "" : " within 30 days";
    const lead = `After ${rounds}. Come back${within} to play on, with whoever is here.`;
    return { title: "The match is adjourned", lead };
  }
  if (row.round !== view.round?.id)
    return {
      title: `Round ${view.sheet.length + 1} was voided`,
      lead: `The match stands as it did after ${rounds}.`,
    };
  const standings = standingsOf(view);
  const out = standings.find(({ team }) => team === row.out);
  const satOut = view.you && !(view.you.seat in row.figures);
  const unnamed = row.ended === "out" ? "A bot went out" : "Nobody went out";
  const took = `Round ${view.sheet.length} took ${clock(row.duration_ms)}.`;
  return {
    title: out ? [who(out), " went out"] : unnamed,
    lead: satOut ? `${took} You sat it out, and lost no points.` : took,
  };
}

/** @param {View} view */
function matchHeadline(view) {
  const standings = standingsOf(view);
  const [winner, ...equals] = winnersOf(view).sort((a, b) => Number(b.own) - Number(a.own));
  if (!winner || (view.table.rated && winner.left))
    return { title: "No result", lead: "Everyone left." };
  const walkover = standings.length > 1 && standings.slice(1).every(({ left }) => left);
  const lead = [
    view.sheet.length > 0 &&
      `With ${counted(winner.total, "point")} after ${counted(view.sheet.length, "round")}.`,
    view.rulings?.at(-1)?.kind === "ended" && "The host ended it there.",
    walkover && "Everyone else left, or stopped playing.",
  ];
  return {
    title: html`
      <${Icon} name="crown" />
      ${who(winner)}${equals.map((each) => [" and ", who(each)])}
      ${equals.length ? " share first place" : " won the match"}
    `,
    lead: lead.filter(Boolean).join(" "),
  };
}

/** @param {Score} score */
const sums = ({ founded, left, bonus }) =>
  [`${founded} played`, `${left} left`, ...(bonus ? [`${signed(bonus)} bonus`] : [])].join(" · ");

/** @param {View} view */
const hasAllowances = ({ sheet }) =>
  Object.values(sheet.at(-1)?.scores ?? {}).some((score) => "allowance" in score);

/** @param {{view: View}} props */
function Standings({ view }) {
  const penalty = Number(playedUnder(view).rules.penalty);
  const row = view.sheet.at(-1);
  const standings = standingsOf(view);
  const handicapped = hasAllowances(view);
  const undealt = seatList(view).filter(
    (seat) => !view.result && !seat.left && !standings.some(({ team }) => team === seat.team),
  );
  return html`
    <ol class="rows standings">
      ${standings.map(({ place, team, name, total, left, own }) => {
        const score = row?.scores[team];
        const notes = [
          left && "Left the match",
          score ? sums(score) : row && !left && `Sat out round ${view.sheet.length}`,
        ];
        return html`
          <li class="row ${own ? "own" : ""}">
            <span class="avatar" style=${teamColour(team)}>${place}</span>
            <span class="grow">
              <strong><bdi>${name}</bdi></strong>
              <small>${notes.filter(Boolean).join(" · ")}</small>
            </span>
            ${
              score &&
              html`
                <span class="chip ${score.score > 0 ? "good" : ""}">
                  <span class="visually-hidden">This round</span>
                  ${signed(score.score)}
                </span>
              `
            }
            ${
              handicapped &&
              html`
                <span class="allowance">
                  <span class="visually-hidden">Allowance</span>
                  ${score?.allowance ? signed(score.allowance) : "–"}
                </span>
              `
            }
            <span class="total">
              <span class="visually-hidden">Total</span>
              ${points(total)}
            </span>
          </li>
        `;
      })}
    </ol>
    <small>
      ${undealt.length > 0 && `Not dealt in yet: ${listed(undealt)}. `}
      A card played to the middle scores 1 point.
      ${penalty > 0 && ` A card left in the reserve costs ${counted(penalty, "point")}.`}
      ${handicapped && " “Extra” is the handicap’s allowance. It counts in the total. Whoever touches no card gets none."}
    </small>
  `;
}

/** @param {{view: View}} props */
export function Scores({ view }) {
  const headings = html`
    <span class="eyebrow sums" aria-hidden="true">
      <span>${view.sheet.length > 0 && "Round"}</span>
      ${
        hasAllowances(view) &&
        html`
          <span>Extra</span>
        `
      }
      <span>Total</span>
    </span>
  `;
  return html`
    <${Panel} title="Score sheet" aside=${headings}><${Standings} view=${view} /><//>
  `;
}

/** @param {{view: View}} props */
function PlayerFigures({ view }) {
  const rows = playersOf(view).map(({ seat, name, standing }) => {
    const { cards_a_minute, contests_won, contests_lost, closest_ms } = playOf(view.sheet, seat);
    return [
      html`
        <${Player} team=${standing.team} name=${name} />
      `,
      cards_a_minute.toFixed(1),
      `${contests_won}–${contests_lost}`,
      closest_ms === null ? "–" : `${closest_ms}\u00a0ms`,
    ];
  });
  const columns = ["Player", "Cards a minute", "Contests won–lost", "Closest margin"];
  return html`
    <${Panel} title="Quick hands">
      <${FigureTable} label="Each player’s figures" columns=${columns} rows=${rows} />
    <//>
  `;
}

/** @param {{view: View}} props */
function Match({ view }) {
  const { code } = view.table;
  const { title, house_rules } = playedUnder(view);
  const saveCsv = () => download(`racing-demon-${code}.csv`, "text/csv", sheetAsCsv(view));
  const saveJson = () =>
    download(`racing-demon-${code}.json`, "application/json", sheetAsJson(view));
  const exports = html`
    <div class="actions">
      <button class="button quiet" aria-label="Export as CSV" onClick=${saveCsv}>
        <${Icon} name="download" />
        CSV
      </button>
      <button class="button quiet" aria-label="Export as JSON" onClick=${saveJson}>
        <${Icon} name="download" />
        JSON
      </button>
    </div>
  `;
  const seatIn = (/** @type {object} */ figures) =>
    view.you && view.you.seat in figures ? `?seat=${view.you.seat}` : "";
  // A replay opens in a tab of its own, since leaving this one gives up the seat.
  return html`
    <${Panel} title="The match" aside=${exports}>
      <${Chart} view=${view} />
      <p>${title}, ${house_rules.length ? "with house rules:" : "by the standard rules."}</p>
      <${HouseRules} phrases=${house_rules} />
      <div class="chips">
        ${view.sheet.map(
          ({ round, figures }, i) => html`
            <a class="button" href="/replay/${code}/${round}${seatIn(figures)}" target="_blank">
              <${Icon} name="play" />
              Replay round ${i + 1}
            </a>
          `,
        )}
      </div>
      <${SameCards} view=${view} />
    <//>
  `;
}

/** @param {{view: View}} props */
function SameCards({ view: { sheet, you, table } }) {
  const { round, figures } = sheet[sheet.length - 1];
  if (!you || !(you.seat in figures)) return null;
  return html`
    <h3 class="eyebrow">The cards of round ${sheet.length}</h3>
    <div class="chips">
      <a class="button" href="/again/${table.code}/${round}" target="_blank">
        <${Icon} name="restart" />
        Race these cards again
      </a>
      <a class="button" href="/challenge/${table.code}/${round}" target="_blank">
        <${Icon} name="people" />
        Challenge a friend
      </a>
    </div>
  `;
}

/** @param {{view: View}} props */
function ReviewLink({ view: { sheet, you, table } }) {
  const last = sheet.map(({ figures }) => !!you && you.seat in figures).lastIndexOf(true);
  if (last < 0) return null;
  return html`
    <div class="panel review-link">
      <span class="grow">
        <strong>Learn from round ${last + 1}</strong>
        <small>See the moments that cost you most.</small>
      </span>
      <a class="button" href="/review/${table.code}/${sheet[last].round}" target="_blank">
        <${Icon} name="bulb" />
        Review
      </a>
    </div>
  `;
}

/**
 * The whole screen. Its sheet may be empty, if everyone else left before a round was scored.
 * @param {{session: TableSession, view: View, action?: string,
 *   aside?: import("preact").ComponentChildren}} props `action` is the label for getting ready.
 */
export function ScoreSheet({ session, view, action, aside }) {
  const finished = view.table.phase === "finished";
  const scored = view.sheet.length > 0;
  return html`
    <${Banner} ...${finished ? matchHeadline(view) : roundHeadline(view)}>${aside}<//>
    <div class="measure page-body halves results">
      <div class="stack">
        <${Rulings} view=${view} />
        <${Scores} view=${view} />
        <${ReviewLink} view=${view} />
        ${
          !finished &&
          isHost(view) &&
          html`
            <${Panel} title="For the host">
              <${RulingButtons} view=${view} />
              <div><${FairnessSwitches} view=${view} /></div>
            <//>
          `
        }
        ${
          scored &&
          html`
            <${PlayerFigures} view=${view} />
          `
        }
        <${Seats} view=${view} />
      </div>
      <div class="stack">
        ${
          scored &&
          html`
            <${Match} view=${view} />
          `
        }
        <${Panel} title="Chat"><${Chat} session=${session} view=${view} /><//>
        ${
          finished &&
          html`
            <${TableRules} view=${view} />
          `
        }
      </div>
    </div>
    <${ReadyBar}
      session=${session}
      view=${view}
      action=${action ?? (finished ? "Rematch" : view.table.adjourned ? "Play on" : "Next round")}
    />
  `;
}
