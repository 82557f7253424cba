// Race figures over time: the player's own, and the public record of a name on the leaderboard.

/** @import { Period, Progress } from "../protocol.js" */
import { Tallies } from "../ui/figures.js";
import { counted } from "../ui/format.js";
import { useAnswer } from "../ui/hooks.js";
import { LineChart, marks } from "../ui/line-chart.js";
import { ErrorPage, Loading, Page, Panel, TryAgain } from "../ui/page.js";
import { html } from "../vendor/preact.js";

const DAY = new Intl.DateTimeFormat(undefined, { day: "numeric", month: "short" });
const MOST_DATES = 4;
const MOST_LEVELS = 5;
/** One round is out or not, so a share needs several. */
const SHARE_ROUNDS = 10;

/** @typedef {{at: number, value: number | undefined}} Reading */

/**
 * The share of rounds gone out, in each period and enough of those before it.
 * @param {Period[]} periods
 */
function outShares(periods) {
  return periods.map(({ ended_at }, last) => {
    let [rounds, out] = [0, 0];
    for (let i = last; i >= 0 && rounds < SHARE_ROUNDS; i--) {
      rounds += periods[i].rounds;
      out += periods[i].went_out;
    }
    return { at: ended_at, value: Math.round((100 * out) / rounds) };
  });
}

/**
 * @param {{title: string, note: string, colour: string, readings: Reading[], unit?: string,
 *   floats?: boolean}} props With `floats`, the scale need not start at 0.
 */
function Trend({ title, note, colour, readings, unit = "", floats }) {
  const dots = readings.flatMap(({ value }, i) => (value === undefined ? [] : [[i, value]]));
  if (!dots.length) return null;
  const values = dots.map(([, value]) => value);
  const [low, high] = floats
    ? [Math.min(...values) - 20, Math.max(...values) + 20]
    : [0, Math.max(1, ...values) * 1.1];
  const last = readings.length - 1;
  const step = Math.ceil(readings.length / MOST_DATES);
  const labels = readings
    .map(({ at }, i) => /** @type {[number, string]} */ ([i, DAY.format(at)]))
    .filter(([i]) => (last - i) % step === 0)
    .filter(([, day], i, all) => day !== all[i - 1]?.[1]);
  const latest = html`
    <span class="chip">Latest: ${values.at(-1)}${unit}</span>
  `;
  return html`
    <${Panel} title=${title} aside=${latest}>
      <${LineChart}
        spoken="${title}, oldest first: ${values.join(", ")}"
        lines=${[{ team: colour, dots }]}
        across=${[0, last]}
        up=${[low, high]}
        levels=${marks(low, high, MOST_LEVELS)}
        labels=${labels}
      />
      <small>${note}</small>
    <//>
  `;
}

/** @param {{progress: Progress}} props */
function Trends({ progress: { periods, ratings } }) {
  const of = (/** @type {keyof Period} */ figure) =>
    periods.map((period) => ({ at: period.ended_at, value: period[figure] }));
  const trends = [
    {
      title: "Rating",
      note: "After each rated match.",
      colour: "3",
      readings: ratings.map(({ at, rating }) => ({ at, value: rating })),
      floats: true,
    },
    {
      title: "Cards a minute",
      note: "Cards played to the middle.",
      colour: "5",
      readings: of("cards_a_minute"),
    },
    {
      title: "Reaction",
      note: "Milliseconds from a rival’s card to the next one on top. Lower is better.",
      colour: "2",
      readings: of("reaction_ms"),
      unit: " ms",
    },
    {
      title: "Missed plays",
      note: "Plays missed or made late, in a minute. Lower is better.",
      colour: "1",
      readings: of("missed_a_minute"),
    },
    {
      title: "Gone out",
      note: `The percentage of rounds, over at least the last ${SHARE_ROUNDS}.`,
      colour: "4",
      readings: outShares(periods),
      unit: "%",
    },
  ];
  return html`
    <div class="trends">${trends.map(Trend)}</div>
  `;
}

/** @param {{reason: string, title: string}} props */
const Refused = ({ title, reason }) => html`
  <${ErrorPage} title=${title} reason=${reason}><${TryAgain} /><//>
`;

/** @param {Period} overall */
const talliesOf = ({ rounds, went_out, cards_a_minute, reaction_ms }) => ({
  Rounds: rounds,
  "Gone out": `${Math.round((100 * went_out) / rounds)}%`,
  "Cards a minute": cards_a_minute,
  Reaction: reaction_ms === undefined ? "–" : `${(reaction_ms / 1000).toFixed(1)} s`,
});

export function OwnProgress() {
  const { result: progress, refusal } = useAnswer({ type: "progress" });
  if (refusal) return Refused({ title: "Your progress", reason: refusal.reason });
  if (!progress)
    return html`
      <${Loading} />
    `;
  const actions = html`
    <a class="button" href="/me">Your matches</a>
    <a class="button primary" href="/race">Race the bots</a>
  `;
  return html`
    <${Page} title="Your progress" lead="Your races, against people and bots." actions=${actions}>
      ${
        progress.overall
          ? html`
              <${Tallies} tallies=${talliesOf(progress.overall)} />
            `
          : html`
              <p class="panel">Finish a round of a race, and your charts will start here.</p>
            `
      }
      <${Trends} progress=${progress} />
    <//>
  `;
}

/** @param {{who: string}} props */
export function PublicRecord({ who }) {
  const { result: record, refusal } = useAnswer({ type: "public_record", who });
  if (refusal) return Refused({ title: "No record", reason: refusal.reason });
  if (!record)
    return html`
      <${Loading} />
    `;
  const { name, rank, rating, played, won, you, progress } = record;
  const matches = counted(played, "rated match", "rated matches");
  const lead = `Won ${won} of ${matches}.${you ? " This is your public record." : ""}`;
  const actions = html`
    <a class="button" href="/leaderboard">Leaderboard</a>
  `;
  const { Rounds, "Cards a minute": pace } = progress.overall ? talliesOf(progress.overall) : {};
  const tallies = { Rank: rank, Rating: rating, Rounds, "Cards a minute": pace };
  return html`
    <div class="public-record">
      <${Page} title=${name} lead=${lead} actions=${actions}>
        <${Tallies} tallies=${tallies} />
        <${Trends} progress=${progress} />
      <//>
    </div>
  `;
}
