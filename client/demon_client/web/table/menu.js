// The menu that a table's bar opens.

/** @import { ComponentChildren } from "preact" */
/** @import { IconName } from "../ui/icons.js" */
import "../messages/board.ftl.js";
import { Announcement } from "../ui/announcement.js";
import { Dialog } from "../ui/dialog.js";
import { Icon } from "../ui/icons.js";
import { SettingSwitch } from "../ui/settings-dialog.js";
import { html } from "../vendor/preact.js";
import { t } from "../words.js";

/** @typedef {[icon: IconName, label: string, action: () => unknown]} Entry */

/**
 * @param {{entries: (Entry | false | undefined)[], onClose: () => void,
 *   children?: ComponentChildren}} props
 */
export function Menu({ entries, onClose, children }) {
  const button = (/** @type {Entry} */ [icon, label, action]) => html`
    <button key=${label} class="button" onClick=${action}>
      <${Icon} name=${icon} />
      ${label}
    </button>
  `;
  return html`
    <${Dialog} title=${t("board-menu")} onClose=${onClose}>
      <${Announcement} />
      <div class="menu">
        ${entries.map((entry) => entry && button(entry))}${children}
        <${SettingSwitch} name="sound" label=${t("board-sound")} />
      </div>
    <//>
  `;
}
