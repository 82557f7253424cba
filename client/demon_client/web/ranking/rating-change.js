// The chip that shows a change of rating.

import { signed } from "../ui/format.js";
import { html } from "../vendor/preact.js";

/**
 * What a match did to a rating.
 * @param {{change: number}} props
 */
export function RatingChange({ change }) {
  return html`
    <span class="chip ${change > 0 ? "good" : ""}">
      <span class="visually-hidden">${"Change "}</span>
      ${signed(change)}
    </span>
  `;
}
