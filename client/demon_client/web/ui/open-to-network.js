// Telling the owner of a game that it is open to the local network, and letting them close it.

import "../messages/home.ftl.js";
import { connection } from "../net/connection.js";
import { html } from "../vendor/preact.js";
import { t } from "../words.js";
import { confirmed } from "./dialog.js";
import { useObservable } from "./hooks.js";
import { attempt } from "./toasts.js";

async function close() {
  const wording = {
    title: t("home-network-question"),
    text: t("home-network-warning"),
    yes: t("home-network-yes"),
    no: t("home-network-no"),
  };
  if (!(await confirmed(wording))) return;
  const { refusal } = await attempt({ type: "unshare" });
  const { welcome } = connection.value;
  if (welcome && !refusal) connection.change({ welcome: { ...welcome, public_url: undefined } });
}

export function OpenToNetwork() {
  const { welcome } = useObservable(connection);
  if (!welcome?.can_share || !welcome.public_url) return null;
  return html`
    <div class="callout stack">
      <p>${t("home-network-open", { address: new URL(welcome.public_url).host })}</p>
      <button class="button" onClick=${close}>${t("home-network-close")}</button>
    </div>
  `;
}
