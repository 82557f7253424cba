// The panel that lists a table's players.

/** @import { SeatView, View } from "../protocol.js" */
import { MAX_SEATS } from "../net/limits.js";
import { settings } from "../settings.js";
import { IconButton } from "../ui/controls.js";
import { BOT_LEVELS, counted } from "../ui/format.js";
import { Icon } from "../ui/icons.js";
import { Panel } from "../ui/page.js";
import { attempt } from "../ui/toasts.js";
import { html, useState } from "../vendor/preact.js";
import { showPeople } from "./chat.js";
import { betweenMatches, isHost, partnerOf, players, present, teamColour } from "./players.js";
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
  const level = bot && BOT_LEVELS[bot - 1].label;
  const partner = partnerOf(view, id);
  return [
    id === view.you?.seat && "You",
    id === (owner ?? host) && "Host",
    owner && id === host && "Standing in as host",
    program && "Program",
    level && (person ? `${level} bot standing in` : `${level} bot`),
    BOT_STYLES.find(({ value }) => value === style)?.label,
    partner && `With ${partner.name}`,
    reserve !== view.table.rules.reserve && `Reserve of ${reserve}`,
    allowance && `Allowance\u00a0+${allowance}`,
    credited(view.seats[id]) && `${credit_ms}\u00a0ms\u00a0credit`,
  ].filter(Boolean);
}

/** @param {{seat: SeatView, showsReady: boolean}} props */
function Presence({ seat, showsReady }) {
  if (seat.away)
    return html`
      <span class="chip">${seat.left ? "Left" : "Away"}</span>
    `;
  if (!showsReady || !seat.person) return null;
  return seat.ready
    ? html`
        <span class="chip good">
          <${Icon} name="check" />
          Ready
        </span>
      `
    : html`
        <span class="chip">Not ready</span>
      `;
}

/** @param {{view: View}} props */
export function Seats({ view }) {
  const [editing, setEditing] = useState("");
  const { phase, spectators, full } = view.table;
  const seats = players(view);
  const edited = seats.find(({ id }) => id === editing);
  const betweenRounds = phase === "scored" || betweenMatches(view);
  const showsReady = present(view).length > 1 && betweenRounds;
  const notes = [
    spectators > 0 && `${counted(spectators, "person is", "people are")} watching.`,
    isHost(view) &&
      seats.length > 1 &&
      betweenMatches(view) &&
      "The button beside a player sets a partner, a head start or a bot’s level and style.",
    full && seats.length < MAX_SEATS && "A removed bot’s seat is free once this round is over.",
    seats.some(({ allowance }) => allowance) &&
      `An allowance is added to that player’s score for ${betweenRounds ? "the next" : "this"} round.`,
    seats.some(credited) &&
      "Credit makes up for a slow connection when two cards race for one pile.",
  ].filter(Boolean);
  const addBot = () => attempt({ type: "add_bot", level: settings.value.race.level });
  const add =
    isHost(view) &&
    !full &&
    html`
      <button class="button" onClick=${addBot}>
        <${Icon} name="plus" />
        Add a bot
      </button>
    `;
  return html`
    <${Panel} title="Players" aside=${add}>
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
                    label="Options for ${seat.name}"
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
          <button class="button" onClick=${() => showPeople()}>See who is watching</button>
        `
      }
      ${
        edited &&
        isHost(view) &&
        html`
          <${SeatDialog} view=${view} seat=${edited} onClose=${() => setEditing("")} />
        `
      }
    <//>
  `;
}
