// The chart of some members' form, evening by evening.

/** @import { ClubNotice, MemberStanding, SeasonView } from "../../protocol.js" */
import "../../messages/season.ftl.js";
import { MAX_SEATS } from "../../net/limits.js";
import { LineChart } from "../../ui/line-chart.js";
import { html } from "../../vendor/preact.js";
import { t } from "../../words.js";
import { shortDay } from "../dates.js";
import { nameOf } from "../namesakes.js";
import { colourNumber } from "../people.js";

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
    <${LineChart}
      spoken=${t("season-form-spoken", { lines: spoken.join(". ") })}
      lines=${lines.map((line) => ({ ...line, dots: line.dots.map((dot) => [dot.evening, dot.form]) }))}
      across=${[first, last]}
      up=${[0, 100]}
      levels=${[0, 25, 50, 75, 100]}
      labels=${evenings
        .filter(({ evening }) => (last - evening) % step === 0)
        .map(({ evening, at }) => [evening, shortDay(at)])}
    />
  `;
}
