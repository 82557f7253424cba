// A challenge's results: a ranked list, and two of them side by side.

/** @import { BoardRow, Challenge } from "../protocol.js" */
import "../messages/challenge.ftl.js";
import "../messages/sheet.ftl.js";
import { clock, points } from "../ui/format.js";
import { Icon } from "../ui/icons.js";
import { Panel } from "../ui/page.js";
import { html } from "../vendor/preact.js";
import { number, t } from "../words.js";
import { caveatsOf, factsOf } from "./wording.js";

const MEDALS = 3;

/** @param {{row: BoardRow}} props */
function Row({ row }) {
  const { rank, name, you, code } = row;
  return html`
    <li class="row ${you ? "own" : ""}">
      <span class="place ${rank && rank <= MEDALS ? "medalled" : ""}">
        ${rank ? number(rank) : "–"}
      </span>
      <span class="grow">
        <strong><bdi>${name}</bdi></strong>
        <small>${you && `${t("sheet-you")} · `}${factsOf(row)}</small>
      </span>
      <span class="rating">${points(row.points)}</span>
      ${
        code &&
        html`
          <a class="icon-button" href="/replay/${code}/1" aria-label=${t("challenge-replay-of", { name })}>
            <${Icon} name="play" />
          </a>
        `
      }
    </li>
  `;
}

/**
 * The best results, and the viewer's own if it is not among them.
 * @param {{challenge: Challenge, empty: string}} props
 */
export function Results({ challenge: { rows, own }, empty }) {
  const shown = own && !rows.some(({ you }) => you) ? [...rows, own] : rows;
  if (!shown.length)
    return html`
      <p class="soft">${empty}</p>
    `;
  return html`
    <ol class="rows ranking challenge-rows">
      ${shown.map(
        (row) => html`
          <${Row} row=${row} />
        `,
      )}
    </ol>
  `;
}

/** @param {{row?: BoardRow, name: string, waiting?: string, won: boolean}} props */
function Side({ row, name, waiting, won }) {
  return html`
    <div class="side ${won ? "won" : ""}">
      <strong>
        ${
          won &&
          html`
            <${Icon} name="crown" />
            <span class="visually-hidden">${t("challenge-winner")}</span>
          `
        }
        <bdi>${name}</bdi>
      </strong>
      <span class="side-points">${row ? points(row.points) : "?"}</span>
      ${
        row
          ? html`
              <dl>
                <dt>${t("challenge-cards-played")}</dt>
                <dd>${row.founded}</dd>
                <dt>${t("challenge-reserve-left")}</dt>
                <dd>${row.left}</dd>
                <dt>${row.went_out ? t("challenge-out-in") : t("challenge-time")}</dt>
                <dd>${clock(row.duration_ms)}</dd>
              </dl>
              <small>${caveatsOf(row).join(" · ")}</small>
            `
          : html`
              <small>${waiting}</small>
            `
      }
    </div>
  `;
}

/**
 * The viewer's result beside the challenger's or, for the challenger, beside their best rival's.
 * @param {{challenge: Challenge}} props
 */
export function SideBySide({ challenge: { own, rows, by, yours, challenger } }) {
  const rival = yours ? rows.find(({ you }) => !you) : challenger;
  /** A result that is kept off the board beats none. @type {(one?: BoardRow, other?: BoardRow) => boolean} */
  const beats = (one, other) => !!one?.rank && !!other?.rank && one.rank < other.rank;
  return html`
    <${Panel} title=${t("challenge-side-by-side")}>
      <div class="side-by-side">
        <${Side} row=${own} name=${t("sheet-you")} waiting=${t("challenge-no-result-yet")} won=${beats(own, rival)} />
        <${Side}
          row=${rival}
          name=${rival?.name ?? (yours ? t("challenge-your-friend") : by)}
          waiting=${yours ? t("challenge-no-result-yet") : t("sheet-no-result")}
          won=${beats(rival, own)}
        />
      </div>
    <//>
  `;
}

/** @param {{challenge: Challenge}} props */
export function Board({ challenge }) {
  const { daily, players, closes_in_ms } = challenge;
  const count = html`
    <span class="eyebrow">${players > 0 && t("challenge-raced", { count: players })}</span>
  `;
  const empty = closes_in_ms ? t("challenge-board-empty") : t("challenge-board-ended-empty");
  return html`
    ${
      !daily &&
      html`
        <${SideBySide} challenge=${challenge} />
      `
    }
    ${
      (daily || players > 1) &&
      html`
        <${Panel} title=${t("challenge-board", { daily })} aside=${count}>
          <${Results} challenge=${challenge} empty=${empty} />
        <//>
      `
    }
  `;
}
