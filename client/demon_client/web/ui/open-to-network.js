// Telling the owner of a game that it is open to the local network, and letting them close it.

import { connection } from "../net/connection.js";
import { html } from "../vendor/preact.js";
import { confirmed } from "./dialog.js";
import { useObservable } from "./hooks.js";
import { attempt } from "./toasts.js";

async function close() {
  const wording = {
    title: "Close it to the network?",
    text: "Everyone who is playing from another device is cut off.",
    yes: "Close it",
    no: "Keep it open",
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
      <p>Anyone on your local network can reach this game, at ${new URL(welcome.public_url).host}.</p>
      <button class="button" onClick=${close}>Close it to the network</button>
    </div>
  `;
}
