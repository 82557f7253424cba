// The line that says how a solo game stands, and under what terms.

/** @import { SoloView, TableView, View } from "../protocol.js" */
import { counted, dollars } from "../ui/format.js";
import { useAnswer, useTicks } from "../ui/hooks.js";
import { html } from "../vendor/preact.js";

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
  const { result } = useAnswer({ type: "profile" }, refreshKey);
  return result && ` · Balance ${dollars(result.balance)}`;
}

/**
 * @param {SoloView} solo
 * @param {TableView} table
 */
function progress(solo, { rules: { passes }, house_rules }) {
  const { winnings, moves, stock_pass, daily, winnable, deal, counts, assisted } = solo;
  return [
    winnings !== undefined && dollars(winnings),
    typeof passes === "number" && passes > 1 && `Pass ${stock_pass} of ${passes}`,
    counted(moves, "move"),
    winnable && (winnable === "any" ? "Winnable" : `Winnable, ${winnable}`),
    daily ? `Daily deal, ${daily}` : deal && `Deal ${deal}`,
    counts ? assisted && "Assisted" : "Does not count",
    // A game keeps its options from deal to deal, so one could forget having changed any.
    house_rules.length && counted(house_rules.length, "house rule"),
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
