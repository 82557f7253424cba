// The screen that stands in for one that cannot be fetched, until the server answers again.

import "../messages/offline.ftl.js";
import { html, useEffect } from "../vendor/preact.js";
import { t } from "../words.js";
import { reloadWhenReachable } from "./reload.js";

export function NoConnection() {
  useEffect(() => void reloadWhenReachable(), []);
  return html`
    <main class="message-page">
      <div class="panel stack" role="alert">
        <img src="/mark.svg" alt="" />
        <h1>${t("offline-title")}</h1>
        <p>${t("offline-cause")}</p>
        <p class="soft">${t("offline-return")}</p>
        <span class="spinner" />
      </div>
    </main>
  `;
}
