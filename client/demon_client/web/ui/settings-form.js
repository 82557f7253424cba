// What the settings dialog holds.

/** @import { Settings } from "../settings.js" */
import "../messages/page.ftl.js";
import "../messages/settings.ftl.js";
import { settings } from "../settings.js";
import { html } from "../vendor/preact.js";
import { chooseLanguage, chosenLanguage } from "../words/choice.js";
import { LANGUAGES } from "../words/language.js";
import { t } from "../words.js";
import { Choose } from "./controls.js";
import { Dialog } from "./dialog.js";
import { useObservable } from "./hooks.js";
import { useLazyDialog } from "./lazy-dialog.js";
import { NameForm } from "./name-form.js";
import { SettingSwitch } from "./settings-dialog.js";
import { toast } from "./toasts.js";

const THEMES = [
  { value: "system", label: t("settings-as-device") },
  { value: "light", label: t("settings-theme-light") },
  { value: "dark", label: t("settings-theme-dark") },
];

const LANGUAGE_CHOICES = [
  { value: "", label: t("settings-as-device") },
  ...Object.entries(LANGUAGES).map(([value, label]) => ({ value, label })),
];

const WINNABLE = [
  { value: "off", label: t("settings-winnable-off") },
  { value: "easy", label: t("settings-winnable-easy") },
  { value: "medium", label: t("settings-winnable-medium") },
  { value: "hard", label: t("settings-winnable-hard") },
  { value: "any", label: t("settings-winnable-any") },
];

/** @param {{onClose: () => void}} props */
export function SettingsForm({ onClose }) {
  const change = (/** @type {Settings["theme"]} */ theme) => settings.change({ theme });
  const [ignored, showIgnored] = useLazyDialog(
    async () => (await import("../people/ignored-dialog.js")).IgnoredDialog,
  );
  const { theme, winnable } = useObservable(settings);
  return html`
    <${Dialog} title=${t("page-settings")} onClose=${onClose}>
      <${NameForm} action=${t("settings-save-name")} onNamed=${() => toast(t("settings-name-saved"))} />
      <div>
        <${Choose}
          label=${t("settings-language")}
          value=${chosenLanguage()}
          choices=${LANGUAGE_CHOICES}
          onChange=${chooseLanguage}
        />
        <${Choose} label=${t("settings-theme")} value=${theme} choices=${THEMES} onChange=${change} />
        <${SettingSwitch} name="largePrint" label=${t("settings-large-print")} />
        <${SettingSwitch} name="leftHanded" label=${t("settings-left-handed")} />
        <${SettingSwitch}
          name="markPlayable"
          label=${t("settings-mark-playable")}
          hint=${t("settings-mark-playable-hint")}
        />
        <${SettingSwitch}
          name="groupSuits"
          label=${t("settings-group-suits")}
          hint=${t("settings-group-suits-hint")}
        />
        <${SettingSwitch} name="sound" label=${t("settings-sound")} />
        ${
          "vibrate" in navigator &&
          html`
            <${SettingSwitch} name="vibration" label=${t("settings-vibration")} />
          `
        }
        <${SettingSwitch}
          name="autoCall"
          label=${t("settings-auto-call")}
          hint=${t("settings-auto-call-hint")}
        />
        <${SettingSwitch}
          name="autoFound"
          label=${t("settings-auto-found")}
          hint=${t("settings-auto-found-hint")}
        />
        <${Choose}
          label=${t("settings-winnable")}
          value=${winnable}
          choices=${WINNABLE}
          onChange=${(/** @type {Settings["winnable"]} */ winnable) => settings.change({ winnable })}
        />
      </div>
      <button class="button" onClick=${() => showIgnored()}>${t("settings-ignored")}</button>
      ${ignored}
    <//>
  `;
}
