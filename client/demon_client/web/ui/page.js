// The frame of every screen that is not a card table.

/** @import { ComponentChildren } from "preact" */
import "../messages/page.ftl.js";
import { reloadWhenReachable } from "../offline/reload.js";
import { html, useEffect, useRef, useState } from "../vendor/preact.js";
import { t } from "../words.js";
import { Announcement } from "./announcement.js";
import { IconButton } from "./controls.js";
import { useTitle } from "./hooks.js";
import { Icon } from "./icons.js";
import { SettingsDialog } from "./settings-dialog.js";

export function Masthead() {
  const [open, setOpen] = useState(false);
  return html`
    <header class="masthead on-felt">
      <a class="brand" href="/">
        <img src="/mark.svg" alt="" />
        Racing Demon
      </a>
      <nav aria-label=${t("page-site")}>
        <a class="icon-button" href="/games" aria-label=${t("page-all-games")}>
          <${Icon} name="card" />
          <span class="wide-only">${t("page-all-games")}</span>
        </a>
        <a class="icon-button" href="/statistics" aria-label=${t("page-statistics")}>
          <${Icon} name="chart" />
          <span class="wide-only">${t("page-statistics")}</span>
        </a>
        <${IconButton} icon="sliders" label=${t("page-settings")} worded onClick=${() => setOpen(true)} />
      </nav>
    </header>
    <${Announcement} />
    ${
      open &&
      html`
        <${SettingsDialog} onClose=${() => setOpen(false)} />
      `
    }
  `;
}

/** @param {{title: ComponentChildren, lead?: ComponentChildren, children?: ComponentChildren}} props */
export function Banner({ title, lead, children }) {
  const heading = useRef(/** @type {HTMLElement | null} */ (null));
  // No page was loaded, so this is what tells a screen reader that the screen is new.
  useEffect(() => void (document.activeElement === document.body && heading.current?.focus()), []);
  return html`
    <div class="banner on-felt">
      <div class="measure">
        <div>
          <h1 ref=${heading} tabindex="-1">${title}</h1>
          ${
            lead &&
            html`
              <p>${lead}</p>
            `
          }
        </div>
        ${
          children &&
          html`
            <div class="actions">${children}</div>
          `
        }
      </div>
    </div>
  `;
}

/**
 * @param {{title: string, lead?: string, actions?: ComponentChildren,
 *   children: ComponentChildren}} props
 */
export function Page({ title, lead, actions, children }) {
  useTitle(title);
  return html`
    <${Masthead} />
    <main>
      <${Banner} title=${title} lead=${lead}>${actions}<//>
      <div class="measure page-body stack">${children}</div>
    </main>
  `;
}

/**
 * A screen with one thing to say or ask.
 * @param {{title: string, children: ComponentChildren}} props
 */
export function MessagePage({ title, children }) {
  useTitle(title);
  return html`
    <main class="message-page">
      <div class="panel stack">
        <img src="/mark.svg" alt="" />
        <h1>${title}</h1>
        ${children}
      </div>
    </main>
  `;
}

/** @param {{title?: string, reason: string, children?: ComponentChildren}} props */
export function ErrorPage({ title = t("page-error"), reason, children }) {
  return html`
    <${MessagePage} title=${title}>
      <p>${reason}</p>
      <div class="actions">
        ${children}
        <a class="button primary" href="/">${t("page-back-to-start")}</a>
      </div>
    <//>
  `;
}

export function TryAgain() {
  return html`
    <button class="button" onClick=${reloadWhenReachable}>${t("common-try-again")}</button>
  `;
}

export function Loading() {
  return html`
    <main class="message-page" aria-busy="true">
      <img class="loading" src="/mark.svg" alt=${t("page-loading")} />
    </main>
  `;
}

/**
 * @param {{title: string, name?: string, aside?: ComponentChildren,
 *   children: ComponentChildren}} props Styles find it by `name`, since the title is translated.
 */
export function Panel({ title, name, aside, children }) {
  return html`
    <section class="panel stack" data-panel=${name} aria-label=${title}>
      <div class="panel-head">
        <h2>${title}</h2>
        ${aside}
      </div>
      ${children}
    </section>
  `;
}
