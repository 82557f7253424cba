// The page that says who runs this server, and what it stores.

import "../messages/about-page.ftl.js";
import { RulesText } from "../rules/text.js";
import { useAnswer } from "../ui/hooks.js";
import { ErrorPage, Loading, Page, Panel } from "../ui/page.js";
import { html } from "../vendor/preact.js";
import { t } from "../words.js";

/** @param {{contact: string}} props A web or mail address becomes a link, and all else is text. */
function Contact({ contact }) {
  const href = /^https?:\/\/\S+$/i.test(contact)
    ? contact
    : /^[\w.+-]+@[\w.-]+$/.test(contact) && `mailto:${contact}`;
  const link = html`
    <a href=${href}>${contact}</a>
  `;
  return html`
    <${Panel} title=${t("about-page-contact")}>
      <p class="contact" dir="auto">${href ? link : contact}</p>
    <//>
  `;
}

export function About() {
  const { result: page, refusal } = useAnswer({ type: "about" });
  if (refusal)
    return html`
      <${ErrorPage} reason=${refusal.reason} />
    `;
  if (!page)
    return html`
      <${Loading} />
    `;
  return html`
    <${Page} title=${page.name} lead=${t("about-page-lead")}>
      ${
        page.contact &&
        html`
          <${Contact} contact=${page.contact} />
        `
      }
      <${Panel} title=${t("about-page-stores")}><${RulesText} page=${page} /><//>
    <//>
  `;
}
