// Erases the player. The server then closes the socket, and answers the old token with a new one.

import "../messages/ranking.ftl.js";
import { connection } from "../net/connection.js";
import { Dialog } from "../ui/dialog.js";
import { Panel } from "../ui/page.js";
import { attempt } from "../ui/toasts.js";
import { html, useState } from "../vendor/preact.js";
import { rich, t } from "../words.js";

const strong = (/** @type {string} */ text) => html`<strong><bdi>${text}</bdi></strong>`;

/** @param {{name: string}} props */
export function Erasure({ name }) {
  const [asking, setAsking] = useState(false);
  const close = () => setAsking(false);
  const erase = () => {
    close();
    void attempt({ type: "erase_identity", token: connection.token });
  };
  return html`
    <${Panel} title=${t("ranking-erase")}>
      <p>${t("ranking-erase-text")}</p>
      <button class="button" onClick=${() => setAsking(true)}>${t("ranking-erase-everything")}</button>
      ${
        asking &&
        html`
          <${Dialog} title=${t("ranking-erase-question")} onClose=${close}>
            <p class="erased-player">${rich("ranking-erase-who", { name, b: strong })}</p>
            <p>${t("ranking-erase-warning", { former: t("ranking-former-player") })}</p>
            <div class="actions">
              <button class="button" autofocus onClick=${close}>${t("ranking-erase-no")}</button>
              <button class="button primary" onClick=${erase}>${t("ranking-erase-yes")}</button>
            </div>
          <//>
        `
      }
    <//>
  `;
}
