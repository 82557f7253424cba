// Modal dialogs, and the one that asks for a yes or a no.

import { navigation } from "../navigation.js";
import { Observable } from "../observable.js";
import { html, useId, useLayoutEffect, useRef } from "../vendor/preact.js";
/** @import { ComponentChildren } from "preact" */
import { t } from "../words.js";
import { IconButton } from "./controls.js";
import { useObservable } from "./hooks.js";
import { Toasts } from "./toasts.js";

/**
 * A modal dialog, open for as long as it is rendered. It has toasts of its own, since it covers
 * the page's.
 * @param {{title: string, onClose: () => void, wide?: boolean, children: ComponentChildren}} props
 */
export function Dialog({ title, onClose, wide, children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  // A press that began inside, such as one that selects text, is no click on the backdrop.
  const pressed = useRef(/** @type {EventTarget | null} */ (null));
  const id = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // No button gets the focus, so that a player who is still pressing Space chooses nothing.
    element?.focus();
    // Closing, unlike removal, gives the focus back to where it was.
    return () => element?.close();
  }, []);
  return html`
    <dialog
      ref=${dialog}
      class=${wide ? "wide" : ""}
      tabindex="-1"
      aria-labelledby=${id}
      onClose=${() => dialog.current && onClose()}
      onPointerDown=${(/** @type {Event} */ event) => (pressed.current = event.target)}
      onClick=${() => pressed.current === dialog.current && dialog.current?.close()}
    >
      <div class="dialog-head">
        <h2 id=${id}>${title}</h2>
        <${IconButton} icon="close" label=${t("common-close")} onClick=${onClose} />
      </div>
      <div class="dialog-body stack">${children}</div>
      <${Toasts} />
    </dialog>
  `;
}

/** @typedef {{title: string, text: string, yes: string, no: string}} Wording */

/** @type {Observable<{asked?: Wording & {answer: (yes?: boolean) => void}}>} */
const question = new Observable({});
navigation.subscribe(() => question.change({ asked: undefined }));

/**
 * @param {Wording} wording
 * @returns {Promise<boolean | undefined>} Undefined if it is closed without an answer.
 */
export function confirmed(wording) {
  return new Promise((answer) => question.change({ asked: { ...wording, answer } }));
}

/** Closes this question without an answer, if it is still open. @param {Wording} wording */
export function withdraw({ text }) {
  const { asked } = question.value;
  if (asked?.text !== text) return;
  question.change({ asked: undefined });
  asked.answer();
}

export function ConfirmDialog() {
  const { asked } = useObservable(question);
  if (!asked) return null;
  /** @param {boolean} [yes] */
  const reply = (yes) => () => {
    question.change({ asked: undefined });
    asked.answer(yes);
  };
  return html`
    <${Dialog} title=${asked.title} onClose=${reply()}>
      <p>${asked.text}</p>
      <div class="actions">
        <button class="button" onClick=${reply(false)}>${asked.no}</button>
        <button class="button primary" onClick=${reply(true)}>${asked.yes}</button>
      </div>
    <//>
  `;
}
