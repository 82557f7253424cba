// What a host can do to a match under way, and the record of it that everyone sees.

import { Switch } from "../ui/controls.js";
import { confirmed } from "../ui/dialog.js";
import { Icon } from "../ui/icons.js";
import { attempt, toast } from "../ui/toasts.js";
import { html, useEffect, useRef } from "../vendor/preact.js";
/** @import { View } from "../protocol.js" */
import { t } from "../words.js";

/** @param {{view: View}} props */
export function Rulings({ view: { rulings } }) {
  if (!rulings) return null;
  return html`
    <ul class="callout rulings" aria-label="What the host has done">
      ${rulings.map(
        ({ by, text }) => html`
          <li><bdi>${by}</bdi>${` ${text}.`}</li>
        `,
      )}
    </ul>
  `;
}

/**
 * Tells of a ruling as it is made, since it may take the cards away.
 * @param {View} view
 */
export function useRulingToasts({ rulings = [] }) {
  const seen = useRef(rulings.length);
  useEffect(() => {
    const latest = rulings.length > seen.current && rulings.at(-1);
    if (latest) toast(`${latest.by} ${latest.text}.`);
    seen.current = rulings.length;
  }, [rulings.length]);
}

/**
 * The two options that a host can change between rounds as well as between matches.
 * @param {{view: View}} props
 */
export function FairnessSwitches({ view }) {
  const { handicap, marking } = view.table.rules;
  return html`
    <${Switch}
      label="Automatic handicap"
      hint="Slower players get extra points each round, so that anyone can win."
      on=${handicap === "auto"}
      onChange=${(/** @type {boolean} */ on) =>
        attempt({ type: "configure", handicap: on ? "auto" : "off" })}
    />
    <${Switch}
      label="Allow marking"
      hint="Players may have the cards that can go to the middle marked."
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
  const lost = underWay ? " The round under way is voided." : "";
  const lastId = (underWay ? undefined : sheet.at(-1)?.round) ?? round.id;
  const choices = /** @type {const} */ ([
    {
      request: { type: "void", round: lastId },
      icon: "undo",
      label: `Void round ${round.number}`,
      text: "Its points will not count for anyone. This cannot be undone.",
      offered: true,
    },
    {
      request: { type: "adjourn", round: round.id },
      icon: "calendar",
      label: "Adjourn the match",
      text: `Everyone keeps their seat and their points, and it goes on with whoever comes back.${lost}`,
      offered: sheet.length > 0 && !table.adjourned,
    },
    {
      request: { type: "end_match", round: round.id },
      icon: "crown",
      label: "End the match",
      text: `Whoever leads after round ${sheet.length} wins. This cannot be undone.${lost}`,
      offered: sheet.length > 0,
    },
  ]);
  /** @param {typeof choices[number]} choice */
  const ask = async ({ request, label, text }) => {
    onAsk?.();
    if (await confirmed({ title: `${label}?`, text, yes: label, no: t("common-cancel") }))
      void attempt(request);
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
