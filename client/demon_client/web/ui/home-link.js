// One of the first page's ways to play.

/** @import { IconName } from "./icons.js" */
import { html } from "../vendor/preact.js";
import { Icon } from "./icons.js";

/** @param {{href: string, icon: IconName, title: string, text: string}} props */
export function HomeLink({ href, icon, title, text }) {
  return html`
    <a class="home-link" href=${href}>
      <span class="medal"><${Icon} name=${icon} /></span>
      <span>
        <strong>${title}</strong>
        <small>${text}</small>
      </span>
    </a>
  `;
}
