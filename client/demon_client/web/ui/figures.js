// Figures on a page: a table of them, or a row of labelled totals.

/** @import { ComponentChildren } from "preact" */
import { html } from "../vendor/preact.js";
import { figure } from "./format.js";

/**
 * A table of figures, which scrolls sideways where it must. Each row begins with its heading.
 * @param {{label: string, columns: string[], rows: ComponentChildren[][], stacks?: boolean}} props
 *   With `stacks`, a narrow screen shows each row as a block of labelled figures instead.
 */
export function FigureTable({ label, columns, rows, stacks }) {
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
                    <td data-column=${columns[i + 1]}>${figure(cell)}</td>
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
              <dd>${figure(value)}</dd>
            </div>
          `,
      )}
    </dl>
  `;
}
