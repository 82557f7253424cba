// The host's dialog for one seat: its partner, reserve, bot and removal.

import { MAX_PARTNERS, MAX_RACE_RESERVE, MAX_SEATS, MAX_STYLED_LEVEL } from "../net/limits.js";
import { Choose, numbers, Switch } from "../ui/controls.js";
import { confirmed, Dialog } from "../ui/dialog.js";
import { BOT_LEVELS } from "../ui/format.js";
import { attempt } from "../ui/toasts.js";
import { html } from "../vendor/preact.js";
/** @import { SeatView, SetSeatRequest, View } from "../protocol.js" */
import { t } from "../words.js";
import { betweenMatches, players, seatList } from "./players.js";

export const BOT_STYLES = [
  { value: "plain", label: "Plain", hint: "" },
  { value: "hasty", label: "Hasty", hint: "A hasty bot is quick, but misses plays." },
  { value: "careful", label: "Careful", hint: "A careful bot is slow, but misses little." },
  { value: "streaky", label: "Streaky", hint: "A streaky bot plays in bursts." },
  {
    value: "builder",
    label: "Builder",
    hint: "A builder makes long columns, and forgets the middle.",
  },
];

/**
 * A seat's choices of team: alone, or with anyone who has room for a partner.
 * @param {View} view
 * @param {string} id
 */
function teamChoices(view, id) {
  const own = view.seats[id].team;
  const others = seatList(view).filter((seat) => seat.id !== id);
  const size = (/** @type {string} */ team) => others.filter((seat) => seat.team === team).length;
  const free = [own, ...numbers(1, MAX_SEATS).map(({ label }) => label)].find(
    (team) => !size(team),
  );
  const partners = players(view).filter((seat) => seat.id !== id && size(seat.team) < MAX_PARTNERS);
  return [
    { value: free, label: "Nobody" },
    ...partners.map((seat) => ({ value: seat.team, label: seat.name })),
  ];
}

/** @param {{view: View, seat: SeatView & {id: string}, onClose: () => void}} props */
export function SeatDialog({ view, seat, onClose }) {
  const { id } = seat;
  const { owner, supervised } = view.table;
  const removable = id !== view.you?.seat && id !== owner && !(supervised && seat.person);
  /** @param {keyof SetSeatRequest} field */
  const setter = (field) => (/** @type {unknown} */ value) =>
    attempt({ type: "set_seat", seat: id, [field]: value });
  const remove = async () => {
    onClose();
    const wording = {
      title: "Remove this player?",
      text: `${seat.name} cannot come back to this table.`,
      yes: "Remove",
      no: "Keep",
    };
    if (!seat.person || (await confirmed(wording))) void attempt({ type: "remove", seat: id });
  };
  return html`
    <${Dialog} title=${seat.name} onClose=${onClose}>
      <div>
        ${
          seat.person &&
          seat.away &&
          html`
            <${Switch}
              label="A bot stands in"
              hint="Until they come back."
              on=${!!seat.bot}
              onChange=${setter("stand_in")}
            />
          `
        }
        ${
          seat.bot &&
          html`
            <${Choose}
              label="Level"
              value=${seat.bot}
              choices=${BOT_LEVELS}
              onChange=${setter("level")}
            />
          `
        }
        ${
          seat.bot &&
          seat.bot <= MAX_STYLED_LEVEL &&
          html`
            <${Choose}
              label="Style"
              value=${seat.style ?? "plain"}
              choices=${BOT_STYLES}
              onChange=${setter("style")}
            />
          `
        }
        ${
          betweenMatches(view) &&
          html`
            <${Choose}
              label="Partner"
              value=${seat.team}
              choices=${teamChoices(view, id)}
              onChange=${setter("team")}
            />
          `
        }
        <${Choose}
          label="Cards in the reserve"
          value=${seat.reserve}
          choices=${numbers(1, MAX_RACE_RESERVE)}
          onChange=${setter("reserve")}
        />
      </div>
      <small>
        ${BOT_STYLES.find(({ value }) => value === seat.style)?.hint}${" "}
        Partners share one layout and one score. A smaller reserve is a head start, from the next
        deal on.
      </small>
      <div class="actions">
        ${
          removable &&
          html`
            <button class="button" onClick=${remove}>Remove from the table</button>
          `
        }
        <button class="button primary" onClick=${onClose}>${t("common-done")}</button>
      </div>
    <//>
  `;
}
