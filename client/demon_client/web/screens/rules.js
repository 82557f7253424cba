// The page with one game's rules.

/** @import { Kind, RuleValues } from "../protocol.js" */
import "../messages/game.ftl.js";
import { go } from "../navigation.js";
import { RulesDialog } from "../rules/form.js";
import { HouseRules, RulesText, withQuery } from "../rules/text.js";
import { useAnswer } from "../ui/hooks.js";
import { useRulesIn } from "../ui/link-rules.js";
import { Loading, Page, Panel } from "../ui/page.js";
import { RefusalPage } from "../ui/refusal-page.js";
import { html, useState } from "../vendor/preact.js";
import { t } from "../words.js";

/**
 * @param {{game: string, kind: Kind, rules?: RuleValues}} props Without `rules`, a solo game goes
 *   on as the player left it.
 */
export function PlayLinks({ game, kind, rules }) {
  if (kind === "solo") {
    const path = `/solo/${game}`;
    const standard = rules && !Object.keys(rules).length;
    const address = standard ? `${path}?standard` : withQuery(path, rules ?? {});
    return html`
      <a class="button primary" href=${address}>${t("game-play")}</a>
    `;
  }
  return html`
    <a class="button primary" href=${withQuery("/race", { game, ...rules })}>
      ${t("game-race-bots")}
    </a>
    <a class="button" href=${withQuery("/new", { game, ...rules })}>${t("game-with-friends")}</a>
  `;
}

/** @param {{game: string, query: URLSearchParams}} props */
export function Rules({ game, query }) {
  const rules = useRulesIn(query, game);
  if (!rules)
    return html`
      <${Loading} />
    `;
  return html`
    <${RulesOf} game=${game} rules=${rules} />
  `;
}

/** @param {{game: string, rules: RuleValues}} props */
function RulesOf({ game, rules }) {
  const { result: page, refusal } = useAnswer({ type: "describe", game, rules });
  const info = useAnswer({ type: "games" }).result?.find((each) => each.game === page?.game);
  const [changing, setChanging] = useState(false);
  if (refusal)
    return html`
      <${RefusalPage} refusal=${refusal} />
    `;
  if (!page || !info)
    return html`
      <${Loading} />
    `;
  const links = html`
    <${PlayLinks} game=${info.game} kind=${info.kind} rules=${rules} />
  `;
  const change = html`
    <button class="button" onClick=${() => setChanging(true)}>${t("game-change-rules")}</button>
  `;
  /** @type {(game: string, rules: RuleValues) => void} */
  const show = (other, chosen) => go(withQuery(`/rules/${other}`, chosen));
  return html`
    <${Page} title=${page.title} lead=${info.summary} actions=${links}>
      <${Panel} title=${t("game-how-to-play")} aside=${change}>
        <${HouseRules} phrases=${page.house_rules} />
        <${RulesText} page=${page} />
      <//>
      ${
        changing &&
        html`
          <${RulesDialog}
            title=${t("game-change-rules")}
            action=${t("game-show-rules")}
            kind=${info.kind}
            game=${info.game}
            rules=${page.rules}
            onChoose=${show}
            onClose=${() => setChanging(false)}
          />
        `
      }
    <//>
  `;
}
