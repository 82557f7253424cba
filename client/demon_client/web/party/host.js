// Running the party, for the person at the machine that serves it.

/** @import { RuleValues } from "../protocol.js" */
/** @import { GuestView, PartyNotice, Plan, TournamentView } from "./protocol.js" */
import { MAX_SEATS } from "../net/limits.js";
import { RulesDialog } from "../rules/form.js";
import { Choose, numbers } from "../ui/controls.js";
import { confirmed, Dialog } from "../ui/dialog.js";
import { attempt } from "../ui/notices.js";
import { counted } from "../ui/words.js";
import { html, useState } from "../vendor/preact.js";

/** @param {number[]} seconds */
const durations = (...seconds) =>
  seconds.map((value) => ({
    value,
    label: value < 60 ? counted(value, "second") : counted(value / 60, "minute"),
  }));

/** @typedef {Omit<Plan, "game" | "rules">} Format */

/** @type {[field: keyof Format, label: string, choices: {value: number, label: string}[]][]} */
const FIELDS = [
  ["rounds", "Rounds before the final", numbers(1, 12)],
  ["finals", "Deals in the final", numbers(1, 5)],
  ["table_size", "Most players at a table", numbers(3, MAX_SEATS)],
  ["round_s", "A deal lasts at most", durations(120, 180, 240, 360, 600, 900)],
  ["break_s", "Break between rounds", durations(10, 20, 45, 60, 120, 300)],
];
/** @type {Format} */
const USUAL = { rounds: 4, finals: 2, table_size: 6, round_s: 360, break_s: 20 };
/** These shape a match, and a tournament plays single deals. */
const MATCH_OPTIONS = ["target", "rounds", "handicap"];

/** @param {{onClose: () => void}} props */
function PlanDialog({ onClose }) {
  const [format, setFormat] = useState(USUAL);
  /** @type {(game: string, rules: RuleValues) => Promise<void>} */
  const start = async (game, rules) => {
    const { refusal } = await attempt({ type: "start_tournament", game, rules, ...format });
    if (!refusal) onClose();
  };
  return html`
    <${RulesDialog}
      title="Tournament"
      action="Start"
      kind="race"
      game="nerts"
      rules=${{}}
      without=${MATCH_OPTIONS}
      onChoose=${start}
      onClose=${onClose}
    >
      ${FIELDS.map(
        ([field, label, choices]) => html`
          <${Choose}
            label=${label}
            value=${format[field]}
            choices=${choices}
            onChange=${(/** @type {number} */ value) => setFormat({ ...format, [field]: value })}
          />
        `,
      )}
    <//>
  `;
}

/** @param {{party: PartyNotice, onClose: () => void}} props */
function GuestsDialog({ party, onClose }) {
  /** @param {GuestView} guest */
  const remove = async ({ guest, name }) => {
    const wording = {
      title: "Remove this guest?",
      text: `${name} loses their seat and points.`,
      yes: "Remove",
      no: "Keep",
    };
    if (await confirmed(wording)) void attempt({ type: "remove_guest", guest });
  };
  return html`
    <${Dialog} title=${counted(party.guests.length, "guest")} onClose=${onClose}>
      <ul>
        ${party.guests.map(
          (guest) => html`
            <li key=${guest.guest} class="row">
              <strong class="grow"><bdi>${guest.name}</bdi></strong>
              <button
                class="button"
                aria-label="Remove ${guest.name}"
                onClick=${() => remove(guest)}
              >
                Remove
              </button>
            </li>
          `,
        )}
      </ul>
    <//>
  `;
}

/** @param {{tournament: TournamentView}} props */
function TournamentButtons({ tournament: { phase, round, held } }) {
  const end = async () => {
    const text = "The standings are forgotten, and everyone goes back to free play.";
    if (await confirmed({ title: "End the tournament?", text, yes: "End it", no: "Keep it" })) {
      void attempt({ type: "end_tournament" });
    }
  };
  if (phase === "finished")
    return html`
      <button class="button primary" onClick=${end}>Back to free play</button>
    `;
  const hurry = async () => {
    const wording = {
      title: "End this round?",
      text: "Every table is scored as it stands.",
      yes: "End it",
      no: "Play on",
    };
    if (phase === "break" || (await confirmed(wording)))
      void attempt({ type: "hurry", round, phase });
  };
  return html`
    <button class="button" onClick=${end}>End tournament</button>
    <button class="button" disabled=${held} onClick=${() => attempt({ type: "hold_break" })}>
      ${phase === "break" ? "Wait for me" : "Wait after this round"}
    </button>
    <button key=${phase} class="button ${phase === "break" ? "primary" : ""}" onClick=${hurry}>
      ${phase === "break" ? "Deal now" : "End round"}
    </button>
  `;
}

/** @param {{party: PartyNotice}} props */
export function HostButtons({ party }) {
  const [open, setOpen] = useState("");
  const close = () => setOpen("");
  const { tournament, guests } = party;
  return html`
    <button class="button" disabled=${!guests.length} onClick=${() => setOpen("guests")}>
      Guests
    </button>
    ${
      tournament
        ? html`
            <${TournamentButtons} tournament=${tournament} />
          `
        : html`
            <button
              class="button primary"
              disabled=${guests.length < 2}
              onClick=${() => setOpen("plan")}
            >
              Start a tournament
            </button>
          `
    }
    ${
      open === "plan" &&
      html`
        <${PlanDialog} onClose=${close} />
      `
    }
    ${
      open === "guests" &&
      html`
        <${GuestsDialog} party=${party} onClose=${close} />
      `
    }
  `;
}
