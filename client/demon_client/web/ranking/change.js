import { signed } from "../ui/words.js";
import { html } from "../vendor/preact.js";

/**
 * What a match did to a rating.
 * @param {{change: number}} props
 */
export function Change({ change }) {
  return html`
    <span class="chip ${change > 0 ? "good" : ""}">
      <span class="unseen">${"Change "}</span>
      ${signed(change)}
    </span>
  `;
}
