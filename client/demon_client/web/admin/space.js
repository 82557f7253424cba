// The operator's panel that shows what takes the store's space, and drops replays to free some.

/** @import { UsageRow } from "../protocol.js" */
import { Choose } from "../ui/controls.js";
import { confirmed } from "../ui/dialog.js";
import { Panel } from "../ui/page.js";
import { html, useState } from "../vendor/preact.js";
import { act, useListing } from "./operator.js";

const AGES = [
  { value: 7, label: "Over a week old" },
  { value: 1, label: "Over a day old" },
  { value: 0, label: "All of them" },
];
/** The rest are small, and `admin usage` lists them. */
const ROWS_SHOWN = 6;

/** @param {number} bytes */
export function size(bytes) {
  if (bytes < 1e6) return `${Math.ceil(bytes / 1e3)}\u00a0kB`;
  const [amount, unit] = bytes < 1e9 ? [bytes / 1e6, "MB"] : [bytes / 1e9, "GB"];
  return `${amount.toLocaleString("en", { maximumFractionDigits: amount < 10 ? 1 : 0 })}\u00a0${unit}`;
}

/** @param {{refreshKey: number}} props */
function Usage({ refreshKey }) {
  const { result, refusal } = useListing({ action: "usage" }, refreshKey);
  const [days, setDays] = useState(AGES[0].value);
  const prune = async () => {
    const text = "They cannot be watched again. Ratings, histories and games under way are kept.";
    if (await confirmed({ title: "Drop these replays?", text, yes: "Drop", no: "Keep them" }))
      await act({ action: "prune", days });
  };
  if (!result)
    return html`
      <p class="soft">${refusal?.reason ?? "Looking…"}</p>
    `;
  return html`
    <ul class="rows">
      ${result.rows.slice(0, ROWS_SHOWN).map(
        (/** @type {UsageRow} */ { what, bytes }) => html`
          <li key=${what} class="row">
            <span class="grow">${what}</span>
            <strong>${size(bytes)}</strong>
          </li>
        `,
      )}
    </ul>
    <${Choose} label="Replays to drop" value=${days} choices=${AGES} onChange=${setDays} />
    <div class="actions"><button class="button" onClick=${prune}>Drop them…</button></div>
  `;
}

export function Space() {
  const [asked, setAsked] = useState(0);
  const ask = html`
    <button class="button quiet" onClick=${() => setAsked(asked + 1)}>
      ${asked ? "Measure again" : "See what takes it"}
    </button>
  `;
  return html`
    <${Panel} title="Space" aside=${ask}>
      ${
        asked > 0 &&
        html`
          <${Usage} refreshKey=${asked} />
        `
      }
    <//>
  `;
}
