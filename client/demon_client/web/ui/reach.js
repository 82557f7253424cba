// Whether other people can open a link to this server, and what they need if they cannot.

/** @import { ComponentChildren } from "preact" */
import "../messages/lobby.ftl.js";
import { connection } from "../net/connection.js";
import { html } from "../vendor/preact.js";
import { t } from "../words.js";
import { useObservable } from "./hooks.js";
import { usePublicLink } from "./sharing.js";
import { toast } from "./toasts.js";

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

async function share() {
  const { refusal } = await connection.share();
  if (refusal) toast(refusal.reason);
}

/**
 * Shows a link that is meant for others, or first offers to open the game to their network.
 * @param {{children: ComponentChildren}} props
 */
export function Reachable({ children }) {
  const { welcome } = useObservable(connection);
  const alone = LOOPBACK.test(new URL(usePublicLink("/")).hostname);
  if (alone && welcome?.can_share)
    return html`
      <p>${t("lobby-invite-alone")}</p>
      <button class="button primary" onClick=${share}>${t("lobby-invite-open")}</button>
      <small>${t("lobby-invite-open-hint")}</small>
    `;
  return html`
    ${children}
    ${
      welcome?.invited_only &&
      html`
        <small>${t("lobby-invite-closed-server")}</small>
      `
    }
    ${
      alone &&
      html`
        <small>${t("lobby-invite-local-link")}</small>
      `
    }
  `;
}
