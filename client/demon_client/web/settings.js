// The player's choices, kept in this browser.

/** @import { RuleValues, Winnable } from "./protocol.js" */
import { FIRST_RACE_BOTS, FIRST_RACE_LEVEL } from "./net/limits.js";
import { Observable } from "./observable.js";
import { load, save } from "./storage.js";
import { language } from "./words/language.js";

const KEY = "demon.settings";

const DEFAULTS = {
  theme: /** @type {"system" | "light" | "dark"} */ ("system"),
  largePrint: false,
  leftHanded: false,
  markPlayable: false,
  groupSuits: false,
  sound: true,
  vibration: true,
  autoCall: false,
  autoFound: false,
  winnable: /** @type {Winnable | "off"} */ ("off"),
  chatMuted: false,
  /** Whether the guided round has been played or skipped. */
  taught: false,
  /** The code of a race table where the player still has a seat. */
  seatedAt: "",
  /** Whether the first page last had games to list, so that it does not greet a newcomer first. */
  hadGames: false,
  /** What "Play solo" goes back to, and the language of that title. */
  solo: { game: "canfield", title: "Canfield", language },
  /** What "Race the bots" starts. */
  race: {
    game: "nerts",
    rules: /** @type {RuleValues} */ ({}),
    bots: FIRST_RACE_BOTS,
    level: FIRST_RACE_LEVEL,
  },
};

/** @typedef {typeof DEFAULTS} Settings */

/** @returns {Settings} */
const stored = () => ({ ...DEFAULTS, ...JSON.parse(load(KEY) ?? "{}") });

export const settings = new Observable(stored());

const darkSystem = matchMedia("(prefers-color-scheme: dark)");

function applyTheme() {
  const { theme } = settings.value;
  const system = darkSystem.matches ? "dark" : "light";
  document.documentElement.dataset.theme = theme === "system" ? system : theme;
}

settings.subscribe((value) => save(KEY, JSON.stringify(value)));
settings.subscribe(applyTheme);
darkSystem.addEventListener("change", applyTheme);
// Another tab's choices would otherwise be overwritten by this tab's next one.
addEventListener("storage", ({ key }) => key === KEY && settings.change(stored()));
applyTheme();
