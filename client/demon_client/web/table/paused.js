/** @import { View } from "../protocol.js" */
import { attempt } from "../ui/notices.js";
import { html } from "../vendor/preact.js";
import { isHost } from "../race/teams.js";

/** @param {{view: View}} props */
export function Paused({ view }) {
  return html`
    <div class="veil on-felt">
      <h2>Paused</h2>
      ${
        view.solo || isHost(view)
          ? html`
              <button
                class="button primary"
                onClick=${() => attempt({ type: "pause", paused: false })}
              >
                Play on
              </button>
            `
          : html`
              <p>The host has paused the game.</p>
            `
      }
    </div>
  `;
}
