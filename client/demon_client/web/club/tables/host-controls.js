// An organiser's buttons and dialogs: tournaments, and removing guests.

/** @import { GuestView, PartyNotice, RuleValues, StartTournamentRequest, TournamentView, View } from "../../protocol.js" */
import "../../messages/party.ftl.js";
import { MAX_SEATS } from "../../net/limits.js";
import { RulesDialog } from "../../rules/form.js";
import { Choose, numbers } from "../../ui/controls.js";
import { confirmed, Dialog } from "../../ui/dialog.js";
import { points } from "../../ui/format.js";
import { attempt, toast } from "../../ui/toasts.js";
import { html, useState } from "../../vendor/preact.js";
import { t } from "../../words.js";
import { nameOf } from "../namesakes.js";

/** @param {number[]} seconds */
const durations = (...seconds) =>
  seconds.map((value) => ({
    value,
    label:
      value < 60
        ? t("party-plan-seconds", { count: value })
        : t("party-plan-minutes", { count: value / 60 }),
  }));

/** @typedef {Required<Omit<StartTournamentRequest, "type" | "club" | "game" | "rules">>} Format */

/** @type {[field: keyof Format, label: string, choices: {value: number, label: string}[]][]} */
const FIELDS = [
  ["rounds", t("party-plan-rounds"), numbers(1, 12)],
  ["finals", t("party-plan-finals"), numbers(1, 5)],
  ["table_size", t("party-plan-table-size"), numbers(3, MAX_SEATS)],
  ["round_s", t("party-plan-deal-time"), durations(120, 180, 240, 360, 600, 900)],
  ["break_s", t("party-plan-break"), durations(10, 20, 45, 60, 120, 300)],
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
      title=${t("party-plan-title")}
      action=${t("party-plan-start")}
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
            ${t("party-plan-finishing")}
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

/** @param {{name: string, about: string, action: string, spoken: string, onClick: () => void}} props */
function GuestRow({ name, about, action, spoken, onClick }) {
  return html`
    <li class="row">
      <div class="grow">
        <strong><bdi>${name}</bdi></strong>
        <div><small>${about}</small></div>
      </div>
      <button class="button" aria-label=${spoken} onClick=${onClick}>${action}</button>
    </li>
  `;
}

/**
 * What the host can check against a guest's own screen.
 * @param {GuestView} guest
 */
function describe({ table, points: earned, score, place, away }) {
  const figure =
    earned === undefined
      ? place && t("party-guest-score", { score: points(score) })
      : t("party-guest-points", { count: earned });
  return [
    t("party-guest-state", { away }),
    table && t("party-guest-table", { number: table }),
    figure,
  ]
    .filter(Boolean)
    .join(", ");
}

/** @param {{party: PartyNotice, onClose: () => void}} props */
function GuestsDialog({ party, onClose }) {
  const over = party.tournament?.phase === "finished";
  /** @param {GuestView} guest */
  const remove = async (guest) => {
    const wording = {
      title: t("party-remove-title"),
      text: t("party-remove-text", { name: nameOf(party, guest), over }),
      yes: t("party-remove"),
      no: t("party-keep"),
    };
    if (await confirmed(wording)) void attempt({ type: "remove_guest", guest: guest.guest });
  };
  // In the order of arrival, so that no row moves under the pointer as scores change.
  const guests = party.guests
    .filter(({ guest }) => !party.removed?.some((each) => each.guest === guest))
    .sort((a, b) => a.guest - b.guest);
  return html`
    <${Dialog} title=${t("party-guest-count", { count: guests.length })} onClose=${onClose}>
      <ul>
        ${guests.map(
          (guest) => html`
            <${GuestRow}
              key=${guest.guest}
              name=${nameOf(party, guest)}
              about=${describe(guest)}
              action=${t("party-remove")}
              spoken=${t("party-remove-named", { name: nameOf(party, guest) })}
              onClick=${() => remove(guest)}
            />
          `,
        )}
        ${party.removed?.map(
          (guest) => html`
            <${GuestRow}
              key="removed ${guest.guest}"
              name=${nameOf(party, guest)}
              about=${t("party-guest-removed")}
              action=${t("party-readmit")}
              spoken=${t("party-readmit-named", { name: nameOf(party, guest) })}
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
  if (!refusal) toast(t("party-readmitted", { name, over }));
}

/** @param {{tournament: TournamentView}} props */
function TournamentButtons({ tournament: { phase, round, held, finishing } }) {
  const end = async () => {
    const text = t("party-end-text", { over: phase === "finished" });
    if (
      await confirmed({
        title: t("party-end-title"),
        text,
        yes: t("party-end-yes"),
        no: t("party-end-no"),
      })
    ) {
      void attempt({ type: "end_tournament" });
    }
  };
  if (phase === "finished")
    return html`
      <button class="button primary" onClick=${end}>${t("party-back-to-free-play")}</button>
    `;
  const hurry = async () => {
    const wording = finishing.length
      ? {
          title: t("party-deal-now-title"),
          text: t("party-deal-now-text"),
          yes: t("party-deal-now-yes"),
          no: t("party-deal-now-no"),
        }
      : phase === "playing" && {
          title: t("party-end-round-title"),
          text: t("party-end-round-text"),
          yes: t("party-end-round-yes"),
          no: t("party-end-round-no"),
        };
    if (!wording || (await confirmed(wording))) void attempt({ type: "hurry", round, phase });
  };
  return html`
    <button class="button" onClick=${end}>${t("party-end-tournament")}</button>
    <button class="button" disabled=${held} onClick=${() => attempt({ type: "hold_break" })}>
      ${phase === "break" ? t("party-hold-break") : t("party-hold-next-break")}
    </button>
    <button key=${phase} class="button ${phase === "break" ? "primary" : ""}" onClick=${hurry}>
      ${phase === "break" ? t("party-deal-now") : t("party-end-round")}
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
      ${t("party-guests")}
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
              ${t("party-start-tournament")}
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
