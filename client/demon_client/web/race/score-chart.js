// The score sheet's chart of totals, round by round.

/** @import { View } from "../protocol.js" */
import { points } from "../ui/format.js";
import { html } from "../vendor/preact.js";
import { Player, teamColour } from "./players.js";
import { playedUnder, standingsOf } from "./standings.js";

const [WIDTH, HEIGHT] = [400, 210];
const PLOT = { left: 38, right: WIDTH - 14, top: 14, bottom: HEIGHT - 26 };
/** How far apart tied dots are, and the most that they take together, to stay near their total. */
const [TIE_STEP, TIE_SPREAD] = [4, 16];
const MOST_LABELS = 8;

/**
 * Round values from `low` to `high`, few enough to label.
 * @param {number} low
 * @param {number} high
 */
function marks(low, high) {
  const steps = [1, 10, 100, 1000].flatMap((power) => [power, 2 * power, 5 * power]);
  const step = steps.find((each) => (high - low) / each < MOST_LABELS) ?? high - low;
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, i) => (first + i) * step);
}

/**
 * Each team's total after each round. A latecomer's line starts where they came in, and a round
 * that was sat out is level.
 * @param {{view: View}} props
 */
export function Chart({ view }) {
  const { sheet } = view;
  const { rules } = playedUnder(view);
  const lines = standingsOf(view).flatMap((standing) => {
    const first = sheet.findIndex(({ scores }) => standing.team in scores);
    if (first < 0) return [];
    const dots = [[first, 0]];
    for (const [i, { scores }] of sheet.slice(first).entries())
      dots.push([first + i + 1, scores[standing.team]?.total ?? dots[i][1]]);
    return { ...standing, dots };
  });
  const totals = lines.flatMap(({ dots }) => dots.map(([, total]) => total));
  const [low, best] = [Math.min(...totals), Math.max(1, ...totals)];
  // A far-off target would press the lines flat.
  const target =
    rules.rounds === "target" && Number(rules.target) <= 2 * best && Number(rules.target);
  const high = Math.max(best, target || 0);
  const x = (/** @type {number} */ round) =>
    PLOT.left + ((PLOT.right - PLOT.left) * round) / sheet.length;
  const y = (/** @type {number} */ total) =>
    PLOT.bottom - ((PLOT.bottom - PLOT.top) * (total - low)) / (high - low);
  /**
   * Teams with equal totals are drawn side by side, or one would hide the rest.
   * @param {string} team @param {number[]} dot
   */
  const place = (team, [round, total]) => {
    const tied = lines
      .filter(({ dots }) => dots.slice(1).some((dot) => dot[0] === round && dot[1] === total))
      .map((line) => line.team);
    const step = Math.min(TIE_STEP, TIE_SPREAD / tied.length);
    return [
      x(round),
      y(total) + (tied.includes(team) ? step * (tied.indexOf(team) - (tied.length - 1) / 2) : 0),
    ];
  };
  const level = (/** @type {number} */ total) => `M${PLOT.left} ${y(total)}H${PLOT.right}`;
  const spoken = lines.map(
    ({ name, dots }) =>
      `${name}: ${dots
        .slice(1)
        .map(([, total]) => total)
        .join(", ")}`,
  );
  return html`
    <figure class="chart on-felt">
      <svg
        viewBox="0 0 ${WIDTH} ${HEIGHT}"
        role="img"
        aria-label="Totals after each round. ${spoken.join(". ")}"
      >
        ${marks(low, high).map(
          (total) => html`
            <path class="grid" d=${level(total)} />
            <text x=${PLOT.left - 8} y=${y(total) + 4} text-anchor="end">${points(total)}</text>
          `,
        )}
        ${marks(0, sheet.length).map(
          (round) => html`
            <text x=${x(round)} y=${HEIGHT - 6} text-anchor="middle">${round || "Round"}</text>
          `,
        )}
        ${
          target &&
          html`
            <path class="target" d=${level(target)} />
          `
        }
        ${lines.map(
          ({ team, own, dots }) => html`
            <g class=${own ? "own" : ""} style=${teamColour(team)}>
              <polyline points=${dots.map((dot) => place(team, dot)).join(" ")} />
              ${dots
                .slice(1)
                .map((dot) => place(team, dot))
                .map(
                  ([cx, cy]) => html`
                    <circle cx=${cx} cy=${cy} r="3.5" />
                  `,
                )}
            </g>
          `,
        )}
      </svg>
      <figcaption>
        ${lines.map(
          ({ team, name }) => html`
            <${Player} team=${team} name=${name} />
          `,
        )}
      </figcaption>
    </figure>
  `;
}
