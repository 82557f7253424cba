// A setting's switch, and the dialog of all settings, which is fetched when it is first opened.

/** @import { Settings } from "../settings.js" */
import { settings } from "../settings.js";
import { html, useLayoutEffect } from "../vendor/preact.js";
import { Switch } from "./controls.js";
import { useObservable } from "./hooks.js";
import { useLazyDialog } from "./lazy-dialog.js";

/** @param {{name: keyof Settings, label: string, hint?: string}} props */
export function SettingSwitch({ name, ...words }) {
  const change = (/** @type {boolean} */ on) => settings.change({ [name]: on });
  return html`
    <${Switch} ...${words} on=${useObservable(settings)[name]} onChange=${change} />
  `;
}

/** @param {{onClose: () => void}} props */
export function SettingsDialog({ onClose }) {
  const load = async () => (await import("./settings-form.js")).SettingsForm;
  const [dialog, open] = useLazyDialog(load, { onClose });
  useLayoutEffect(() => void open().then((opened) => opened || onClose()), []);
  return dialog;
}
