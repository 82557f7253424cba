// The list of players, and what the host may do about each.

/** @import { SeatView, SetSeatRequest, View } from "../protocol.js" */
import { MAX_PARTNERS, MAX_RACE_RESERVE, MAX_SEATS } from "../net/limits.js";
import { settings } from "../settings.js";
import { Choose, IconButton, numbers, Switch } from "../ui/controls.js";
import { confirmed, Dialog } from "../ui/dialog.js";
import { Icon } from "../ui/icons.js";
import { attempt } from "../ui/notices.js";
import { Panel } from "../ui/page.js";
import { BOT_LEVELS, counted } from "../ui/words.js";
import { html, useState } from "../vendor/preact.js";
import { betweenMatches, isHost, present, seatList, teamColour } from "./teams.js";

/** A flag, a joined emoji or a letter with its marks is several code points. */
const LETTERS = new Intl.Segmenter();

/**
 * A bot that has been removed keeps its place on the score sheet, but is no longer a player.
 * @param {View} view
 */
const players = (view) => seatList(view).filter((seat) => seat.person || !seat.left);

/**
 * @param {View} view
 * @param {string} id
 */
const partnerOf = (view, id) =>
  players(view).find((seat) => seat.id !== id && seat.team === view.seats[id].team);

/**
 * Playing alone, or beside anyone who has room for a partner.
 * @param {View} view
 * @param {string} id
 */
function teamChoices(view, id) {
  const own = view.seats[id].team;
  const others = seatList(view).filter((seat) => seat.id !== id);
  const size = (/** @type {string} */ team) =>
    others.filter((seat) => seat.team === team).length;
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
function SeatDialog({ view, seat, onClose }) {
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
          removable &&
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
  const { host, owner } = view.table;
  const level = bot && BOT_LEVELS[bot - 1].label;
  const partner = partnerOf(view, id);
  return [
    id === view.you?.seat && "You",
    id === (owner ?? host) && "Host",
    owner && id === host && "Standing in as host",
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
  const { phase, spectators, full } = view.table;
  const seats = players(view);
  const edited = seats.find(({ id }) => id === editing);
  const gathering = present(view).length > 1 && (phase === "scored" || betweenMatches(view));
  const notes = [
    spectators > 0 && `${counted(spectators, "person is", "people are")} watching.`,
    isHost(view) &&
      seats.length > 1 &&
      betweenMatches(view) &&
      "The button beside a player sets a partner, a head start or a bot’s level.",
    full && seats.length < MAX_SEATS && "A removed bot’s seat is free once this round is over.",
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
                  seat.person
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
              <${Presence} seat=${seat} gathering=${gathering} />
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
        edited &&
        isHost(view) &&
        html`
          <${SeatDialog} view=${view} seat=${edited} onClose=${() => setEditing("")} />
        `
      }
    <//>
  `;
}
