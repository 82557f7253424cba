// The prompt that shows when a solo game is as good as won, or stuck.

/** @import { Coach } from "../coach/coach.js" */
/** @import { TableSession } from "../net/table-session.js" */
/** @import { View } from "../protocol.js" */
import { QUESTIONS } from "../coach/panel.js";
import { IconButton } from "../ui/controls.js";
import { useObservable } from "../ui/hooks.js";
import { html, useEffect, useState } from "../vendor/preact.js";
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
              ${can_finish ? "This game is as good as won." : "No useful move is left."}
            </strong>
            <div class="actions">
              ${
                can_finish
                  ? html`
                      <button class="button primary" onClick=${() => play(view, "finish")}>
                        Finish it
                      </button>
                    `
                  : html`
                      <button class="button" onClick=${() => coach.ask("find_mistake")}>
                        ${QUESTIONS.find_mistake}
                      </button>
                      ${
                        can_undo &&
                        html`
                          <button class="button" onClick=${() => restart(session)}>Restart</button>
                        `
                      }
                      <button
                        class="button primary"
                        onClick=${() => deal(session, { game: view.table.game, fresh: true }, view)}
                      >
                        Deal again
                      </button>
                    `
              }
              <${IconButton} icon="close" label="Dismiss" onClick=${() => setDismissed(true)} />
            </div>
          </div>
        `
      }
    </div>
  `;
}
