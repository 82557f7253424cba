// The panel with a table's rules, where the host can also list it or lock it.

/** @import { RuleValues, View } from "../protocol.js" */
import { RulesDialog } from "../rules/form.js";
import { HouseRules, RulesText } from "../rules/text.js";
import { Switch } from "../ui/controls.js";
import { useAnswer } from "../ui/hooks.js";
import { Panel } from "../ui/page.js";
import { attempt } from "../ui/toasts.js";
import { html, useState } from "../vendor/preact.js";
import { betweenMatches, isHost } from "./players.js";
import { FairnessSwitches } from "./rulings.js";

/** @param {{view: View}} props */
export function TableRules({ view }) {
  const { game, title, house_rules, locked, supervised, auto_rounds } = view.table;
  const rules = { ...view.table.rules, ...(auto_rounds && { rounds: "auto" }) };
  const { result: page } = useAnswer({ type: "describe", game, rules });
  const [changing, setChanging] = useState(false);
  const mayChange = isHost(view) && betweenMatches(view);
  /** @type {(game: string, rules: RuleValues) => Promise<void>} */
  const save = async (game, rules) =>
    setChanging(!!(await attempt({ type: "configure", game, rules })).refusal);
  /** @param {"public" | "locked"} field */
  const setter = (field) => (/** @type {boolean} */ on) =>
    attempt({ type: "configure", [field]: on });
  const change =
    mayChange &&
    html`
      <button class="button" onClick=${() => setChanging(true)}>Change rules</button>
    `;
  return html`
    <${Panel} title=${view.result ? "Rules of the next match" : "Rules"} aside=${change}>
      <p>${title}, ${house_rules.length ? "with house rules:" : "by the standard rules."}</p>
      <${HouseRules} phrases=${house_rules} />
      <details>
        <summary>Read the rules</summary>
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
              label="Public table"
              hint="Listed on the first page."
              on=${view.table.public}
              onChange=${setter("public")}
            />
            <${Switch}
              label="Locked"
              hint="Nobody new can join."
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
            title="Change rules"
            action="Use these rules"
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
