// The strip above a replay that steps through the moments of one's review.

/** @import { Moment } from "../protocol.js" */
import "../messages/review.ftl.js";
import { IconButton } from "../ui/controls.js";
import { useAnswer } from "../ui/hooks.js";
import { html } from "../vendor/preact.js";
import { t } from "../words.js";

/** @param {Moment["kind"]} kind */
export const heading = (kind) => t("review-heading", { kind });

/**
 * @param {{code: string, round: string, shown: Partial<Moment>, onShow: (moment: Moment) => void}} props
 */
export function MomentGuide({ code, round, shown, onShow }) {
  const { result, refusal } = useAnswer({ type: "review", code, round: Number(round) });
  const moments = result?.moments ?? [];
  const place = moments.findIndex(
    ({ at_ms, move }) => at_ms === shown.at_ms && move?.card === shown.move?.card,
  );
  /** @param {"back" | "next"} icon @param {string} label @param {Moment} [to] */
  const step = (icon, label, to) => html`
    <${IconButton} icon=${icon} label=${label} disabled=${!to} onClick=${() => to && onShow(to)} />
  `;
  return html`
    <section class="guide moment-guide" aria-label=${t("review-guide")}>
      ${step("back", t("review-previous"), moments[place - 1])}
      <div class="grow" aria-live="polite">
        ${moments.map(
          ({ kind, text }, i) => html`
            <div key="${i} ${i === place}" class=${i === place ? "" : "other"}>
              <h2>${heading(kind)} <small>${t("review-place", { place: i + 1, count: moments.length })}</small></h2>
              <p>${text}</p>
            </div>
          `,
        )}
        ${
          place < 0 &&
          html`
            <p>${result?.advice ?? refusal?.reason}</p>
          `
        }
      </div>
      ${step("next", t("review-next"), moments[place + 1])}
    </section>
  `;
}
