// Erases the player. The server then closes the socket, and answers the old token with a new one.

import { connection } from "../net/connection.js";
import { Dialog } from "../ui/dialog.js";
import { Panel } from "../ui/page.js";
import { attempt } from "../ui/toasts.js";
import { html, useState } from "../vendor/preact.js";

/** @param {{name: string}} props */
export function Erasure({ name }) {
  const [asking, setAsking] = useState(false);
  const close = () => setAsking(false);
  const erase = () => {
    close();
    void attempt({ type: "erase_identity", token: connection.token });
  };
  return html`
    <${Panel} title="Erase me">
      <p>Removes your name, rating, history, statistics and solo games from this server.</p>
      <button class="button" onClick=${() => setAsking(true)}>Erase everything…</button>
      ${
        asking &&
        html`
          <${Dialog} title="Erase everything?" onClose=${close}>
            <p class="erased-player">
              This erases the player${" "}
              <strong><bdi>${name}</bdi></strong>
              .
            </p>
            <p>
              It cannot be undone, and it holds for all your devices. Other people’s histories and
              replays will show “Former player” in your place.
            </p>
            <div class="actions">
              <button class="button" autofocus onClick=${close}>Keep it</button>
              <button class="button primary" onClick=${erase}>Erase for good</button>
            </div>
          <//>
        `
      }
    <//>
  `;
}
