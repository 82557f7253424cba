// The panel that lists a table's players.

/** @import { SeatView, View } from "../protocol.js" */
import "../messages/lobby.ftl.js";
import { MAX_SEATS } from "../net/limits.js";
import { settings } from "../settings.js";
import { IconButton } from "../ui/controls.js";
import { Icon } from "../ui/icons.js";
import { Panel } from "../ui/page.js";
import { attempt } from "../ui/toasts.js";
import { html, useState } from "../vendor/preact.js";
import { phrase, t } from "../words.js";
import { showPeople } from "./chat.js";
import { betweenMatches, isHost, partnerOf, players, present, teamColour } from "./players.js";
import { useCloseUnless } from "./question.js";
import { BOT_STYLES, SeatDialog } from "./seat-dialog.js";

/** Finds a name's first letter, which may be several code points, as a flag or an emoji is. */
const LETTERS = new Intl.Segmenter();

const credited = (/** @type {SeatView} */ seat) => seat.person && !seat.away && !!seat.credit_ms;

/**
 * @param {View} view
 * @param {string} id
 */
function facts(view, id) {
  const { bot, style, person, program, reserve, allowance, credit_ms } = view.seats[id];
  const { host, owner } = view.table;
  const level = bot && phrase("common-bot-level", { level: bot });
  const partner = partnerOf(view, id);
  return [
    id === view.you?.seat && t("lobby-you"),
    id === (owner ?? host) && t("lobby-host"),
    owner && id === host && t("lobby-acting-host"),
    program && t("lobby-program"),
    level && t("lobby-bot", { level, standingIn: !!person }),
    BOT_STYLES.find(({ value }) => value === style)?.label,
    partner && t("lobby-with-partner", { name: partner.name }),
    reserve !== view.table.rules.reserve && t("lobby-reserve-of", { count: reserve }),
    allowance && t("lobby-allowance", { points: allowance }),
    credited(view.seats[id]) && t("lobby-credit", { ms: Number(credit_ms) }),
  ].filter(Boolean);
}

/** @param {{seat: SeatView, showsReady: boolean}} props */
function Presence({ seat, showsReady }) {
  if (seat.away)
    return html`
      <span class="chip">${seat.left ? t("lobby-left") : t("lobby-away")}</span>
    `;
  if (!showsReady || !seat.person) return null;
  return seat.ready
    ? html`
        <span class="chip good">
          <${Icon} name="check" />
          ${t("lobby-ready")}
        </span>
      `
    : html`
        <span class="chip">${t("lobby-not-ready")}</span>
      `;
}

/** @param {{view: View}} props */
export function Seats({ view }) {
  const [editing, setEditing] = useState("");
  const { phase, spectators, full } = view.table;
  const seats = players(view);
  const edited = isHost(view) && seats.find(({ id }) => id === editing);
  useCloseUnless(edited, () => setEditing(""));
  const betweenRounds = phase === "scored" || betweenMatches(view);
  const showsReady = present(view).length > 1 && betweenRounds;
  const notes = [
    spectators > 0 && t("lobby-spectators", { count: spectators }),
    isHost(view) && seats.length > 1 && betweenMatches(view) && t("lobby-seat-button-note"),
    full && seats.length < MAX_SEATS && t("lobby-removed-bot-note"),
    seats.some(({ allowance }) => allowance) && t("lobby-allowance-note", { betweenRounds }),
    seats.some(credited) && t("lobby-credit-note"),
  ].filter(Boolean);
  const addBot = () => attempt({ type: "add_bot", level: settings.value.race.level });
  const add =
    isHost(view) &&
    !full &&
    html`
      <button class="button" onClick=${addBot}>
        <${Icon} name="plus" />
        ${t("lobby-add-bot")}
      </button>
    `;
  return html`
    <${Panel} title=${t("lobby-players")} name="players" aside=${add}>
      <ul class="rows">
        ${seats.map(
          (seat) => html`
            <li key=${seat.id} class="row">
              <span class="avatar" style=${teamColour(seat.team)} aria-hidden="true">
                ${
                  seat.person && !seat.program
                    ? LETTERS.segment(seat.name).containing(0)?.segment
                    : html`
                        <${Icon} name="bot" />
                      `
                }
              </span>
              <span class="grow">
                <strong title=${seat.name}><bdi>${seat.name}</bdi></strong>
                <small>${facts(view, seat.id).join(" · ")}</small>
              </span>
              <${Presence} seat=${seat} showsReady=${showsReady} />
              ${
                isHost(view) &&
                html`
                  <${IconButton}
                    icon="sliders"
                    label=${t("lobby-seat-options", { name: seat.name })}
                    onClick=${() => setEditing(seat.id)}
                  />
                `
              }
            </li>
          `,
        )}
      </ul>
      ${
        notes.length > 0 &&
        html`
          <small>${notes.join(" ")}</small>
        `
      }
      ${
        spectators > 0 &&
        isHost(view) &&
        html`
          <button class="button" onClick=${() => showPeople()}>${t("lobby-see-spectators")}</button>
        `
      }
      ${
        edited &&
        html`
          <${SeatDialog} view=${view} seat=${edited} onClose=${() => setEditing("")} />
        `
      }
    <//>
  `;
}
