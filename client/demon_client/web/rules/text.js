// A game's rules in words, as the server writes them from its data.

/** @import { RuleValues, RulesPage } from "../protocol.js" */
import "../messages/setup.ftl.js";
import { html } from "../vendor/preact.js";
import { t } from "../words.js";

/** @param {{phrases: string[]}} props */
export function HouseRules({ phrases }) {
  if (!phrases.length) return null;
  return html`
    <ul class="chips" aria-label=${t("setup-house-rules")}>
      ${phrases.map(
        (phrase) => html`
          <li class="chip brass">${phrase}</li>
        `,
      )}
    </ul>
  `;
}

/** @param {{page?: Pick<RulesPage, "sections">}} props */
export function RulesText({ page }) {
  return html`
    <div class="prose">
      ${page?.sections.map(
        ({ heading, sentences }) => html`
          <h3>${heading}</h3>
          <p>${sentences.join(" ")}</p>
        `,
      )}
    </div>
  `;
}

/**
 * @param {string} path
 * @param {RuleValues} fields
 */
export function withQuery(path, fields) {
  const query = `${new URLSearchParams(/** @type {Record<string, string>} */ (fields))}`;
  return query ? `${path}?${query}` : path;
}
