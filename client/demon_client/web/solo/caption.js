// The line that says how a solo game stands, and under what terms.

/** @import { SoloView, TableView, View } from "../protocol.js" */
import "../messages/solo.ftl.js";
import { shortDayName } from "../daily/days.js";
import { dollars } from "../ui/format.js";
import { useRefreshed, useTicks } from "../ui/hooks.js";
import { html } from "../vendor/preact.js";
import { t } from "../words.js";

/** A game that ends in another tab or on another device changes the balance, with no notice here. */
const BALANCE_REFRESH_MS = 5000;

/**
 * What the games that have ended leave of the casino's play money.
 * @param {{view: View, away: boolean}} props
 */
function Balance({ view: { round, table, solo }, away }) {
  const ticks = useTicks(BALANCE_REFRESH_MS);
  const finished = table.phase === "finished";
  const refreshKey = String([table.code, round?.id, finished, solo?.counts, away || ticks]);
  const { result } = useRefreshed({ type: "profile" }, refreshKey);
  return result && ` · ${t("solo-balance", { amount: dollars(result.balance) })}`;
}

/**
 * @param {SoloView} solo
 * @param {TableView} table
 */
function progress(solo, { rules: { passes }, house_rules }) {
  const { winnings, moves, stock_pass, daily, winnable, deal, counts, assisted } = solo;
  return [
    winnings !== undefined && dollars(winnings),
    typeof passes === "number" && passes > 1 && t("solo-pass", { pass: stock_pass, passes }),
    t("solo-moves", { count: moves }),
    winnable && t("solo-winnable", { difficulty: winnable }),
    daily
      ? t("solo-daily-deal", { day: shortDayName(daily) })
      : deal && t("solo-numbered-deal", { deal }),
    counts ? assisted && t("solo-assisted") : t("solo-uncounted"),
    // A game keeps its options from deal to deal, so one could forget having changed any.
    house_rules.length && t("solo-house-rules", { count: house_rules.length }),
  ].filter(Boolean);
}

/** @param {{view: View, away: boolean}} props */
export function Caption({ view, away }) {
  const { table, solo } = view;
  return html`
    <p class="progress" title=${table.house_rules.join("\n")}>
      ${progress(/** @type {SoloView} */ (solo), table).join(" · ")}
      ${
        table.rules.casino !== "off" &&
        html`
          <${Balance} view=${view} away=${away} />
        `
      }
    </p>
  `;
}
