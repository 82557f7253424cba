// The review of one's own round: the moments that cost most, and where the time went.

/** @import { Moment, RoundReview, TimeSpent } from "../protocol.js" */
import { teamColour } from "../race/players.js";
import { CardFan } from "../ui/card-fan.js";
import { Tallies } from "../ui/figures.js";
import { clock } from "../ui/format.js";
import { useAnswer } from "../ui/hooks.js";
import { Icon } from "../ui/icons.js";
import { ErrorPage, Loading, Page, Panel, TryAgain } from "../ui/page.js";
import { html } from "../vendor/preact.js";
import { replayAddress } from "./addresses.js";
import { HEADINGS } from "./moment-guide.js";

/** @type {[key: keyof TimeSpent, label: string, meaning: string, colour: string][]} */
const USES = [
  ["reacting_ms", "Reacting", "Answering a rival’s new card", "1"],
  ["moving_ms", "Moving", "Up to a second for each other move", "5"],
  ["turning_ms", "Turning", "Up to a second for each turn", "2"],
  ["thinking_ms", "Thinking", "The pauses beyond that", "4"],
  ["away_ms", "Away", "Not connected", "12"],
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
          <strong>${HEADINGS[kind]}</strong>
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
    <${Panel} title="Where your time went">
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
              <span class="soft">${Math.round(time[key] / 1000)} s</span>
              <b>${Math.round((100 * time[key]) / total_ms)}%</b>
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
    <${Panel} title="What cost you most">
      ${
        rows.length
          ? html`
              <ol class="rows moments">${rows}</ol>
            `
          : html`
              <p>No play was found that you missed or made late.</p>
            `
      }
      <small>Only the cards that you could see are held against you.</small>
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
  if (refusal)
    return html`
      <${ErrorPage} title="No review" reason=${refusal.reason}>
        ${
          refusal.code === "not_seated"
            ? html`
                <a class="button" href=${replayAddress(code, round, {})}>Watch the replay</a>
              `
            : html`
                <${TryAgain} />
              `
        }
      <//>
    `;
  if (!review)
    return html`
      <${Loading} />
    `;
  const { title, number, seat, founded, missed, reaction_ms, time, advice } = review;
  const actions = html`
    <a class="button" href="/progress">Your progress</a>
    <a class="button primary" href=${replayAddress(code, round, { seat })}>
      <${Icon} name="play" />
      Replay
    </a>
  `;
  const tallies = {
    "Cards played": founded,
    "Missed plays": missed,
    Reaction: reaction_ms === undefined ? "–" : `${(reaction_ms / 1000).toFixed(1)} s`,
  };
  return html`
    <${Page} title="Your review" lead="${title}, round ${number}" actions=${actions}>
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
              Race these cards again
            </a>
            <a class="button" href="/challenge/${code}/${round}">
              <${Icon} name="people" />
              Challenge a friend
            </a>
          </div>
        </div>
      </div>
    <//>
  `;
}
