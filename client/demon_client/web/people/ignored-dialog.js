// The dialog that lists everyone whom the player has muted or blocked.

/** @import { Person } from "../protocol.js" */
import "../messages/people.ftl.js";
import { Dialog } from "../ui/dialog.js";
import { useAnswer } from "../ui/hooks.js";
import { attempt } from "../ui/toasts.js";
import { html, useState } from "../vendor/preact.js";
import { t } from "../words.js";
import { PeopleList } from "./people-list.js";

/** @param {{onClose: () => void}} props */
export function IgnoredDialog({ onClose }) {
  const [lastAnswer, setLastAnswer] = useState({});
  const { result: people, refusal } = useAnswer({ type: "ignored" }, lastAnswer);
  if (!people && !refusal) return null;
  const nobody = t("people-none-ignored");
  const action = (/** @type {Person} */ { ignored }) =>
    ignored === "muted" ? t("people-unmute") : t("people-unblock");
  const undo = (/** @type {string} */ who) => attempt({ type: "ignore", who }).then(setLastAnswer);
  return html`
    <${Dialog} title=${t("people-ignored")} onClose=${onClose}>
      <${PeopleList} people=${people} empty=${refusal?.reason ?? nobody} action=${action} onChoose=${undo} />
    <//>
  `;
}
