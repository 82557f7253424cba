// The frame of every screen that is not a card table.

/** @import { ComponentChildren } from "preact" */
import { html, useEffect, useRef, useState } from "../vendor/preact.js";
import { IconButton } from "./controls.js";
import { useTitle } from "./hooks.js";
import { Icon } from "./icons.js";
import { SettingsDialog } from "./preferences.js";

export function Masthead() {
  const [open, setOpen] = useState(false);
  return html`
    <header class="masthead on-felt">
      <a class="brand" href="/">
        <img src="/mark.svg" alt="" />
        Racing Demon
      </a>
      <nav aria-label="Site">
        <a class="icon-button" href="/games" aria-label="All games">
          <${Icon} name="card" />
          <span class="wide-only">All games</span>
        </a>
        <a class="icon-button" href="/statistics" aria-label="Statistics">
          <${Icon} name="chart" />
          <span class="wide-only">Statistics</span>
        </a>
        <${IconButton} icon="sliders" label="Settings" worded onClick=${() => setOpen(true)} />
      </nav>
    </header>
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
export function Doorway({ title, children }) {
  useTitle(title);
  return html`
    <main class="doorway">
      <div class="panel stack">
        <img src="/mark.svg" alt="" />
        <h1>${title}</h1>
        ${children}
      </div>
    </main>
  `;
}

/** @param {{title?: string, reason: string, children?: ComponentChildren}} props */
export function DeadEnd({ title = "No cards here", reason, children }) {
  return html`
    <${Doorway} title=${title}>
      <p>${reason}</p>
      <div class="actions">
        ${children}
        <a class="button primary" href="/">Back to the start</a>
      </div>
    <//>
  `;
}

export function TryAgain() {
  return html`
    <button class="button" onClick=${() => location.reload()}>Try again</button>
  `;
}

export function Loading() {
  return html`
    <main class="doorway" aria-busy="true">
      <img class="loading" src="/mark.svg" alt="Loading" />
    </main>
  `;
}

/**
 * @param {{title: string, aside?: ComponentChildren, children: ComponentChildren}} props
 */
export function Panel({ title, aside, children }) {
  return html`
    <section class="panel stack" aria-label=${title}>
      <div class="panel-head">
        <h2>${title}</h2>
        ${aside}
      </div>
      ${children}
    </section>
  `;
}

/**
 * A table of figures, which scrolls sideways where it must. Each row begins with its heading.
 * @param {{label: string, columns: string[], rows: ComponentChildren[][], stacks?: boolean}} props
 *   With `stacks`, a narrow screen shows each row as a block of labelled figures instead.
 */
export function Figures({ label, columns, rows, stacks }) {
  return html`
    <div class="figures ${stacks ? "stacks" : ""}" role="group" aria-label=${label} tabindex="0">
      <table>
        <thead>
          <tr>
            ${columns.map(
              (column) => html`
                <th scope="col">${column}</th>
              `,
            )}
          </tr>
        </thead>
        <tbody>
          ${rows.map(
            ([heading, ...cells]) => html`
              <tr>
                <th scope="row">${heading}</th>
                ${cells.map(
                  (cell, i) => html`
                    <td data-column=${columns[i + 1]}>${cell}</td>
                  `,
                )}
              </tr>
            `,
          )}
        </tbody>
      </table>
    </div>
  `;
}

/** @param {{tallies: Record<string, string | number | undefined>}} props */
export function Tallies({ tallies }) {
  return html`
    <dl class="tallies">
      ${Object.entries(tallies).map(
        ([label, value]) =>
          value !== undefined &&
          html`
            <div>
              <dt>${label}</dt>
              <dd>${value}</dd>
            </div>
          `,
      )}
    </dl>
  `;
}
