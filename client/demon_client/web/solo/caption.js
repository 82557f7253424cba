// The line that says how a solo game stands, and under what terms.

/** @import { SoloView, TableView, View } from "../protocol.js" */
import { counted, dollars } from "../ui/format.js";
import { useAnswer } from "../ui/hooks.js";
import { html } from "../vendor/preact.js";

/**
 * What the games that have ended leave of the casino's play money.
 * @param {{view: View}} props
 */
function Balance({ view: { round, table, solo } }) {
  const refreshKey = String([table.code, round?.id, table.phase === "finished", solo?.counts]);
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

/** @param {{view: View}} props */
export function Caption({ view }) {
  const { table, solo } = view;
  return html`
    <p class="progress" title=${table.house_rules.join("\n")}>
      ${progress(/** @type {SoloView} */ (solo), table).join(" · ")}
      ${
        table.rules.casino !== "off" &&
        html`
          <${Balance} view=${view} />
        `
      }
    </p>
  `;
}
