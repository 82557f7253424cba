// Buttons and fields, each with its label.

/** @import { IconName } from "./icons.js" */
import { html, useEffect, useId, useRef } from "../vendor/preact.js";
import { Icon } from "./icons.js";

/**
 * A button that shows an icon, and with `worded` its label too where there is room.
 * @param {{icon: IconName, label: string, worded?: boolean, shortcut?: string}} props
 */
export function IconButton({ icon, label, worded, shortcut, ...rest }) {
  const title = shortcut ? `${label} (${shortcut})` : label;
  return html`
    <button type="button" class="icon-button" aria-label=${label} title=${title} ...${rest}>
      <${Icon} name=${icon} />
      ${
        worded &&
        html`
          <span class="wide-only">${label}</span>
        `
      }
    </button>
  `;
}

/** @param {{label: string, hint?: string, on: boolean, onChange: (on: boolean) => void}} props */
export function Switch({ label, hint, on, onChange }) {
  return html`
    <label class="setting">
      <span>
        ${label}${
          hint &&
          html`
            <small>${hint}</small>
          `
        }
      </span>
      <input type="checkbox" role="switch" checked=${on} onChange=${() => onChange(!on)} />
    </label>
  `;
}

/**
 * @template T
 * @param {{label: string, value: T, choices: {value: T, label: string}[],
 *   onChange: (value: T) => void}} props
 */
export function Choose({ label, value, choices, onChange }) {
  const id = useId();
  /** @param {{currentTarget: HTMLSelectElement}} event */
  const changed = ({ currentTarget }) => onChange(choices[currentTarget.selectedIndex].value);
  return html`
    <div class="setting">
      <label for=${id}>${label}</label>
      <select id=${id} value=${String(value)} onChange=${changed}>
        ${choices.map(
          (choice) => html`
            <option value=${String(choice.value)}>${choice.label}</option>
          `,
        )}
      </select>
    </div>
  `;
}

/**
 * The whole numbers from `low` to `high`, as choices.
 * @param {number} low
 * @param {number} high
 */
export function numbers(low, high) {
  return Array.from({ length: high - low + 1 }, (_, i) => ({
    value: low + i,
    label: `${low + i}`,
  }));
}

/**
 * One line of text and the button that submits it.
 * @param {{label: string, action: string, primary?: boolean, focused?: boolean,
 *   onSubmit: (text: string, field: HTMLInputElement) => void}} props
 */
export function LineForm({ label, action, primary, focused, onSubmit, ...rest }) {
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  useEffect(() => void (focused && field.current?.focus()), []);
  /** @param {Event} event */
  const submitted = (event) => {
    event.preventDefault();
    const input = /** @type {HTMLInputElement} */ (field.current);
    onSubmit(input.value.trim(), input);
  };
  return html`
    <form class="line-form" onSubmit=${submitted}>
      <input
        ref=${field}
        aria-label=${label}
        placeholder=${label}
        required
        autocomplete="off"
        ...${rest}
      />
      <button class=${primary ? "button primary" : "button"}>${action}</button>
    </form>
  `;
}
