// The form in which the player chooses their name.

import "../messages/page.ftl.js";
import { connection } from "../net/connection.js";
import { MAX_NAME_LENGTH } from "../net/limits.js";
import { html } from "../vendor/preact.js";
import { t } from "../words.js";
import { LineForm } from "./controls.js";
import { useObservable } from "./hooks.js";
import { toast } from "./toasts.js";

/** @param {import("../protocol.js").Refused} refusal */
export const toastAboutName = ({ code, reason }) =>
  toast(code === "malformed" ? t("page-blank-name") : reason);

/** @param {{action: string, onNamed?: () => void}} props */
export function NameForm({ onNamed, ...rest }) {
  const { welcome } = useObservable(connection);
  /** @param {string} name */
  const rename = async (name) => {
    const { refusal } = await connection.rename(name);
    if (!refusal) onNamed?.();
    else toastAboutName(refusal);
  };
  return html`
    <${LineForm}
      label=${t("page-your-name")}
      defaultValue=${welcome?.named ? welcome.name : ""}
      maxlength=${MAX_NAME_LENGTH}
      autocomplete="nickname"
      dir="auto"
      onSubmit=${rename}
      ...${rest}
    />
  `;
}
