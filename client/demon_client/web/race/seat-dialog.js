// The host's dialog for one seat: its partner, reserve, bot and removal.

import "../messages/lobby.ftl.js";
import { MAX_PARTNERS, MAX_RACE_RESERVE, MAX_SEATS, MAX_STYLED_LEVEL } from "../net/limits.js";
import { Choose, numbers, Switch } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { BOT_LEVELS } from "../ui/format.js";
import { attempt } from "../ui/toasts.js";
import { html } from "../vendor/preact.js";
import { t } from "../words.js";
/** @import { SeatView, SetSeatRequest, View } from "../protocol.js" */
import { betweenMatches, players, seatList } from "./players.js";
import { confirmedWhileSame } from "./question.js";

export const BOT_STYLES = [
  { value: "plain", label: t("lobby-style-plain"), hint: "" },
  { value: "hasty", label: t("lobby-style-hasty"), hint: t("lobby-style-hasty-hint") },
  { value: "careful", label: t("lobby-style-careful"), hint: t("lobby-style-careful-hint") },
  { value: "streaky", label: t("lobby-style-streaky"), hint: t("lobby-style-streaky-hint") },
  {
    value: "builder",
    label: t("lobby-style-builder"),
    hint: t("lobby-style-builder-hint"),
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
    { value: free, label: t("lobby-no-partner") },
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
      title: t("lobby-remove-question"),
      text: t("lobby-remove-text", { name: seat.name }),
      yes: t("lobby-remove"),
      no: t("lobby-keep"),
    };
    // Someone else may take the seat meanwhile.
    const occupant = (/** @type {View} */ { seats }) => seats[id]?.name;
    if (!seat.person || (await confirmedWhileSame(occupant, wording)))
      void attempt({ type: "remove", seat: id });
  };
  return html`
    <${Dialog} title=${seat.name} onClose=${onClose}>
      <div>
        ${
          seat.person &&
          seat.away &&
          html`
            <${Switch}
              label=${t("lobby-stand-in")}
              hint=${t("lobby-stand-in-hint")}
              on=${!!seat.bot}
              onChange=${setter("stand_in")}
            />
          `
        }
        ${
          seat.bot &&
          html`
            <${Choose}
              label=${t("lobby-level")}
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
              label=${t("lobby-style")}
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
              label=${t("lobby-partner")}
              value=${seat.team}
              choices=${teamChoices(view, id)}
              onChange=${setter("team")}
            />
          `
        }
        <${Choose}
          label=${t("lobby-reserve")}
          value=${seat.reserve}
          choices=${numbers(1, MAX_RACE_RESERVE)}
          onChange=${setter("reserve")}
        />
      </div>
      <small>
        ${BOT_STYLES.find(({ value }) => value === seat.style)?.hint}${" "}
        ${t("lobby-seat-note")}
      </small>
      <div class="actions">
        ${
          removable &&
          html`
            <button class="button" onClick=${remove}>${t("lobby-remove-from-table")}</button>
          `
        }
        <button class="button primary" onClick=${onClose}>${t("common-done")}</button>
      </div>
    <//>
  `;
}
