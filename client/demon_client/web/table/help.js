// The help dialog: a game's rules and keys.

/** @import { TableView } from "../protocol.js" */
import { KEYS } from "../board/keys.js";
import { HouseRules, RulesText } from "../rules/text.js";
import { Dialog } from "../ui/dialog.js";
import { useAnswer } from "../ui/hooks.js";
import { html } from "../vendor/preact.js";

const SCREEN_KEYS = {
  solo: [
    { keys: "H", does: "Hint; press it again to make the move" },
    { keys: "Z", does: "Undo" },
    { keys: "Y", does: "Redo" },
    { keys: "Backspace", does: "Restart the deal" },
    { keys: "N", does: "New deal" },
    { keys: "P", does: "Pause" },
  ],
  race: [
    { keys: "N", does: "Ready for the next round" },
    { keys: "/", does: "Chat" },
    { keys: "V", does: "Vote when stuck" },
    { keys: "P", does: "Pause, for the host of a private table" },
  ],
};

/** @param {{table: TableView, fans?: boolean, onClose: () => void}} props */
export function HelpDialog({ table: { game, rules, title, house_rules, kind }, fans, onClose }) {
  const boardKeys = KEYS.filter(({ only }) => !only || only === (fans ? "fans" : kind));
  const { result } = useAnswer({ type: "describe", game, rules });
  return html`
    <${Dialog} title=${`How to play ${title}`} onClose=${onClose}>
      <p class="callout">
        Tap or click a card to play it, or drag it to choose where it goes. Tap the face-down stock
        to turn it.
        ${rules.slide === "on" && " While you have a gap, drop a card on a column to slide it under."}
      </p>
      <${HouseRules} phrases=${house_rules} />
      <${RulesText} page=${result} />
      <h3>Keys</h3>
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
