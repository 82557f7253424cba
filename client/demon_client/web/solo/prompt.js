// The prompt that shows when a solo game is as good as won, or stuck.

/** @import { Coach } from "../coach/coach.js" */
/** @import { TableSession } from "../net/table-session.js" */
/** @import { View } from "../protocol.js" */
import "../messages/solo.ftl.js";
import { QUESTIONS } from "../coach/panel.js";
import { IconButton } from "../ui/controls.js";
import { useObservable } from "../ui/hooks.js";
import { html, useEffect, useState } from "../vendor/preact.js";
import { t } from "../words.js";
import { deal, play, restart } from "./actions.js";

/** @param {{session: TableSession, view: View, coach: Coach}} props */
export function Prompt({ session, view, coach }) {
  const { exchange } = useObservable(coach);
  const [dismissed, setDismissed] = useState(false);
  const { can_finish, stuck, can_undo } = view.solo ?? {};
  useEffect(() => setDismissed(false), [can_finish, stuck]);
  const shown = view.table.phase === "playing" && !dismissed && !exchange && (can_finish || stuck);
  return html`
    <div role="status" class="prompts">
      ${
        shown &&
        html`
          <div class="prompt">
            <strong>
              ${can_finish ? t("solo-as-good-as-won") : t("solo-stuck")}
            </strong>
            <div class="actions">
              ${
                can_finish
                  ? html`
                      <button class="button primary" onClick=${() => play(view, "finish")}>
                        ${t("solo-finish")}
                      </button>
                    `
                  : html`
                      <button class="button" onClick=${() => coach.ask("find_mistake")}>
                        ${QUESTIONS.find_mistake}
                      </button>
                      ${
                        can_undo &&
                        html`
                          <button class="button" onClick=${() => restart(session)}>${t("solo-restart")}</button>
                        `
                      }
                      <button
                        class="button primary"
                        onClick=${() => deal(session, { game: view.table.game, fresh: true }, view)}
                      >
                        ${t("solo-deal-again")}
                      </button>
                    `
              }
              <${IconButton} icon="close" label=${t("common-dismiss")} onClick=${() => setDismissed(true)} />
            </div>
          </div>
        `
      }
    </div>
  `;
}
