// The panel with a table's rules, where the host can also list it or lock it.

/** @import { RuleValues, View } from "../protocol.js" */
import "../messages/lobby.ftl.js";
import { RulesDialog } from "../rules/form.js";
import { HouseRules, RulesText } from "../rules/text.js";
import { Switch } from "../ui/controls.js";
import { useAnswer } from "../ui/hooks.js";
import { Panel } from "../ui/page.js";
import { attempt } from "../ui/toasts.js";
import { html, useState } from "../vendor/preact.js";
import { t } from "../words.js";
import { betweenMatches, isHost } from "./players.js";
import { useCloseUnless } from "./question.js";
import { FairnessSwitches } from "./rulings.js";

/** @param {{view: View}} props */
export function TableRules({ view }) {
  const { game, title, house_rules, locked, supervised, auto_rounds } = view.table;
  const rules = { ...view.table.rules, ...(auto_rounds && { rounds: "auto" }) };
  const { result: page } = useAnswer({ type: "describe", game, rules });
  const [changing, setChanging] = useState(false);
  const mayChange = isHost(view) && betweenMatches(view);
  useCloseUnless(mayChange, () => setChanging(false));
  /** @type {(game: string, rules: RuleValues) => Promise<void>} */
  const save = async (game, rules) =>
    setChanging(!!(await attempt({ type: "configure", game, rules })).refusal);
  /** @param {"public" | "locked"} field */
  const setter = (field) => (/** @type {boolean} */ on) =>
    attempt({ type: "configure", [field]: on });
  const change =
    mayChange &&
    html`
      <button class="button" onClick=${() => setChanging(true)}>${t("lobby-change-rules")}</button>
    `;
  return html`
    <${Panel} title=${view.result ? t("lobby-next-rules") : t("lobby-rules")} aside=${change}>
      <p>${t("lobby-played-under", { title, count: house_rules.length })}</p>
      <${HouseRules} phrases=${house_rules} />
      <details>
        <summary>${t("lobby-read-rules")}</summary>
        <${RulesText} page=${page} />
      </details>
      ${
        mayChange &&
        html`
          <div><${FairnessSwitches} view=${view} /></div>
        `
      }
      ${
        isHost(view) &&
        !supervised &&
        html`
          <div>
            <${Switch}
              label=${t("lobby-public")}
              hint=${t("lobby-public-hint")}
              on=${view.table.public}
              onChange=${setter("public")}
            />
            <${Switch}
              label=${t("lobby-locked")}
              hint=${t("lobby-locked-hint")}
              on=${locked}
              onChange=${setter("locked")}
            />
          </div>
        `
      }
      ${
        changing &&
        mayChange &&
        html`
          <${RulesDialog}
            title=${t("lobby-change-rules")}
            action=${t("lobby-use-rules")}
            kind="race"
            game=${game}
            rules=${rules}
            onChoose=${save}
            onClose=${() => setChanging(false)}
          />
        `
      }
    <//>
  `;
}
