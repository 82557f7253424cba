// The help dialog: a game's rules and keys.

/** @import { TableView } from "../protocol.js" */
import "../messages/board.ftl.js";
import { KEYS } from "../board/keys.js";
import { HouseRules, RulesText } from "../rules/text.js";
import { Dialog } from "../ui/dialog.js";
import { useAnswer } from "../ui/hooks.js";
import { html } from "../vendor/preact.js";
import { t } from "../words.js";

const SCREEN_KEYS = {
  solo: [
    { keys: "H", does: t("board-does-hint") },
    { keys: "Z", does: t("board-does-undo") },
    { keys: "Y", does: t("board-does-redo") },
    { keys: t("board-key-backspace"), does: t("board-does-restart") },
    { keys: "N", does: t("board-does-new-deal") },
    { keys: "P", does: t("board-pause") },
  ],
  race: [
    { keys: "N", does: t("board-does-ready") },
    { keys: "/", does: t("board-does-chat") },
    { keys: "V", does: t("board-does-vote") },
    { keys: "P", does: t("board-does-host-pause") },
  ],
};

/** @param {{table: TableView, fans?: boolean, onClose: () => void}} props */
export function HelpDialog({ table: { game, rules, title, house_rules, kind }, fans, onClose }) {
  const boardKeys = KEYS.filter(({ only }) => !only || only === (fans ? "fans" : kind));
  const { result } = useAnswer({ type: "describe", game, rules });
  return html`
    <${Dialog} title=${t("board-help-title", { title })} onClose=${onClose}>
      <p class="callout">
        ${t("board-help-tap")}${rules.slide === "on" && ` ${t("board-help-slide")}`}
      </p>
      <${HouseRules} phrases=${house_rules} />
      <${RulesText} page=${result} />
      <h3>${t("board-help-keys")}</h3>
      <dl class="keys" tabindex="0">
        ${[...boardKeys, ...SCREEN_KEYS[kind]].map(
          ({ keys, does }) => html`
            <dt><kbd>${keys}</kbd></dt>
            <dd>${does}</dd>
          `,
        )}
      </dl>
    <//>
  `;
}
