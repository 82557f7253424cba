// The overlay that hides the cards of a paused game.

/** @import { View } from "../protocol.js" */
import { mayPause } from "../race/players.js";
import { attempt } from "../ui/toasts.js";
import { html } from "../vendor/preact.js";

/** @param {{view: View}} props */
export function Paused({ view }) {
  return html`
    <div class="paused-overlay on-felt">
      <h2>Paused</h2>
      ${
        view.solo || mayPause(view)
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
