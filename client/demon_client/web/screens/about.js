// The page that says who runs this server, and what it stores.

import { RulesText } from "../rules/text.js";
import { useAnswer } from "../ui/hooks.js";
import { ErrorPage, Loading, Page, Panel } from "../ui/page.js";
import { html } from "../vendor/preact.js";

/** @param {{contact: string}} props A web or mail address becomes a link, and all else is text. */
function Contact({ contact }) {
  const href = /^https?:\/\/\S+$/i.test(contact)
    ? contact
    : /^[\w.+-]+@[\w.-]+$/.test(contact) && `mailto:${contact}`;
  const link = html`
    <a href=${href}>${contact}</a>
  `;
  return html`
    <${Panel} title="Contact">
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
    <${Page} title=${page.name} lead="About this server">
      ${
        page.contact &&
        html`
          <${Contact} contact=${page.contact} />
        `
      }
      <${Panel} title="What it stores"><${RulesText} page=${page} /><//>
    <//>
  `;
}
