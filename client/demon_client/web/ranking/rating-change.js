// The chip that shows a change of rating.

import "../messages/rating-change.ftl.js";
import { signed } from "../ui/format.js";
import { html } from "../vendor/preact.js";
import { rich } from "../words.js";

const hidden = (/** @type {string} */ text) => html`<span class="visually-hidden">${text}</span>`;

/**
 * What a match did to a rating.
 * @param {{change: number}} props
 */
export function RatingChange({ change }) {
  return html`
    <span class="chip ${change > 0 ? "good" : ""}">
      ${rich("rating-change", { change: signed(change), hidden })}
    </span>
  `;
}
