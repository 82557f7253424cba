// Starting a club.

import "../messages/club.ftl.js";
import "../messages/home.ftl.js";
import "../messages/page.ftl.js";
import { go } from "../navigation.js";
import { connection } from "../net/connection.js";
import { MAX_NAME_LENGTH } from "../net/limits.js";
import { useObservable } from "../ui/hooks.js";
import { toastAboutName } from "../ui/name-form.js";
import { Loading, MessagePage } from "../ui/page.js";
import { html, useRef, useState } from "../vendor/preact.js";
import { t } from "../words.js";
import { pagePath } from "./addresses.js";

/** @param {{label: string}} props */
function NameField({ label, ...rest }) {
  return html`
    <label class="club-field">
      <span>${label}</span>
      <input required maxlength=${MAX_NAME_LENGTH} dir="auto" autocomplete="off" ...${rest} />
    </label>
  `;
}

export function StartClub() {
  const { welcome } = useObservable(connection);
  const [starting, setStarting] = useState(false);
  // The field stays once it has been shown, though the name is saved before the club is.
  const nameless = useRef(false);
  nameless.current ||= welcome?.named === false;
  /** @param {Event & {currentTarget: HTMLFormElement}} event */
  const start = async (event) => {
    event.preventDefault();
    if (starting) return;
    setStarting(true);
    const fields = new FormData(event.currentTarget);
    const renamed = fields.has("player")
      ? await connection.rename(`${fields.get("player")}`)
      : null;
    const { result, refusal } = renamed?.refusal
      ? renamed
      : await connection.ask({ type: "start_club", name: `${fields.get("club")}` });
    if (!refusal) return go(pagePath(result.code));
    toastAboutName(refusal);
    setStarting(false);
  };
  if (!welcome)
    return html`
      <${Loading} />
    `;
  return html`
    <${MessagePage} title=${t("home-club")}>
      <p>
        ${t("club-start-pitch")}
      </p>
      <form class="stack" onSubmit=${start}>
        <${NameField} label=${t("club-name")} name="club" placeholder=${t("club-name-example")} autofocus />
        ${
          nameless.current &&
          html`
            <${NameField} label=${t("page-your-name")} name="player" autocomplete="nickname" />
          `
        }
        <button class="button primary" disabled=${starting}>${t("club-start")}</button>
      </form>
      <a href="/">${t("page-back-to-start")}</a>
    <//>
  `;
}
