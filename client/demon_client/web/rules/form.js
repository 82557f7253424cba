// Choosing a game and its options. The server lists the options and judges each choice.

/** @import { ComponentChildren } from "preact" */
/** @import { Kind, OptionInfo, RuleValues } from "../protocol.js" */
import "../messages/setup.ftl.js";
import { Choose, numbers } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { useAnswer } from "../ui/hooks.js";
import { attempt } from "../ui/toasts.js";
import { html, useEffect, useState } from "../vendor/preact.js";
import { t } from "../words.js";

/** A wider range of numbers is typed, not picked from a list. */
const LONGEST_LIST = 100;
/** The options that say how a match is won. Hosts change these most, so they come first. */
const MATCH = ["target", "rounds", "handicap", "marking"];

/** @param {{option: OptionInfo, value: number | string, onChange: (value: number | string) => void}} props */
function OptionField({ option: { label, choices, range }, value, onChange }) {
  if (!range || range[1] - range[0] < LONGEST_LIST) {
    const all = [...choices, ...(range ? numbers(...range) : [])];
    return html`
      <${Choose} label=${label} value=${value} choices=${all} onChange=${onChange} />
    `;
  }
  /** @param {{currentTarget: HTMLInputElement}} event */
  const typed = ({ currentTarget }) => onChange(currentTarget.value);
  return html`
    <label class="setting">
      <span>${label}</span>
      <input
        type="number"
        required
        min=${range[0]}
        max=${range[1]}
        value=${value}
        onInput=${typed}
      />
    </label>
  `;
}

/**
 * The options that differ from a game's standard ones.
 * @param {RuleValues} rules
 * @param {RuleValues} standard
 */
export function changedRules(rules, standard) {
  return Object.fromEntries(Object.entries(rules).filter(([k, v]) => `${v}` !== `${standard[k]}`));
}

/**
 * @param {{title: string, action: string, kind: Kind, game: string, rules?: RuleValues,
 *   children?: ComponentChildren, onChoose: (game: string, rules: RuleValues) => void,
 *   onClose: () => void, without?: string[]}} props `without` names options not to offer.
 *   Without `rules`, each game starts from the options that the player has kept for it.
 */
export function RulesDialog({
  title,
  action,
  kind,
  children,
  onChoose,
  onClose,
  without,
  ...first
}) {
  const [choice, setChoice] = useState({ game: first.game, rules: first.rules });
  const { game, rules = {} } = choice;
  useEffect(() => {
    if (choice.rules) return;
    void attempt({ type: "own_rules", game }).then(({ result }) =>
      result ? setChoice((now) => (now === choice ? { game, rules: result } : now)) : onClose(),
    );
  }, [choice]);
  const games = useAnswer({ type: "games" }).result?.filter((each) => each.kind === kind);
  const { refusal } = useAnswer({ type: "describe", game, rules });
  const info = games?.find((each) => each.game === game);
  if (!games || !info) return null;
  const offered = choice.rules ? info.options.filter(({ name }) => !without?.includes(name)) : [];
  const changed = changedRules(rules, info.rules);
  const groups = [
    { heading: t("setup-match"), options: offered.filter(({ name }) => MATCH.includes(name)) },
    {
      heading: t("setup-house-rules"),
      options: offered.filter(({ name }) => !MATCH.includes(name)),
    },
  ].filter(({ options }) => options.length);
  /** @param {OptionInfo} option */
  const field = (option) => html`
    <div key=${option.name} class=${option.name in changed ? "changed" : ""}>
      <${OptionField}
        option=${option}
        value=${rules[option.name] ?? info.rules[option.name]}
        onChange=${(/** @type {number | string} */ value) =>
          setChoice({ game, rules: { ...rules, [option.name]: value } })}
      />
    </div>
  `;
  /** @param {Event} event */
  const submitted = (event) => {
    event.preventDefault();
    onChoose(game, changed);
  };
  return html`
    <${Dialog} title=${title} wide onClose=${onClose}>
      <form onSubmit=${submitted}>
        <${Choose}
          label=${t("setup-game")}
          value=${game}
          choices=${games.map((each) => ({ value: each.game, label: each.title }))}
          onChange=${(/** @type {string} */ other) => setChoice({ game: other, rules: first.rules && {} })}
        />
        <p class="soft summary">${info.summary}</p>
        ${children}
        ${groups.map(
          ({ heading, options }) => html`
            <h3 class="eyebrow">${heading}</h3>
            ${options.map(field)}
          `,
        )}
        <div class="dialog-foot">
          <p class="fault" role="alert">${refusal?.reason}</p>
          <div class="actions">
            <button type="button" class="button" onClick=${() => setChoice({ game, rules: {} })}>
              ${t("setup-standard")}
            </button>
            <button class="button primary" disabled=${!!refusal || !choice.rules}>${action}</button>
          </div>
        </div>
      </form>
    <//>
  `;
}
