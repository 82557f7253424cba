// The screen between rounds, and after the match.

/** @import { TableSession } from "../net/table-session.js" */
/** @import { Score, SheetRow, View } from "../protocol.js" */
import "../messages/board.ftl.js";
import "../messages/lobby.ftl.js";
import "../messages/race.ftl.js";
import "../messages/sheet.ftl.js";
import { replayAddress } from "../review/addresses.js";
import { HouseRules } from "../rules/text.js";
import { FigureTable } from "../ui/figures.js";
import { points, signed } from "../ui/format.js";
import { Icon } from "../ui/icons.js";
import { Banner, Panel } from "../ui/page.js";
import { download } from "../ui/sharing.js";
import { html } from "../vendor/preact.js";
import { number, t } from "../words.js";
import { Chat } from "./chat.js";
import { isHost, namesOf, Player, seatList, teamColour } from "./players.js";
import { ReadyBar } from "./ready-bar.js";
import { FairnessSwitches, RulingButtons, Rulings } from "./rulings.js";
import { Chart } from "./score-chart.js";
import { Seats } from "./seats.js";
import { sheetAsCsv, sheetAsJson } from "./sheet-export.js";
import { playersOf, playOf } from "./sheet-figures.js";
import { matchHeadline, roundHeadline } from "./sheet-headlines.js";
import { playedUnder, standingsOf } from "./standings.js";
import { TableRules } from "./table-rules.js";

/** @param {Score} score */
const sums = ({ founded, left, bonus }) =>
  [
    t("sheet-cards-played", { count: founded }),
    t("sheet-cards-left", { count: left }),
    ...(bonus ? [t("sheet-bonus", { points: signed(bonus) })] : []),
  ].join(" · ");

/** @param {View} view */
const hasAllowances = ({ sheet }) =>
  Object.values(sheet.at(-1)?.scores ?? {}).some((score) => "allowance" in score);

/**
 * The viewer's seat, if it was they who played that round from it. After a match, a newcomer may
 * have it.
 * @param {View} view
 * @param {SheetRow} row
 */
function seatPlayed(view, { figures }) {
  const seat = view.you?.seat;
  return seat && seat in figures && standingsOf(view).some(({ own }) => own) ? seat : undefined;
}

/** @param {{view: View}} props */
function Standings({ view }) {
  const penalty = Number(playedUnder(view).rules.penalty);
  const row = view.sheet.at(-1);
  const standings = standingsOf(view);
  const handicapped = hasAllowances(view);
  const undealt = seatList(view).filter(
    (seat) => !view.result && !seat.left && !standings.some(({ team }) => team === seat.team),
  );
  const footnotes = [
    undealt.length > 0 && t("sheet-undealt", { names: namesOf(undealt) }),
    t("sheet-scoring"),
    penalty > 0 && t("sheet-penalty", { points: penalty }),
    handicapped && t("sheet-extra-note"),
  ];
  return html`
    <ol class="rows standings">
      ${standings.map(({ place, team, name, total, left, own }) => {
        const score = row?.scores[team];
        const notes = [
          left && t("sheet-left-match"),
          score ? sums(score) : row && !left && t("sheet-sat-out", { round: view.sheet.length }),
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
                  <span class="visually-hidden">${t("sheet-this-round")}</span>
                  ${signed(score.score)}
                </span>
              `
            }
            ${
              handicapped &&
              html`
                <span class="allowance">
                  <span class="visually-hidden">${t("sheet-allowance")}</span>
                  ${score?.allowance ? signed(score.allowance) : "–"}
                </span>
              `
            }
            <span class="total">
              <span class="visually-hidden">${t("sheet-total")}</span>
              ${points(total)}
            </span>
          </li>
        `;
      })}
    </ol>
    <small>${footnotes.filter(Boolean).join(" ")}</small>
  `;
}

/** @param {{view: View}} props */
export function Scores({ view }) {
  const headings = html`
    <span class="eyebrow sums" aria-hidden="true">
      <span>${view.sheet.length > 0 && t("sheet-round")}</span>
      ${
        hasAllowances(view) &&
        html`
          <span>${t("sheet-extra")}</span>
        `
      }
      <span>${t("sheet-total")}</span>
    </span>
  `;
  return html`
    <${Panel} title=${t("race-score-sheet")} aside=${headings}><${Standings} view=${view} /><//>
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
      number(cards_a_minute, { minimumFractionDigits: 1 }),
      `${contests_won}–${contests_lost}`,
      closest_ms === null ? "–" : t("sheet-margin", { ms: closest_ms }),
    ];
  });
  const columns = [t("sheet-player"), t("sheet-pace"), t("sheet-contests"), t("sheet-closest")];
  return html`
    <${Panel} title=${t("sheet-figures")}>
      <${FigureTable} label=${t("sheet-figures-spoken")} columns=${columns} rows=${rows} />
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
      <button class="button quiet" aria-label=${t("sheet-export-csv")} onClick=${saveCsv}>
        <${Icon} name="download" />
        CSV
      </button>
      <button class="button quiet" aria-label=${t("sheet-export-json")} onClick=${saveJson}>
        <${Icon} name="download" />
        JSON
      </button>
    </div>
  `;
  const replayOf = (/** @type {SheetRow} */ row) =>
    replayAddress(code, row.round, { seat: seatPlayed(view, row) });
  // A replay opens in a tab of its own, since leaving this one gives up the seat.
  return html`
    <${Panel} title=${t("sheet-match")} aside=${exports}>
      <${Chart} view=${view} />
      <p>${t("lobby-played-under", { title, count: house_rules.length })}</p>
      <${HouseRules} phrases=${house_rules} />
      <div class="chips">
        ${view.sheet.map(
          (row, i) => html`
            <a class="button" href=${replayOf(row)} target="_blank">
              <${Icon} name="play" />
              ${t("sheet-replay", { round: i + 1 })}
            </a>
          `,
        )}
      </div>
      <${SameCards} view=${view} />
    <//>
  `;
}

/** @param {{view: View}} props */
function SameCards({ view }) {
  const { sheet, table } = view;
  const row = sheet[sheet.length - 1];
  if (!seatPlayed(view, row)) return null;
  return html`
    <h3 class="eyebrow">${t("sheet-cards-of", { round: sheet.length })}</h3>
    <div class="chips">
      <a class="button" href="/again/${table.code}/${row.round}" target="_blank">
        <${Icon} name="restart" />
        ${t("sheet-race-again")}
      </a>
      <a class="button" href="/challenge/${table.code}/${row.round}" target="_blank">
        <${Icon} name="people" />
        ${t("sheet-challenge")}
      </a>
    </div>
  `;
}

/** @param {{view: View}} props */
function ReviewLink({ view }) {
  const { sheet, table } = view;
  const last = sheet.map((row) => !!seatPlayed(view, row)).lastIndexOf(true);
  if (last < 0) return null;
  return html`
    <div class="panel review-link">
      <span class="grow">
        <strong>${t("sheet-learn-from", { round: last + 1 })}</strong>
        <small>${t("sheet-review-hint")}</small>
      </span>
      <a class="button" href="/review/${table.code}/${sheet[last].round}" target="_blank">
        <${Icon} name="bulb" />
        ${t("sheet-review")}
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
            <${Panel} title=${t("sheet-for-host")}>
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
        <${Panel} title=${t("race-chat")}><${Chat} session=${session} view=${view} /><//>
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
      action=${action ?? (finished ? t("sheet-rematch") : view.table.adjourned ? t("board-play-on") : t("sheet-next-round"))}
    />
  `;
}
