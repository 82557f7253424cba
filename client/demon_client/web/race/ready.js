/** @import { View } from "../protocol.js" */
import { useKeys } from "../ui/hooks.js";
import { attempt } from "../ui/notices.js";
import { counted } from "../ui/words.js";
import { html } from "../vendor/preact.js";
import { isHost, ownSeat, present } from "./teams.js";

/**
 * The one thing to do next, held at the foot of the screen.
 * @param {{view: View, action: string}} props
 */
export function ReadyBar({ view, action }) {
  const own = ownSeat(view);
  const toggle = () => attempt({ type: "ready", ready: !own?.ready });
  useKeys({ n: own && toggle });
  const others = present(view).filter((seat) => seat !== own);
  const slow = others.filter((seat) => !seat.ready);
  const awaited = slow.length === 1 ? slow[0].name : counted(slow.length, "player");
  const state = slow.length
    ? `Waiting for ${awaited}`
    : others.length
      ? "Everyone else is ready"
      : "";
  const lonely =
    Object.keys(view.seats).length === 1 && "Invite a friend or add a bot, or practise alone";
  const label = own?.ready
    ? "Wait for me"
    : slow.length && view.table.phase === "lobby"
      ? "I’m ready"
      : action;
  return html`
    <div class="ready-bar">
      <div class="measure">
        <p class="soft" role="status">${lonely || state}</p>
        <div class="actions">
          ${
            isHost(view) &&
            slow.length > 0 &&
            html`
              <button class="button" onClick=${() => attempt({ type: "start" })}>Deal now</button>
            `
          }
          ${
            own
              ? html`
                  <button
                    key="ready"
                    class="button ${own.ready ? "" : "primary"}"
                    title="${label} (N)"
                    onClick=${toggle}
                  >
                    ${label}
                  </button>
                `
              : html`
                  <a class="button primary" href="/t/${view.table.code}">Take a seat</a>
                `
          }
        </div>
      </div>
    </div>
  `;
}
