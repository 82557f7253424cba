// Toasts: the short messages above every screen, including the state of the connection.

/** @import { Request } from "../protocol.js" */
import "../messages/page.ftl.js";
import { connection } from "../net/connection.js";
import { Observable } from "../observable.js";
import { html } from "../vendor/preact.js";
import { t } from "../words.js";
import { useHeldFor, useObservable } from "./hooks.js";

const TOAST_MS = 5000;
/** A reconnect that is quicker than this is not worth a player's attention. */
const BLINK_MS = 500;
/** When to add advice about the network: later than a server's restart would end. */
const LONG_GONE_MS = 20_000;

const toasts = new Observable({ text: "" });
let toastTimer = 0;

/** @param {string} text */
export function toast(text) {
  toasts.change({ text });
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => toasts.change({ text: "" }), TOAST_MS);
}

const warned = connection.subscribe(({ storageBlocked }) => {
  if (!storageBlocked) return;
  warned();
  toast(t("page-storage-blocked"));
});

/**
 * Asks the server, and tells the player if it refuses.
 * @template {Request} R
 * @param {R} request
 */
export async function attempt(request) {
  const answer = await connection.ask(request);
  if (answer.refusal) toast(answer.refusal.reason);
  return answer;
}

export function Toasts() {
  const { text } = useObservable(toasts);
  const { lost, waiting, stalled, helloRefusal, welcome } = useObservable(connection);
  const troubled = useHeldFor(lost || waiting, BLINK_MS) || stalled;
  // A server gives a plain HTTP address to its guests when it runs on somebody's own machine.
  const shared = welcome?.public_url?.startsWith("http:") && !welcome.can_share;
  const longGone = useHeldFor(lost && !!shared, LONG_GONE_MS);
  const reconnecting = longGone ? t("page-check-wifi") : t("page-reconnecting");
  const trouble = lost ? reconnecting : waiting ? t("page-table-waiting") : t("page-server-slow");
  return html`
    <div class="toasts" role="status">
      ${
        helloRefusal
          ? html`
              <p class="trouble">${helloRefusal}</p>
            `
          : troubled &&
            html`
              <p class="trouble">
                <span class="spinner" />
                ${trouble}
              </p>
            `
      }
      ${
        text &&
        html`
          <p>${text}</p>
        `
      }
    </div>
  `;
}
