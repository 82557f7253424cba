/** @import { ComponentChildren } from "preact" */
/** @import { IconName } from "../ui/icons.js" */
import { Icon } from "../ui/icons.js";
import { html } from "../vendor/preact.js";

/** @typedef {[icon: IconName, label: string, action: () => unknown]} Entry */

/** @param {{entries: (Entry | false | undefined)[], children?: ComponentChildren}} props */
export function Menu({ entries, children }) {
  return html`<div class="menu">
    ${entries.map(
      (entry) =>
        entry &&
        html`<button class="button" onClick=${entry[2]}><${Icon} name=${entry[0]} />${entry[1]}</button>`,
    )}
    ${children}
  </div>`;
}
