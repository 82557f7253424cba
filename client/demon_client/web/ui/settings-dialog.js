// The settings dialog.

/** @import { Settings } from "../settings.js" */
import { settings } from "../settings.js";
import { html } from "../vendor/preact.js";
import { Choose, Switch } from "./controls.js";
import { Dialog } from "./dialog.js";
import { useObservable } from "./hooks.js";
import { useLazyDialog } from "./lazy-dialog.js";
import { NameForm } from "./name-form.js";
import { toast } from "./toasts.js";

const THEMES = [
  { value: "system", label: "As the device" },
  { value: "light", label: "Light" },
  { value: "dark", label: "Dark" },
];

const WINNABLE = [
  { value: "off", label: "Off" },
  { value: "easy", label: "Easy" },
  { value: "medium", label: "Medium" },
  { value: "hard", label: "Hard" },
  { value: "any", label: "Mixed" },
];

/** @param {{name: keyof Settings, label: string, hint?: string}} props */
export function SettingSwitch({ name, ...words }) {
  const change = (/** @type {boolean} */ on) => settings.change({ [name]: on });
  return html`
    <${Switch} ...${words} on=${useObservable(settings)[name]} onChange=${change} />
  `;
}

/** @param {{onClose: () => void}} props */
export function SettingsDialog({ onClose }) {
  const change = (/** @type {Settings["theme"]} */ theme) => settings.change({ theme });
  const [ignored, showIgnored] = useLazyDialog(
    async () => (await import("../people/ignored-dialog.js")).IgnoredDialog,
  );
  const { theme, winnable } = useObservable(settings);
  return html`
    <${Dialog} title="Settings" onClose=${onClose}>
      <${NameForm} action="Save name" onNamed=${() => toast("Your name is saved.")} />
      <div>
        <${Choose} label="Theme" value=${theme} choices=${THEMES} onChange=${change} />
        <${SettingSwitch} name="largePrint" label="Large-print cards" />
        <${SettingSwitch} name="leftHanded" label="Left-handed layout" />
        <${SettingSwitch}
          name="markPlayable"
          label="Mark cards that can go up"
          hint="Outlines your cards that fit a foundation, unless the match is rated or its host forbids it."
        />
        <${SettingSwitch}
          name="groupSuits"
          label="Group foundations by suit"
          hint="Each suit has places of its own."
        />
        <${SettingSwitch} name="sound" label="Sound" />
        ${
          "vibrate" in navigator &&
          html`
            <${SettingSwitch} name="vibration" label="Vibration" />
          `
        }
        <${SettingSwitch}
          name="autoCall"
          label="Call for me"
          hint="In a race, end the round as soon as your reserve is empty."
        />
        <${SettingSwitch}
          name="autoFound"
          label="Send safe cards up"
          hint="In solo, move cards that you no longer need to the foundations."
        />
        <${Choose}
          label="Winnable deals only"
          value=${winnable}
          choices=${WINNABLE}
          onChange=${(/** @type {Settings["winnable"]} */ winnable) => settings.change({ winnable })}
        />
      </div>
      <button class="button" onClick=${() => showIgnored()}>Muted and blocked people</button>
      ${ignored}
    <//>
  `;
}
