// A chart of lines with a dot at each value.

import { Player, teamColour } from "../race/players.js";
import { html } from "../vendor/preact.js";
import { points } from "./format.js";

const [WIDTH, HEIGHT] = [400, 210];
/** The last label is centred on its right edge, and may be a date such as “28 de mar.”. */
const PLOT = { left: 44, right: WIDTH - 36, top: 14, bottom: HEIGHT - 26 };

/**
 * Round values from `low` to `high`, few enough to label.
 * @param {number} low
 * @param {number} high
 */
export function marks(low, high, most = 8) {
  const steps = [1, 10, 100, 1000].flatMap((power) => [power, 2 * power, 5 * power]);
  const step = steps.find((each) => (high - low) / each < most) ?? high - low;
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, i) => (first + i) * step);
}

/**
 * @typedef {object} Line
 * @property {string} team Whose colour it has.
 * @property {string} [name] For the legend.
 * @property {boolean} [own] It is drawn thicker.
 * @property {number[][]} dots Each is x, y and, to keep it off another, any pixels to move it down.
 * @property {number} [firstDot] The line's points before this one have no dot.
 */

/**
 * @param {{spoken: string, lines: Line[], across: number[], up: number[], levels: number[],
 *   labels: [x: number, text: string | number][], target?: number | false}} props `across` and
 *   `up` are the ends of the axes, and `levels` have grid lines.
 */
export function LineChart({ spoken, lines, across, up, levels, labels, target }) {
  const share = (/** @type {number} */ value, /** @type {number[]} */ [low, high]) =>
    high > low ? (value - low) / (high - low) : 0.5;
  const x = (/** @type {number} */ value) =>
    PLOT.left + (PLOT.right - PLOT.left) * share(value, across);
  const y = (/** @type {number} */ value) =>
    PLOT.bottom - (PLOT.bottom - PLOT.top) * share(value, up);
  const place = (/** @type {number[]} */ dot) => [x(dot[0]), y(dot[1]) + (dot[2] ?? 0)];
  const level = (/** @type {number} */ value) => `M${PLOT.left} ${y(value)}H${PLOT.right}`;
  return html`
    <figure class="chart on-felt">
      <svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label=${spoken}>
        ${levels.map(
          (value) => html`
            <path class="grid" d=${level(value)} />
            <text x=${PLOT.left - 8} y=${y(value) + 4} text-anchor="end">${points(value)}</text>
          `,
        )}
        ${labels.map(
          ([value, text]) => html`
            <text x=${x(value)} y=${HEIGHT - 6} text-anchor="middle">${text}</text>
          `,
        )}
        ${
          target &&
          html`
            <path class="target" d=${level(target)} />
          `
        }
        ${lines.map(
          ({ team, own, dots, firstDot }) => html`
            <g class=${own ? "own" : ""} style=${teamColour(team)}>
              <polyline points=${dots.map(place).join(" ")} />
              ${dots
                .slice(firstDot)
                .map(place)
                .map(
                  ([cx, cy]) => html`
                    <circle cx=${cx} cy=${cy} r="3.5" />
                  `,
                )}
            </g>
          `,
        )}
      </svg>
      ${
        lines.some(({ name }) => name) &&
        html`
          <figcaption>
            ${lines.map(
              ({ team, name }) => html`
                <${Player} team=${team} name=${name} />
              `,
            )}
          </figcaption>
        `
      }
    </figure>
  `;
}
