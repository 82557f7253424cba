// A challenge's results: a ranked list, and two of them side by side.

/** @import { BoardRow, Challenge } from "../protocol.js" */
import { clock, points } from "../ui/format.js";
import { Icon } from "../ui/icons.js";
import { Panel } from "../ui/page.js";
import { html } from "../vendor/preact.js";
import { caveatsOf, factsOf } from "./wording.js";

const MEDALS = 3;

/** @param {{row: BoardRow}} props */
function Row({ row }) {
  const { rank, name, you, code } = row;
  return html`
    <li class="row ${you ? "own" : ""}">
      <span class="place ${rank && rank <= MEDALS ? "medalled" : ""}">
        ${rank?.toLocaleString("en") ?? "–"}
      </span>
      <span class="grow">
        <strong><bdi>${name}</bdi></strong>
        <small>${you && "You · "}${factsOf(row)}</small>
      </span>
      <span class="rating">${points(row.points)}</span>
      ${
        code &&
        html`
          <a class="icon-button" href="/replay/${code}/1" aria-label="Replay of ${name}’s race">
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
            <span class="visually-hidden">Winner:</span>
          `
        }
        <bdi>${name}</bdi>
      </strong>
      <span class="side-points">${row ? points(row.points) : "?"}</span>
      ${
        row
          ? html`
              <dl>
                <dt>Cards played</dt>
                <dd>${row.founded}</dd>
                <dt>Reserve left</dt>
                <dd>${row.left}</dd>
                <dt>${row.went_out ? "Out in" : "Time"}</dt>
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
  /** @type {(one?: BoardRow, other?: BoardRow) => boolean} */
  const beats = (one, other) =>
    !!one && !!other && (one.points - other.points || other.duration_ms - one.duration_ms) > 0;
  return html`
    <${Panel} title="Side by side">
      <div class="side-by-side">
        <${Side} row=${own} name="You" waiting="No result yet" won=${beats(own, rival)} />
        <${Side}
          row=${rival}
          name=${rival?.name ?? (yours ? "Your friend" : by)}
          waiting=${yours ? "No result yet" : "No result"}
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
    <span class="eyebrow">${players > 0 && `${players.toLocaleString("en")} raced`}</span>
  `;
  const empty = closes_in_ms
    ? "Nobody has raced yet. The first place is free."
    : "Nobody raced that day.";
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
        <${Panel} title=${daily ? "The day’s board" : "Everyone who raced"} aside=${count}>
          <${Results} challenge=${challenge} empty=${empty} />
        <//>
      `
    }
  `;
}
