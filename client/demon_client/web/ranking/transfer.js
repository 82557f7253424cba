// Transfers the player to another device, by a code. The server then closes that device's socket,
// and it reconnects as this player.

import { connection } from "../net/connection.js";
import { saveToken } from "../net/token.js";
import { LineForm } from "../ui/controls.js";
import { confirmed, Dialog } from "../ui/dialog.js";
import { clock } from "../ui/format.js";
import { useAnswer, useTicks } from "../ui/hooks.js";
import { Panel } from "../ui/page.js";
import { attempt, toast } from "../ui/toasts.js";
import { html, useMemo, useState } from "../vendor/preact.js";
/** @import { Transfer } from "../protocol.js" */
import { t } from "../words.js";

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
  const ending = used
    ? "The code has been used. The other device is now you too."
    : "The code is out of date. Close this to get another.";
  return html`
    <${Dialog} title="Your code" onClose=${onClose}>
      ${
        left_ms > 0 &&
        html`
          <p>
            On the other device, open${" "}
            <strong>Your matches</strong>
            ${" "}and enter:
          </p>
          <p class="transfer-code callout" translate="no">${offer.code}</p>
          <p class="soft">
            It works once, for${" "}
            <span role="timer">${clock(left_ms)}</span>
            . Whoever enters it becomes you, so keep it to yourself.
          </p>
        `
      }
      <p role="status" class=${left_ms > 0 ? "visually-hidden" : ""}>${left_ms > 0 ? "" : ending}</p>
    <//>
  `;
}

/** @type {(code: string, field: HTMLInputElement) => Promise<void>} */
async function claim(code, field) {
  const name = connection.value.welcome?.name;
  const sure = await confirmed({
    title: "Become the other player?",
    text: `This browser will stop being ${name}. That name, rating and statistics are lost, unless another device shares them.`,
    yes: "Use the code",
    no: t("common-cancel"),
  });
  const identity = sure && (await attempt({ type: "claim_identity", code })).result;
  if (!identity) return;
  saveToken(identity.token);
  field.value = "";
  if (identity.token === connection.token) toast(`This browser plays as ${name} already.`);
}

export function Devices() {
  const [offer, setOffer] = useState(/** @type {Transfer | undefined} */ (undefined));
  const getCode = async () => {
    const { result } = await attempt({ type: "offer_identity", token: connection.token });
    setOffer(result);
  };
  return html`
    <${Panel} title="Another device">
      <p>
        There is no account: this browser holds the key to your name, rating and games. A code lets
        another device share them.
      </p>
      <button class="button" onClick=${getCode}>Get a code</button>
      <h3 class="eyebrow">Have a code?</h3>
      <${LineForm}
        label="Code from another device"
        action="Use"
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
