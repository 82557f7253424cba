// The list of players, and what the host may do about each.

/** @import { Command, SeatView, View } from "../protocol.js" */
import { MAX_PARTNERS, MAX_RACE_RESERVE, MAX_SEATS } from "../net/limits.js";
import { settings } from "../settings.js";
import { Choose, IconButton, numbers, Switch } from "../ui/controls.js";
import { confirmed, Dialog } from "../ui/dialog.js";
import { Icon } from "../ui/icons.js";
import { attempt } from "../ui/notices.js";
import { Panel } from "../ui/page.js";
import { BOT_LEVELS, counted } from "../ui/words.js";
import { html, useState } from "../vendor/preact.js";
import { betweenMatches, isHost, present, teamColour } from "./teams.js";

/** A flag, a joined emoji or a letter with its marks is several code points. */
const LETTERS = new Intl.Segmenter();

/**
 * @param {View} view
 * @param {string} id
 */
function partnerOf(view, id) {
  const { team } = view.seats[id];
  return Object.entries(view.seats).find(
    ([other, seat]) => other !== id && seat.team === team,
  )?.[1];
}

/**
 * Playing alone, or beside anyone who has room for a partner.
 * @param {View} view
 * @param {string} id
 */
function teamChoices(view, id) {
  const own = view.seats[id].team;
  const others = Object.entries(view.seats).filter(([other]) => other !== id);
  const size = (/** @type {string} */ team) =>
    others.filter(([, seat]) => seat.team === team).length;
  const free = [own, ...numbers(1, MAX_SEATS).map(({ label }) => label)].find(
    (team) => !size(team),
  );
  const partners = others.filter(([, { team }]) => size(team) < MAX_PARTNERS);
  return [
    { value: free, label: "Nobody" },
    ...partners.map(([, seat]) => ({ value: seat.team, label: seat.name })),
  ];
}

/** @param {{view: View, id: string, onClose: () => void}} props */
function SeatDialog({ view, id, onClose }) {
  const seat = view.seats[id];
  /** @param {keyof Extract<Command, {type: "set_seat"}>} field */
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
        Partners share one layout and one score. A smaller reserve is a head start, from the next
        deal on.
      </small>
      <div class="actions">
        ${
          id !== view.you?.seat &&
          html`
            <button class="button" onClick=${remove}>Remove from the table</button>
          `
        }
        <button class="button primary" onClick=${onClose}>Done</button>
      </div>
    <//>
  `;
}

const credited = (/** @type {SeatView} */ seat) => seat.person && !seat.away && !!seat.credit_ms;

/**
 * @param {View} view
 * @param {string} id
 */
function facts(view, id) {
  const { bot, person, reserve, credit_ms } = view.seats[id];
  const level = bot && BOT_LEVELS[bot - 1].label;
  const partner = partnerOf(view, id);
  return [
    id === view.you?.seat && "You",
    id === view.table.host && "Host",
    level && (person ? `${level} bot standing in` : `${level} bot`),
    partner && `With ${partner.name}`,
    reserve !== view.table.rules.reserve && `Reserve of ${reserve}`,
    credited(view.seats[id]) && `${credit_ms}\u00a0ms\u00a0credit`,
  ].filter(Boolean);
}

/** @param {{seat: SeatView, gathering: boolean}} props */
function Presence({ seat, gathering }) {
  if (seat.away)
    return html`
      <span class="chip">${seat.left ? "Left" : "Away"}</span>
    `;
  if (!gathering || !seat.person) return null;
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
  const { phase, spectators } = view.table;
  const seats = Object.entries(view.seats);
  const gathering = present(view).length > 1 && (phase === "scored" || betweenMatches(view));
  const notes = [
    spectators > 0 && `${counted(spectators, "person is", "people are")} watching.`,
    isHost(view) &&
      seats.length > 1 &&
      betweenMatches(view) &&
      "The button beside a player sets a partner, a head start or a bot’s level.",
    seats.some(([, seat]) => credited(seat)) &&
      "Credit makes up for a slow connection when two cards race for one pile.",
  ].filter(Boolean);
  const room = seats.length < MAX_SEATS;
  const addBot = () => attempt({ type: "add_bot", level: settings.value.race.level });
  const add =
    isHost(view) &&
    room &&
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
          ([id, seat]) => html`
            <li key=${id} class="row">
              <span class="avatar" style=${teamColour(seat.team)} aria-hidden="true">
                ${
                  seat.person
                    ? LETTERS.segment(seat.name).containing(0)?.segment
                    : html`
                        <${Icon} name="bot" />
                      `
                }
              </span>
              <span class="grow">
                <strong title=${seat.name}><bdi>${seat.name}</bdi></strong>
                <small>${facts(view, id).join(" · ")}</small>
              </span>
              <${Presence} seat=${seat} gathering=${gathering} />
              ${
                isHost(view) &&
                html`
                  <${IconButton}
                    icon="sliders"
                    label="Options for ${seat.name}"
                    onClick=${() => setEditing(id)}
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
        view.seats[editing] &&
        isHost(view) &&
        html`
          <${SeatDialog} view=${view} id=${editing} onClose=${() => setEditing("")} />
        `
      }
    <//>
  `;
}
