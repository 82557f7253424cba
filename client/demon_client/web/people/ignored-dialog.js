// The dialog that lists everyone whom the player has muted or blocked.

import { Dialog } from "../ui/dialog.js";
import { useAnswer } from "../ui/hooks.js";
import { attempt } from "../ui/toasts.js";
import { html, useState } from "../vendor/preact.js";
import { PersonRow } from "./person-row.js";

/** @param {{onClose: () => void}} props */
export function IgnoredDialog({ onClose }) {
  const [lastAnswer, setLastAnswer] = useState({});
  const { result: people, refusal } = useAnswer({ type: "ignored" }, lastAnswer);
  if (!people && !refusal) return null;
  const nobody = "There is nobody. To mute or block someone, open the chat at their table.";
  return html`
    <${Dialog} title="Muted and blocked" onClose=${onClose}>
      ${
        people?.length
          ? html`
              <ul class="rows">
                ${people.map(
                  (person) => html`
                    <${PersonRow}
                      key=${person.who}
                      person=${person}
                      action=${person.ignored === "muted" ? "Unmute" : "Unblock"}
                      onClick=${() => attempt({ type: "ignore", who: person.who }).then(setLastAnswer)}
                    />
                  `,
                )}
              </ul>
            `
          : html`
              <p class="soft">${refusal?.reason ?? nobody}</p>
            `
      }
    <//>
  `;
}
