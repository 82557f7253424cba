// A solo deal's number, and the link that gives anyone the same cards.

/** @import { View } from "../protocol.js" */
import "../messages/solo.ftl.js";
import { changedRules } from "../rules/form.js";
import { withQuery } from "../rules/text.js";
import { useAnswer } from "../ui/hooks.js";
import { CopyLink } from "../ui/sharing.js";
import { html } from "../vendor/preact.js";
import { t } from "../words.js";

/** @param {{view: View}} props */
export function DealLink({ view: { table, solo } }) {
  const standard = useAnswer({ type: "games" }).result?.find(
    ({ game }) => game === table.game,
  )?.rules;
  if (!solo?.deal)
    return html`
      <p class="soft">${t("solo-no-number")}</p>
    `;
  const path = withQuery(`/solo/${table.game}`, {
    deal: solo.deal,
    ...changedRules(table.rules, standard ?? {}),
  });
  return html`
    <p>${t("solo-this-deal", { deal: solo.deal })}</p>
    <${CopyLink} label=${t("solo-deal-link")} path=${path} />
  `;
}
