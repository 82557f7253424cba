// The player's name and settings.

/** @import { Settings } from "../settings.js" */
import { connection } from "../net/connection.js";
import { MAX_NAME_LENGTH } from "../net/limits.js";
import { settings } from "../settings.js";
import { html } from "../vendor/preact.js";
import { Choose, LineForm, Switch } from "./controls.js";
import { Dialog } from "./dialog.js";
import { useWatched } from "./hooks.js";
import { toast } from "./notices.js";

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

/** @param {{action: string, onNamed?: () => void}} props */
export function NameForm({ onNamed, ...rest }) {
  const { welcome } = useWatched(connection);
  /** @param {string} name */
  const rename = async (name) => {
    const { refusal } = await connection.rename(name);
    if (!refusal) onNamed?.();
    else toast(refusal.code === "malformed" ? "A name needs a visible character." : refusal.reason);
  };
  return html`
    <${LineForm}
      label="Your name"
      defaultValue=${welcome?.named ? welcome.name : ""}
      maxlength=${MAX_NAME_LENGTH}
      autocomplete="nickname"
      dir="auto"
      onSubmit=${rename}
      ...${rest}
    />
  `;
}

/** @param {{name: keyof Settings, label: string, hint?: string}} props */
export function Preference({ name, ...words }) {
  const change = (/** @type {boolean} */ on) => settings.change({ [name]: on });
  return html`
    <${Switch} ...${words} on=${useWatched(settings)[name]} onChange=${change} />
  `;
}

/** @param {{onClose: () => void}} props */
export function SettingsDialog({ onClose }) {
  const change = (/** @type {Settings["theme"]} */ theme) => settings.change({ theme });
  const { theme, winnable } = useWatched(settings);
  return html`
    <${Dialog} title="Settings" onClose=${onClose}>
      <${NameForm} action="Save name" onNamed=${() => toast("Your name is saved.")} />
      <div>
        <${Choose} label="Theme" value=${theme} choices=${THEMES} onChange=${change} />
        <${Preference} name="largePrint" label="Large-print cards" />
        <${Preference} name="leftHanded" label="Left-handed layout" />
        <${Preference} name="sound" label="Sound" />
        ${
          "vibrate" in navigator &&
          html`
            <${Preference} name="vibration" label="Vibration" />
          `
        }
        <${Preference}
          name="autoCall"
          label="Call for me"
          hint="In a race, end the round as soon as your reserve is empty."
        />
        <${Preference}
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
    <//>
  `;
}
