// The overlay that hides the cards of a paused game.

/** @import { View } from "../protocol.js" */
import "../messages/board.ftl.js";
import { mayPause } from "../race/players.js";
import { attempt } from "../ui/toasts.js";
import { html } from "../vendor/preact.js";
import { t } from "../words.js";

/** @param {{view: View}} props */
export function Paused({ view }) {
  return html`
    <div class="paused-overlay on-felt">
      <h2>${t("board-paused")}</h2>
      ${
        view.solo || mayPause(view)
          ? html`
              <button
                class="button primary"
                onClick=${() => attempt({ type: "pause", paused: false })}
              >
                ${t("board-play-on")}
              </button>
            `
          : html`
              <p>${t("board-paused-by-host")}</p>
            `
      }
    </div>
  `;
}
