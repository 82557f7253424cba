// Transfers the player to another device, by a code. The server then closes that device's socket,
// and it reconnects as this player.

import "../messages/ranking.ftl.js";
import { connection } from "../net/connection.js";
import { saveToken } from "../net/token.js";
import { LineForm } from "../ui/controls.js";
import { confirmed, Dialog } from "../ui/dialog.js";
import { clock } from "../ui/format.js";
import { useAnswer, useTicks } from "../ui/hooks.js";
import { Panel } from "../ui/page.js";
import { attempt, toast } from "../ui/toasts.js";
import { html, useMemo, useState } from "../vendor/preact.js";
import { rich, t } from "../words.js";

/** @import { Transfer } from "../protocol.js" */

/**
 * What the server last said of a code, counted down on a steady clock until it next answers.
 * @param {Transfer} offer
 */
function useOfferState({ id, lasts_ms }) {
  const { result } = useAnswer({ type: "check_offer", id }, useTicks(1000));
  const [known] = useState({ used: false, ends_at: performance.now() + lasts_ms });
  useMemo(() => {
    if (!result) return;
    known.used ||= result.used;
    known.ends_at = performance.now() + result.lasts_ms;
  }, [result]);
  return { used: known.used, left_ms: known.ends_at - performance.now() };
}

/** @param {{offer: Transfer, onClose: () => void}} props */
function CodeDialog({ offer, onClose }) {
  const { used, left_ms } = useOfferState(offer);
  const strong = (/** @type {string} */ text) => html`<strong>${text}</strong>`;
  const timer = () => html`<span role="timer">${clock(left_ms)}</span>`;
  const ending = used ? t("ranking-code-used") : t("ranking-code-expired");
  return html`
    <${Dialog} title=${t("ranking-your-code")} onClose=${onClose}>
      ${
        left_ms > 0 &&
        html`
          <p>${rich("ranking-code-where", { b: strong })}</p>
          <p class="transfer-code callout" translate="no">${offer.code}</p>
          <p class="soft">${rich("ranking-code-terms", { timer })}</p>
        `
      }
      <p role="status" class=${left_ms > 0 ? "visually-hidden" : ""}>${left_ms > 0 ? "" : ending}</p>
    <//>
  `;
}

/** @type {(code: string, field: HTMLInputElement) => Promise<void>} */
async function claim(code, field) {
  const name = connection.value.welcome?.name ?? "";
  const sure = await confirmed({
    title: t("ranking-claim-question"),
    text: t("ranking-claim-text", { name }),
    yes: t("ranking-claim-yes"),
    no: t("common-cancel"),
  });
  const identity = sure && (await attempt({ type: "claim_identity", code })).result;
  if (!identity) return;
  saveToken(identity.token);
  field.value = "";
  if (identity.token === connection.token) toast(t("ranking-claimed-already", { name }));
}

export function Devices() {
  const [offer, setOffer] = useState(/** @type {Transfer | undefined} */ (undefined));
  const getCode = async () => {
    const { result } = await attempt({ type: "offer_identity", token: connection.token });
    setOffer(result);
  };
  return html`
    <${Panel} title=${t("ranking-device")}>
      <p>
        ${t("ranking-device-text")}
      </p>
      <button class="button" onClick=${getCode}>${t("ranking-get-code")}</button>
      <h3 class="eyebrow">${t("ranking-have-code")}</h3>
      <${LineForm}
        label=${t("ranking-code-label")}
        action=${t("ranking-use")}
        autocapitalize="characters"
        spellcheck=${false}
        onSubmit=${claim}
      />
      ${
        offer &&
        html`
          <${CodeDialog} offer=${offer} onClose=${() => setOffer(undefined)} />
        `
      }
    <//>
  `;
}
