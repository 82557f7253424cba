// Players on the operator's page: finding them, the list of bans, and what can be done about one.

/** @import { Found, Named } from "../protocol.js" */
/** @import { Order } from "./operator.js" */
import { Choose, LineForm } from "../ui/controls.js";
import { confirmed, Dialog } from "../ui/dialog.js";
import { Panel } from "../ui/page.js";
import { html, useState } from "../vendor/preact.js";
import { act, date, useListing, useLiveListing } from "./operator.js";

const TIMES = [
  { value: 10, label: "10 minutes" },
  { value: 60, label: "1 hour" },
  { value: 24 * 60, label: "1 day" },
  { value: 7 * 24 * 60, label: "1 week" },
  { value: 30 * 24 * 60, label: "30 days" },
];

/** @param {Partial<Found>} player */
function facts({ banned, muted_until, seen_at, table }) {
  return [
    banned && "Banned",
    muted_until && `Muted until ${date(muted_until)}`,
    seen_at && `Seen ${date(seen_at)}${table ? ` at ${table}` : ""}`,
  ].filter(Boolean);
}

/** @param {{player: Named, onClose: () => void}} props */
function PlayerDialog({ player, onClose }) {
  const [minutes, setMinutes] = useState(60);
  const { id, name, banned, muted_until } = player;
  /** @type {(order: Order, done: string) => () => Promise<unknown>} */
  const acting = (order, done) => async () =>
    (await act({ ...order, subject: id }, done)) && onClose();
  const time = TIMES.find(({ value }) => value === minutes)?.label;
  const ban = async () => {
    const text = `${name} loses any seat, forfeits any rated match, and is kept out until you lift the ban.`;
    if (await confirmed({ title: "Ban this player?", text, yes: "Ban", no: "Cancel" }))
      await acting({ action: "ban" }, `${name} is banned.`)();
  };
  const removeName = async () => {
    const text = `${name} gets a made-up name. That cannot be undone, but they can choose another.`;
    if (await confirmed({ title: "Remove this name?", text, yes: "Remove", no: "Cancel" }))
      await acting({ action: "remove-name" }, "The name is removed.")();
  };
  /** @type {(label: string, action: () => unknown) => unknown} */
  const button = (label, action) => html`
    <button class="button" onClick=${action}>${label}</button>
  `;
  return html`
    <${Dialog} title=${name} onClose=${onClose}>
      <small>
        <code translate="no">${id}</code>
        <br />
        ${facts(player).join(" · ")}
      </small>
      <div class="muting">
        <${Choose} label="Mute for" value=${minutes} choices=${TIMES} onChange=${setMinutes} />
        <button
          class="button primary"
          onClick=${acting({ action: "mute", minutes }, `${name} is muted for ${time}.`)}
        >
          Mute
        </button>
      </div>
      <div class="actions">
        ${!!muted_until && button("Unmute", acting({ action: "unmute" }, `${name} may chat again.`))}
        ${button("Remove name", removeName)}
        ${
          banned
            ? button("Lift the ban", acting({ action: "unban" }, `${name} may play again.`))
            : button("Ban", ban)
        }
      </div>
    <//>
  `;
}

/** @param {{player: Named & Partial<Found>, role?: string}} props `role` is their part in a list. */
export function PlayerRow({ player, role }) {
  const [open, setOpen] = useState(false);
  const earlier = player.earlier_names ?? [];
  return html`
    <li class="row">
      <span class="grow">
        <strong><bdi>${player.name}</bdi></strong>
        <small>${[role, ...facts(player)].filter(Boolean).join(" · ")}</small>
        ${earlier.map(
          (name) => html`
            <small>
              ${"Earlier: "}
              <bdi>${name}</bdi>
            </small>
          `,
        )}
      </span>
      <button class="button" aria-label="Options: ${player.name}" onClick=${() => setOpen(true)}>
        Options
      </button>
      ${
        open &&
        html`
          <${PlayerDialog} player=${player} onClose=${() => setOpen(false)} />
        `
      }
    </li>
  `;
}

/** @param {{result?: Named[], refusal?: {reason: string}, empty: string}} props */
function Players({ result, refusal, empty }) {
  if (!result?.length)
    return html`
      <p class="soft">${refusal?.reason ?? (result ? empty : "Looking…")}</p>
    `;
  return html`
    <ul class="rows">
      ${result.map(
        (player) => html`
          <${PlayerRow} key=${player.id} player=${player} />
        `,
      )}
    </ul>
  `;
}

/** @param {{subject: string}} props */
function Matches({ subject }) {
  const empty = "Nobody who has been here in the last 90 days has such a name.";
  return html`
    <${Players} ...${useListing({ action: "find", subject })} empty=${empty} />
  `;
}

export function Find() {
  const [{ subject, count }, setSearch] = useState({ subject: "", count: 0 });
  return html`
    <${Panel} title="Find a player">
      <${LineForm}
        label="Part of a name, or an id"
        action="Find"
        maxlength="64"
        dir="auto"
        onSubmit=${(/** @type {string} */ subject) => setSearch({ subject, count: count + 1 })}
      />
      ${
        subject &&
        html`
          <${Matches} key=${count} subject=${subject} />
        `
      }
    <//>
  `;
}

export function Bans() {
  return html`
    <${Panel} title="Banned and muted">
      <${Players} ...${useLiveListing({ action: "bans" })} empty="Nobody is banned or muted." />
    <//>
  `;
}
