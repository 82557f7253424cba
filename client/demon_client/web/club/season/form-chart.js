// The chart of some members' form, evening by evening.

/** @import { ClubNotice, MemberStanding, SeasonView } from "../../protocol.js" */
import { MAX_SEATS } from "../../net/limits.js";
import { Player, teamColour } from "../../race/players.js";
import { html } from "../../vendor/preact.js";
import { shortDay } from "../dates.js";
import { nameOf } from "../namesakes.js";
import { colourNumber } from "../people.js";

const [WIDTH, HEIGHT] = [400, 220];
const [LEFT, RIGHT, TOP, BOTTOM] = [38, WIDTH - 26, 12, HEIGHT - 28];
const EVENINGS = 12;
const MOST_DATES = 4;
/** One evening is mostly luck, and lines that show it cross too often to be read. */
export const FORM_EVENINGS = 3;

/**
 * For each evening that they played, the mean of that one and those just before it.
 * @param {MemberStanding} row
 */
function formOf({ form }) {
  return form.map(([evening], i) => {
    const recent = form.slice(Math.max(0, i + 1 - FORM_EVENINGS), i + 1);
    const sum = recent.reduce((total, [, average]) => total + average, 0);
    return { evening, form: Math.round(sum / recent.length) };
  });
}

/**
 * Each member's own colour, or else the next that is free.
 * @param {MemberStanding[]} rows
 */
function coloursOf(rows) {
  /** @type {number[]} */
  const colours = [];
  for (const { member = 1 } of rows) {
    const order = Array.from({ length: MAX_SEATS }, (_, i) => colourNumber(member + i));
    colours.push(order.find((colour) => !colours.includes(colour)) ?? 1);
  }
  return colours.map(String);
}

/** @param {{club: ClubNotice, season: SeasonView, rows: MemberStanding[]}} props */
export function FormChart({ club, season, rows }) {
  const last = Math.max(0, ...rows.map(({ form }) => form.at(-1)?.[0] ?? 0));
  const evenings = season.evenings.filter(({ evening }) => evening <= last).slice(-EVENINGS);
  if (evenings.length < 2) return null;
  const first = evenings[0].evening;
  const x = (/** @type {number} */ evening) =>
    LEFT + ((RIGHT - LEFT) * (evening - first)) / (last - first);
  const y = (/** @type {number} */ form) => BOTTOM - ((BOTTOM - TOP) * form) / 100;
  const colours = coloursOf(rows);
  const lines = rows
    .map((row, i) => ({
      name: nameOf(club, row),
      team: colours[i],
      own: !!row.member && row.member === club.you,
      dots: formOf(row).filter(({ evening }) => evening >= first),
    }))
    .filter(({ dots }) => dots.length);
  const step = Math.ceil(evenings.length / MOST_DATES);
  const spoken = lines.map(
    ({ name, dots }) => `${name}: ${dots.map(({ form }) => form).join(", ")}`,
  );
  return html`
    <figure class="chart form-chart on-felt">
      <svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="Form. ${spoken.join(". ")}">
        ${[0, 25, 50, 75, 100].map(
          (form) => html`
            <path class="grid" d="M${LEFT} ${y(form)}H${RIGHT}" />
            <text x=${LEFT - 8} y=${y(form) + 4} text-anchor="end">${form}</text>
          `,
        )}
        ${evenings
          .filter(({ evening }) => (last - evening) % step === 0)
          .map(
            ({ evening, at }) => html`
              <text x=${x(evening)} y=${HEIGHT - 6} text-anchor="middle">${shortDay(at)}</text>
            `,
          )}
        ${lines.map(
          ({ team, own, dots }) => html`
            <g class=${own ? "own" : ""} style=${teamColour(team)}>
              <polyline points=${dots.map(({ evening, form }) => [x(evening), y(form)]).join(" ")} />
              ${dots.map(
                ({ evening, form }) => html`
                  <circle cx=${x(evening)} cy=${y(form)} r="3.5" />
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
