// The strip above a replay that steps through the moments of one's review.

/** @import { Moment } from "../protocol.js" */
import { IconButton } from "../ui/controls.js";
import { useAnswer } from "../ui/hooks.js";
import { html } from "../vendor/preact.js";

/** @type {Record<Moment["kind"], string>} */
export const HEADINGS = {
  reserve_up: "A reserve card waited",
  reserve_down: "A reserve card waited",
  gap: "A gap left empty",
  merge: "A gap not made",
  card_up: "A card left behind",
  turned_past: "A card turned past",
  beaten: "A pile lost",
  late_call: "A late call",
  early_call: "An early call",
};

/**
 * @param {{code: string, round: string, shown: Partial<Moment>, onShow: (moment: Moment) => void}} props
 */
export function MomentGuide({ code, round, shown, onShow }) {
  const { result, refusal } = useAnswer({ type: "review", code, round: Number(round) });
  const moments = result?.moments ?? [];
  const place = moments.findIndex(
    ({ at_ms, move }) => at_ms === shown.at_ms && move?.card === shown.move?.card,
  );
  const moment = moments[place];
  /** @param {"back" | "next"} icon @param {string} label @param {Moment} [to] */
  const step = (icon, label, to) => html`
    <${IconButton} icon=${icon} label=${label} disabled=${!to} onClick=${() => to && onShow(to)} />
  `;
  return html`
    <section class="guide moment-guide" aria-label="Review">
      ${step("back", "Previous moment", moments[place - 1])}
      <div class="grow" aria-live="polite">
        ${
          moment &&
          html`
            <h2>${HEADINGS[moment.kind]} <small>${place + 1} of ${moments.length}</small></h2>
          `
        }
        <p>${moment?.text ?? result?.advice ?? refusal?.reason}</p>
      </div>
      ${step("next", "Next moment", moments[place + 1])}
    </section>
  `;
}
