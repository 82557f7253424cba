// The review of one's own round: the moments that cost most, and where the time went.

/** @import { Moment, RoundReview, TimeSpent } from "../protocol.js" */
import "../messages/review.ftl.js";
import "../messages/progress.ftl.js";
import { teamColour } from "../race/players.js";
import { CardFan } from "../ui/card-fan.js";
import { Tallies } from "../ui/figures.js";
import { clock, percent } from "../ui/format.js";
import { useAnswer } from "../ui/hooks.js";
import { Icon } from "../ui/icons.js";
import { ErrorPage, Loading, Page, Panel } from "../ui/page.js";
import { RefusalPage } from "../ui/refusal-page.js";
import { html } from "../vendor/preact.js";
import { t } from "../words.js";
import { replayAddress } from "./addresses.js";
import { heading } from "./moment-guide.js";
import { reactionTime, seconds } from "./times.js";

/** @type {[key: keyof TimeSpent, label: string, meaning: string, colour: string][]} */
const USES = [
  ["reacting_ms", t("review-reacting"), t("review-reacting-hint"), "1"],
  ["moving_ms", t("review-moving"), t("review-moving-hint"), "5"],
  ["turning_ms", t("review-turning"), t("review-turning-hint"), "2"],
  ["thinking_ms", t("review-thinking"), t("review-thinking-hint"), "4"],
  ["away_ms", t("review-away"), t("review-away-hint"), "12"],
];

/** @param {{moment: Moment, pack: number, href: string}} props */
function MomentRow({ moment: { kind, text, at_ms, move }, pack, href }) {
  return html`
    <li>
      <a class="row moment" href=${href}>
        ${
          move
            ? html`
                <${CardFan} cards=${[move.card]} pack=${pack} />
              `
            : html`
                <span class="no-card"><${Icon} name="bolt" /></span>
              `
        }
        <span class="grow">
          <strong>${heading(kind)}</strong>
          <small>${text}</small>
        </span>
        <span class="chip">
          <${Icon} name="play" />
          ${clock(at_ms)}
        </span>
      </a>
    </li>
  `;
}

/** @param {{time: TimeSpent}} props */
function Time({ time }) {
  const total_ms = USES.reduce((sum, [key]) => sum + time[key], 0) || 1;
  const uses = USES.filter(([key]) => key !== "away_ms" || time[key] >= 1000);
  return html`
    <${Panel} title=${t("review-time")}>
      <div class="time-bar" aria-hidden="true">
        ${uses.map(
          ([key, , , colour]) =>
            time[key] > 0 &&
            html`
              <i style=${{ ...teamColour(colour), flexGrow: time[key] }} />
            `,
        )}
      </div>
      <ul class="rows time-uses">
        ${uses.map(
          ([key, label, meaning, colour]) => html`
            <li class="row">
              <i class="swatch" style=${teamColour(colour)} />
              <span class="grow">
                <strong>${label}</strong>
                <small>${meaning}</small>
              </span>
              <span class="soft">${seconds(time[key])}</span>
              <b>${percent(time[key] / total_ms)}</b>
            </li>
          `,
        )}
      </ul>
    <//>
  `;
}

/** @param {{review: RoundReview, code: string, round: string}} props */
function Moments({ review: { moments, seat, pack }, code, round }) {
  const rows = moments.map((moment) => {
    const href = replayAddress(code, round, { ...moment, seat, review: true });
    return html`
      <${MomentRow} moment=${moment} pack=${pack} href=${href} />
    `;
  });
  return html`
    <${Panel} title=${t("review-moments")}>
      ${
        rows.length
          ? html`
              <ol class="rows moments">${rows}</ol>
            `
          : html`
              <p>${t("review-no-moments")}</p>
            `
      }
      <small>${t("review-fair")}</small>
    <//>
  `;
}

/** @param {{code: string, round: string}} props */
export function Review({ code, round }) {
  const { result: review, refusal } = useAnswer({
    type: "review",
    code,
    round: Number(round) || 0,
  });
  if (refusal?.code === "not_seated")
    return html`
      <${ErrorPage} title=${t("review-none")} reason=${refusal.reason}>
        <a class="button" href=${replayAddress(code, round, {})}>${t("review-watch")}</a>
      <//>
    `;
  if (refusal)
    return html`
      <${RefusalPage} title=${t("review-none")} refusal=${refusal} />
    `;
  if (!review)
    return html`
      <${Loading} />
    `;
  const { title, number, seat, founded, missed, reaction_ms, time, advice } = review;
  const actions = html`
    <a class="button" href="/progress">${t("progress-title")}</a>
    <a class="button primary" href=${replayAddress(code, round, { seat })}>
      <${Icon} name="play" />
      ${t("review-replay")}
    </a>
  `;
  const tallies = {
    [t("review-cards-played")]: founded,
    [t("review-missed")]: missed,
    [t("review-reaction")]: reactionTime(reaction_ms),
  };
  return html`
    <${Page} title=${t("review-title")} lead=${t("review-lead", { game: title, round: number })} actions=${actions}>
      <p class="panel advice">
        <${Icon} name="bulb" />
        ${advice}
      </p>
      <div class="halves review">
        <${Moments} review=${review} code=${code} round=${round} />
        <div class="stack">
          <${Tallies} tallies=${tallies} />
          <${Time} time=${time} />
          <div class="chips">
            <a class="button" href="/again/${code}/${round}">
              <${Icon} name="restart" />
              ${t("review-again")}
            </a>
            <a class="button" href="/challenge/${code}/${round}">
              <${Icon} name="people" />
              ${t("review-challenge")}
            </a>
          </div>
        </div>
      </div>
    <//>
  `;
}
