// The screen between rounds, and after the match.

/** @import { SheetRow, View } from "../protocol.js" */
/** @import { Sitting } from "../net/sitting.js" */
import { Icon } from "../ui/icons.js";
import { Banner, Figures, Panel } from "../ui/page.js";
import { download } from "../ui/sharing.js";
import { clock, counted, points, signed } from "../ui/words.js";
import { html } from "../vendor/preact.js";
import { Chart } from "./chart.js";
import { Chat } from "./chat.js";
import { playOf, sheetAsCsv, sheetAsJson } from "./figures.js";
import { TableRules } from "./lobby.js";
import { ReadyBar } from "./ready.js";
import { Seats } from "./seats.js";
import { ownSeat, Player, seatName, teamColour, teamName } from "./teams.js";

/** @param {{view: View, row: SheetRow}} props */
function Headline({ view, row }) {
  const { winner } = view.table;
  const own = ownSeat(view)?.team;
  const who = (/** @type {string} */ team) =>
    team === own
      ? "You"
      : html`
          <bdi>${teamName(view, team)}</bdi>
        `;
  const ending = row.out
    ? html`
        ${who(row.out)} went out
      `
    : "Nobody went out";
  if (!winner) {
    return html`
      <${Banner}
        title=${ending}
        lead="Round ${view.sheet.length} took ${clock(row.duration_ms)}."
      />
    `;
  }
  const title = html`
    <${Icon} name="crown" />
    ${who(winner)} won the match
  `;
  const total = Object.values(view.seats).find((seat) => seat.team === winner)?.total ?? 0;
  return html`
    <${Banner}
      title=${title}
      lead="With ${counted(total, "point")} after ${counted(view.sheet.length, "round")}."
    />
  `;
}

/** @param {{view: View, row: SheetRow}} props */
function Standings({ view, row }) {
  const penalty = Number(view.table.rules.penalty);
  const ranked = Object.entries(row.scores).sort(([, a], [, b]) => b.total - a.total);
  return html`
    <ol class="rows standings">
      ${ranked.map(([team, { founded, left, bonus, score, total }]) => {
        const sums = [`${founded} played`, `${left} left`, bonus && `${signed(bonus)} bonus`];
        return html`
          <li class="row ${team === ownSeat(view)?.team ? "own" : ""}">
            <span class="avatar" style=${teamColour(team)}>
              ${1 + ranked.findIndex(([, each]) => each.total === total)}
            </span>
            <span class="grow">
              <strong><bdi>${teamName(view, team)}</bdi></strong>
              <small>${sums.filter(Boolean).join(" · ")}</small>
            </span>
            <span class="chip ${score > 0 ? "good" : ""}">
              <span class="unseen">This round</span>
              ${signed(score)}
            </span>
            <span class="total">
              <span class="unseen">Total</span>
              ${points(total)}
            </span>
          </li>
        `;
      })}
    </ol>
    <small>
      A card played to the middle scores 1 point.
      ${penalty > 0 && ` A card left in the reserve costs ${counted(penalty, "point")}.`}
    </small>
  `;
}

/** @param {{view: View, row: SheetRow}} props */
export function Scores({ view, row }) {
  const headings = html`
    <span class="eyebrow sums" aria-hidden="true">
      <span>Round</span>
      <span>Total</span>
    </span>
  `;
  return html`
    <${Panel} title="Score sheet" aside=${headings}><${Standings} view=${view} row=${row} /><//>
  `;
}

/** @param {{view: View}} props */
function Hands({ view }) {
  const seats = [...new Set(view.sheet.flatMap((row) => Object.keys(row.figures)))];
  const rows = seats.map((seat) => {
    const { cards_a_minute, contests_won, contests_lost, closest_ms } = playOf(view.sheet, seat);
    return [
      html`
        <${Player} team=${view.seats[seat]?.team} name=${seatName(view, seat)} />
      `,
      cards_a_minute.toFixed(1),
      `${contests_won}–${contests_lost}`,
      closest_ms === null ? "–" : `${closest_ms}\u00a0ms`,
    ];
  });
  const columns = ["Player", "Cards a minute", "Contests won–lost", "Closest margin"];
  return html`
    <${Panel} title="Quick hands">
      <${Figures} label="Each player’s figures" columns=${columns} rows=${rows} />
    <//>
  `;
}

/** @param {{view: View}} props */
function Match({ view }) {
  const { code } = view.table;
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
  // A replay opens in a tab of its own, since leaving this one gives up the seat.
  return html`
    <${Panel} title="The match" aside=${exports}>
      <${Chart} view=${view} />
      <div class="chips">
        ${view.sheet.map(
          ({ round }, i) => html`
            <a class="button" href="/replay/${code}/${round}" target="_blank">
              <${Icon} name="play" />
              Replay round ${i + 1}
            </a>
          `,
        )}
      </div>
    <//>
  `;
}

/** @param {{sitting: Sitting, view: View, foot?: import("preact").ComponentChildren}} props */
export function ScoreSheet({ sitting, view, foot }) {
  const row = view.sheet[view.sheet.length - 1];
  const finished = view.table.phase === "finished";
  return html`
    <${Headline} view=${view} row=${row} />
    <div class="measure page-body halves results">
      <div class="stack">
        <${Scores} view=${view} row=${row} />
        <${Hands} view=${view} />
        <${Seats} view=${view} />
      </div>
      <div class="stack">
        <${Match} view=${view} />
        <${Panel} title="Chat"><${Chat} sitting=${sitting} view=${view} /><//>
        ${
          finished &&
          html`
            <${TableRules} view=${view} />
          `
        }
      </div>
    </div>
    ${
      foot ??
      html`
        <${ReadyBar} view=${view} action=${finished ? "Rematch" : "Next round"} />
      `
    }
  `;
}
