// The score sheet's chart of totals, round by round.

/** @import { View } from "../protocol.js" */
import "../messages/sheet.ftl.js";
import { LineChart, marks } from "../ui/line-chart.js";
import { html } from "../vendor/preact.js";
import { t } from "../words.js";
import { playedUnder, standingsOf } from "./standings.js";

/** How far apart tied dots are, and the most that they take together, to stay near their total. */
const [TIE_STEP, TIE_SPREAD] = [4, 16];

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
  /**
   * Teams with equal totals are drawn side by side, or one would hide the rest.
   * @param {string} team @param {number[]} dot
   */
  const place = (team, [round, total]) => {
    const tied = lines
      .filter(({ dots }) => dots.slice(1).some((dot) => dot[0] === round && dot[1] === total))
      .map((line) => line.team);
    const step = Math.min(TIE_STEP, TIE_SPREAD / tied.length);
    const offset = tied.includes(team) ? step * (tied.indexOf(team) - (tied.length - 1) / 2) : 0;
    return [round, total, offset];
  };
  const drawn = lines.map(({ team, name, own, dots }) => ({
    team,
    name,
    own,
    dots: dots.map((dot) => place(team, dot)),
    firstDot: 1,
  }));
  const spoken = lines.map(
    ({ name, dots }) =>
      `${name}: ${dots
        .slice(1)
        .map(([, total]) => total)
        .join(", ")}`,
  );
  return html`
    <${LineChart}
      spoken=${t("sheet-chart", { lines: spoken.join(". ") })}
      lines=${drawn}
      across=${[0, sheet.length]}
      up=${[low, high]}
      levels=${marks(low, high)}
      labels=${marks(0, sheet.length).map((round) => [round, round || t("sheet-round")])}
      target=${target}
    />
  `;
}
