// What a host can do to a match under way, and the record of it that everyone sees.

import "../messages/sheet.ftl.js";
import { Switch } from "../ui/controls.js";
import { Icon } from "../ui/icons.js";
import { attempt } from "../ui/toasts.js";
import { html } from "../vendor/preact.js";
import { t } from "../words.js";
/** @import { View } from "../protocol.js" */
import { confirmedWhileSame } from "./question.js";

/** What a ruling's question takes for granted. @param {View} view */
const stateOfMatch = ({ table, round, sheet }) =>
  [table.host, round?.id, sheet.length, table.phase === "finished"].join();

/** @param {{view: View}} props */
export function Rulings({ view: { rulings } }) {
  if (!rulings) return null;
  return html`
    <ul class="callout rulings" aria-label=${t("sheet-rulings")}>
      ${rulings.map(
        ({ text }) => html`
          <li>${text}</li>
        `,
      )}
    </ul>
  `;
}

/**
 * The two options that a host can change between rounds as well as between matches.
 * @param {{view: View}} props
 */
export function FairnessSwitches({ view }) {
  const { handicap, marking } = view.table.rules;
  return html`
    <${Switch}
      label=${t("sheet-handicap")}
      hint=${t("sheet-handicap-hint")}
      on=${handicap === "auto"}
      onChange=${(/** @type {boolean} */ on) =>
        attempt({ type: "configure", handicap: on ? "auto" : "off" })}
    />
    <${Switch}
      label=${t("sheet-marking")}
      hint=${t("sheet-marking-hint")}
      on=${marking === "allowed"}
      onChange=${(/** @type {boolean} */ on) =>
        attempt({ type: "configure", marking: on ? "allowed" : "forbidden" })}
    />
  `;
}

/**
 * The host's buttons. Each request names the round that its question was about.
 * @param {{view: View, onAsk?: () => void}} props
 */
export function RulingButtons({ view: { table, round, sheet }, onAsk }) {
  if (!round) return null;
  const underWay = table.phase !== "scored";
  const lost = underWay ? ` ${t("sheet-round-lost")}` : "";
  const lastId = (underWay ? undefined : sheet.at(-1)?.round) ?? round.id;
  const choices = /** @type {const} */ ([
    {
      request: { type: "void", round: lastId },
      icon: "undo",
      label: t("sheet-void", { round: round.number }),
      title: t("sheet-void-question", { round: round.number }),
      text: t("sheet-void-text"),
      offered: true,
    },
    {
      request: { type: "adjourn", round: round.id },
      icon: "calendar",
      label: t("sheet-adjourn"),
      title: t("sheet-adjourn-question"),
      text: t("sheet-adjourn-text") + lost,
      offered: sheet.length > 0 && !table.adjourned,
    },
    {
      request: { type: "end_match", round: round.id },
      icon: "crown",
      label: t("sheet-end"),
      title: t("sheet-end-question"),
      text: t("sheet-end-text", { round: sheet.length }) + lost,
      offered: sheet.length > 0,
    },
  ]);
  /** @param {typeof choices[number]} choice */
  const ask = async ({ request, label, title, text }) => {
    onAsk?.();
    const wording = { title, text, yes: label, no: t("common-cancel") };
    if (await confirmedWhileSame(stateOfMatch, wording)) void attempt(request);
  };
  return html`
    <div class="chips">
      ${choices.map(
        (choice) =>
          choice.offered &&
          html`
            <button key=${choice.icon} class="button" onClick=${() => ask(choice)}>
              <${Icon} name=${choice.icon} />
              ${choice.label}
            </button>
          `,
      )}
    </div>
  `;
}
