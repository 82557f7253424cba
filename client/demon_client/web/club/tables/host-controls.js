// An organiser's buttons and dialogs: tournaments, and removing guests.

/** @import { GuestView, PartyNotice, RuleValues, StartTournamentRequest, TournamentView, View } from "../../protocol.js" */
import { MAX_SEATS } from "../../net/limits.js";
import { RulesDialog } from "../../rules/form.js";
import { Choose, numbers } from "../../ui/controls.js";
import { confirmed, Dialog } from "../../ui/dialog.js";
import { counted, points } from "../../ui/format.js";
import { attempt, toast } from "../../ui/toasts.js";
import { html, useState } from "../../vendor/preact.js";
import { nameOf } from "../namesakes.js";

/** @param {number[]} seconds */
const durations = (...seconds) =>
  seconds.map((value) => ({
    value,
    label: value < 60 ? counted(value, "second") : counted(value / 60, "minute"),
  }));

/** @typedef {Required<Omit<StartTournamentRequest, "type" | "club" | "game" | "rules">>} Format */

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
/** Options that are not offered, since they shape a match and a tournament plays single deals. */
const MATCH_OPTIONS = ["target", "rounds", "handicap"];

/** A tournament starts from the game at the table. @param {View} view */
export const setupAt = ({ table: { game, rules } }) => ({ game, rules });

/**
 * @param {{club: string, game: string, rules: RuleValues, tables: {playing: boolean}[],
 *   onStarted?: () => void, onClose: () => void}} props
 */
export function PlanDialog({ club, game, rules, tables, onStarted, onClose }) {
  const offered = Object.entries(rules).filter(([name]) => !MATCH_OPTIONS.includes(name));
  const [format, setFormat] = useState(USUAL);
  /** @type {(game: string, rules: RuleValues) => Promise<void>} */
  const start = async (game, rules) => {
    const { refusal } = await attempt({ type: "start_tournament", club, game, rules, ...format });
    if (refusal) return;
    onClose();
    onStarted?.();
  };
  return html`
    <${RulesDialog}
      title="Tournament"
      action="Start"
      kind="race"
      game=${game}
      rules=${Object.fromEntries(offered)}
      without=${MATCH_OPTIONS}
      onChoose=${start}
      onClose=${onClose}
    >
      ${
        tables.some(({ playing }) => playing) &&
        html`
          <p class="callout">
            Rounds that are being played are finished first. Their matches carry on afterwards.
          </p>
        `
      }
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

/** @param {{name: string, about: string, action: string, onClick: () => void}} props */
function GuestRow({ name, about, action, onClick }) {
  return html`
    <li class="row">
      <div class="grow">
        <strong><bdi>${name}</bdi></strong>
        <div><small>${about}</small></div>
      </div>
      <button class="button" aria-label="${action} ${name}" onClick=${onClick}>${action}</button>
    </li>
  `;
}

/**
 * What the host can check against a guest's own screen.
 * @param {GuestView} guest
 */
function describe({ table, points: earned, score, place, away }) {
  const figure =
    earned === undefined ? place && `score ${points(score)}` : counted(earned, "point");
  return [away ? "Away" : "Here", table && `table ${table}`, figure].filter(Boolean).join(", ");
}

/** @param {{party: PartyNotice, onClose: () => void}} props */
function GuestsDialog({ party, onClose }) {
  const over = party.tournament?.phase === "finished";
  /** @param {GuestView} guest */
  const remove = async (guest) => {
    const loss = over ? "their seat" : "their seat and their place in the standings";
    const wording = {
      title: "Remove this guest?",
      text:
        `${nameOf(party, guest)} loses ${loss}, and cannot come back unless you ` +
        `readmit them under Guests.${over ? " The standings stay as they ended." : ""}`,
      yes: "Remove",
      no: "Keep",
    };
    if (await confirmed(wording)) void attempt({ type: "remove_guest", guest: guest.guest });
  };
  // In the order of arrival, so that no row moves under the pointer as scores change.
  const guests = party.guests
    .filter(({ guest }) => !party.removed?.some((each) => each.guest === guest))
    .sort((a, b) => a.guest - b.guest);
  return html`
    <${Dialog} title=${counted(guests.length, "guest")} onClose=${onClose}>
      <ul>
        ${guests.map(
          (guest) => html`
            <${GuestRow}
              key=${guest.guest}
              name=${nameOf(party, guest)}
              about=${describe(guest)}
              action="Remove"
              onClick=${() => remove(guest)}
            />
          `,
        )}
        ${party.removed?.map(
          (guest) => html`
            <${GuestRow}
              key="removed ${guest.guest}"
              name=${nameOf(party, guest)}
              about="Removed"
              action="Readmit"
              onClick=${() => readmit(guest, over)}
            />
          `,
        )}
      </ul>
    <//>
  `;
}

/**
 * @param {{guest: number, name: string}} removed
 * @param {boolean} over The tournament's standings no longer change.
 */
async function readmit({ guest, name }, over) {
  const { refusal } = await attempt({ type: "readmit_guest", guest });
  if (!refusal) toast(`${name} can join again${over ? "" : ", with the points that they had"}.`);
}

/** @param {{tournament: TournamentView}} props */
function TournamentButtons({ tournament: { phase, round, held, finishing } }) {
  const end = async () => {
    const text =
      phase === "finished"
        ? "Everyone goes back to free play."
        : "It does not count in the season, and everyone goes back to free play.";
    if (await confirmed({ title: "End the tournament?", text, yes: "End it", no: "Keep it" })) {
      void attempt({ type: "end_tournament" });
    }
  };
  if (phase === "finished")
    return html`
      <button class="button primary" onClick=${end}>Back to free play</button>
    `;
  const hurry = async () => {
    const wording = finishing.length
      ? {
          title: "Deal now?",
          text: "Some guests are in the middle of a round. Their cards are taken away, unscored.",
          yes: "Deal",
          no: "Wait",
        }
      : phase === "playing" && {
          title: "End this round?",
          text: "Every table is scored as it stands.",
          yes: "End it",
          no: "Play on",
        };
    if (!wording || (await confirmed(wording))) void attempt({ type: "hurry", round, phase });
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

/** @param {{party: PartyNotice, view: View}} props */
export function HostButtons({ party, view }) {
  const [open, setOpen] = useState("");
  const close = () => setOpen("");
  const { tournament, guests, removed } = party;
  return html`
    <button class="button" disabled=${!guests.length && !removed?.length} onClick=${() => setOpen("guests")}>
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
        <${PlanDialog} club=${party.club} tables=${party.tables} ...${setupAt(view)} onClose=${close} />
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
