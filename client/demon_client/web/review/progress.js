// Race figures over time: the player's own, and the public record of a name on the leaderboard.

/** @import { Period, Progress } from "../protocol.js" */
import "../messages/home.ftl.js";
import "../messages/review.ftl.js";
import "../messages/progress.ftl.js";
import { Tallies } from "../ui/figures.js";
import { figure, percent } from "../ui/format.js";
import { useAnswer } from "../ui/hooks.js";
import { LineChart, marks } from "../ui/line-chart.js";
import { Loading, Page, Panel } from "../ui/page.js";
import { RefusalPage } from "../ui/refusal-page.js";
import { html } from "../vendor/preact.js";
import { date, t } from "../words.js";
import { reactionTime } from "./times.js";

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
 * @param {{title: string, note: string, colour: string, readings: Reading[],
 *   shown?: (value: number) => string, floats?: boolean}} props
 *   With `floats`, the scale need not start at 0.
 */
function Trend({ title, note, colour, readings, shown = (value) => `${figure(value)}`, floats }) {
  const dots = readings.flatMap(({ value }, i) => (value === undefined ? [] : [[i, value]]));
  if (!dots.length) return null;
  const values = dots.map(([, value]) => value);
  const [low, high] = floats
    ? [Math.min(...values) - 20, Math.max(...values) + 20]
    : [0, Math.max(1, ...values) * 1.1];
  const last = readings.length - 1;
  const step = Math.ceil(readings.length / MOST_DATES);
  const labels = readings
    .map(
      ({ at }, i) =>
        /** @type {[number, string]} */ ([i, date(at, { day: "numeric", month: "short" })]),
    )
    .filter(([i]) => (last - i) % step === 0)
    .filter(([, day], i, all) => day !== all[i - 1]?.[1]);
  const latest = html`
    <span class="chip">${t("progress-latest", { value: shown(values[values.length - 1]) })}</span>
  `;
  return html`
    <${Panel} title=${title} aside=${latest}>
      <${LineChart}
        spoken=${t("progress-spoken", { title, values: values.map(figure).join(", ") })}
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
      title: t("progress-rating"),
      note: t("progress-rating-hint"),
      colour: "3",
      readings: ratings.map(({ at, rating }) => ({ at, value: rating })),
      floats: true,
    },
    {
      title: t("progress-pace"),
      note: t("progress-pace-hint"),
      colour: "5",
      readings: of("cards_a_minute"),
    },
    {
      title: t("review-reaction"),
      note: t("progress-reaction-hint"),
      colour: "2",
      readings: of("reaction_ms"),
      shown: (/** @type {number} */ ms) => t("progress-milliseconds", { ms }),
    },
    {
      title: t("review-missed"),
      note: t("progress-missed-hint"),
      colour: "1",
      readings: of("missed_a_minute"),
    },
    {
      title: t("progress-out"),
      note: t("progress-out-hint", { rounds: SHARE_ROUNDS }),
      colour: "4",
      readings: outShares(periods),
      shown: (/** @type {number} */ value) => percent(value / 100),
    },
  ];
  return html`
    <div class="trends">${trends.map(Trend)}</div>
  `;
}

/** @param {Period} overall */
const talliesOf = ({ rounds, went_out, cards_a_minute, reaction_ms }) => ({
  [t("progress-rounds")]: rounds,
  [t("progress-out")]: percent(went_out / rounds),
  [t("progress-pace")]: cards_a_minute,
  [t("review-reaction")]: reactionTime(reaction_ms),
});

export function OwnProgress() {
  const { result: progress, refusal } = useAnswer({ type: "progress" });
  if (refusal) return RefusalPage({ refusal });
  if (!progress)
    return html`
      <${Loading} />
    `;
  const actions = html`
    <a class="button" href="/me">${t("home-matches")}</a>
    <a class="button primary" href="/race">${t("home-bots")}</a>
  `;
  return html`
    <${Page} title=${t("progress-title")} lead=${t("progress-lead")} actions=${actions}>
      ${
        progress.overall
          ? html`
              <${Tallies} tallies=${talliesOf(progress.overall)} />
            `
          : html`
              <p class="panel">${t("progress-none")}</p>
            `
      }
      <${Trends} progress=${progress} />
    <//>
  `;
}

/** @param {{who: string}} props */
export function PublicRecord({ who }) {
  const { result: record, refusal } = useAnswer({ type: "public_record", who });
  if (refusal) return RefusalPage({ title: t("progress-no-record"), refusal });
  if (!record)
    return html`
      <${Loading} />
    `;
  const { name, rank, rating, played, won, you, progress } = record;
  const lead = you
    ? t("progress-own-record", { won, played })
    : t("progress-record", { won, played });
  const actions = html`
    <a class="button" href="/leaderboard">${t("home-leaderboard")}</a>
  `;
  const tallies = {
    [t("progress-rank")]: rank,
    [t("progress-rating")]: rating,
    [t("progress-rounds")]: progress.overall?.rounds,
    [t("progress-pace")]: progress.overall?.cards_a_minute,
  };
  return html`
    <div class="public-record">
      <${Page} title=${name} lead=${lead} actions=${actions}>
        <${Tallies} tallies=${tallies} />
        <${Trends} progress=${progress} />
      <//>
    </div>
  `;
}
