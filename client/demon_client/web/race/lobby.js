/** @import { RuleValues, View } from "../protocol.js" */
/** @import { Sitting } from "../net/sitting.js" */
import { connection } from "../net/connection.js";
import { RulesDialog } from "../rules/form.js";
import { HouseRules, RulesText } from "../rules/text.js";
import { settings } from "../settings.js";
import { Switch } from "../ui/controls.js";
import { useAnswer, useWatched } from "../ui/hooks.js";
import { attempt } from "../ui/notices.js";
import { Banner, Panel } from "../ui/page.js";
import { NameForm } from "../ui/preferences.js";
import { counted } from "../ui/words.js";
import { html, useState } from "../vendor/preact.js";
import { Chat } from "./chat.js";
import { Invite } from "./invite.js";
import { LessonOffer } from "./lesson.js";
import { ReadyBar } from "./ready.js";
import { Seats } from "./seats.js";
import { betweenMatches, isHost, ownSeat } from "./teams.js";

/** @param {{view: View}} props */
export function TableRules({ view }) {
  const { game, rules, title, house_rules, locked, supervised } = view.table;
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

/** @param {{view: View}} props */
export function TablePanels({ view }) {
  return html`
    <${Seats} view=${view} />
    <${Invite} view=${view} />
    <${TableRules} view=${view} />
  `;
}

/** @param {{sitting: Sitting, view: View}} props */
export function Lobby({ sitting, view }) {
  const { welcome } = useWatched(connection);
  const { taught } = useWatched(settings);
  const { title, rules, house_rules } = view.table;
  const own = ownSeat(view);
  const goal =
    typeof rules.rounds === "number"
      ? `Best score over ${counted(rules.rounds, "round")}`
      : `First to ${rules.target} points`;
  const lead = [
    goal,
    house_rules.length ? counted(house_rules.length, "house rule") : "standard rules",
  ];
  const owner = view.table.owner ?? view.table.host;
  const host = view.seats[owner ?? ""]?.name;
  const heading = own && owner === view.you?.seat
    ? "Your table"
    : host
      ? html`
          <bdi>${host}</bdi>
          ’s table
        `
      : title;
  return html`
    <${Banner} title=${heading} lead=${lead.join(" · ")}>
      ${
        own &&
        (welcome?.named
          ? !taught &&
            !isHost(view) &&
            html`
              <${LessonOffer} view=${view} />
            `
          : html`
              <${NameForm} action="Save name" />
            `)
      }
    <//>
    <div class="measure page-body halves lobby ${isHost(view) ? "hosting" : ""}">
      <div class="stack">
        <${Seats} view=${view} />
        <${TableRules} view=${view} />
      </div>
      <div class="stack">
        <${Invite} view=${view} />
        <${Panel} title="Chat"><${Chat} sitting=${sitting} view=${view} /><//>
      </div>
    </div>
    <${ReadyBar} sitting=${sitting} view=${view} action="Start the race" />
  `;
}
