// The tables on the operator's page. Listing them reads every one, so it waits to be asked for.

/** @import { TableReport } from "../protocol.js" */
import { confirmed } from "../ui/dialog.js";
import { Panel } from "../ui/page.js";
import { html, useState } from "../vendor/preact.js";
import { act, useListing } from "./operator.js";
import { PlayerRow } from "./players.js";

/** @param {{table: TableReport}} props */
function Table({ table }) {
  const { code, game, phase, players, bots, watching } = table;
  const [open, setOpen] = useState(false);
  const facts = [
    game,
    phase,
    table.public && "public",
    `${players.length} ${players.length === 1 ? "person" : "people"}`,
    bots > 0 && `${bots} ${bots === 1 ? "bot" : "bots"}`,
    watching.length > 0 && `${watching.length} watching`,
  ];
  const close = async () => {
    const text = `Everyone is sent away from ${code}, for good.`;
    if (await confirmed({ title: "Close this table?", text, yes: "Close it", no: "Cancel" }))
      await act({ action: "close", subject: code });
  };
  const people = [
    ...players.map((player) => ({ player, role: player.present ? "Seated" : "Away" })),
    ...watching.map((player) => ({ player, role: "Watching" })),
  ];
  return html`
    <details onToggle=${(/** @type {ToggleEvent} */ event) => setOpen(event.newState === "open")}>
      <summary>
        <span translate="no">${code}</span>
        <small>${facts.filter(Boolean).join(" · ")}</small>
      </summary>
      ${
        open &&
        html`
          <ul class="rows">
            ${people.map(
              (each) => html`
                <${PlayerRow} key=${each.player.id} ...${each} />
              `,
            )}
          </ul>
          <div class="actions"><button class="button" onClick=${close}>Close the table</button></div>
        `
      }
    </details>
  `;
}

/** @param {{refreshKey: number}} props */
function Listing({ refreshKey }) {
  const { result, refusal } = useListing({ action: "tables" }, refreshKey);
  /** @type {TableReport[] | undefined} */
  const races = result?.filter((/** @type {TableReport} */ { code }) => !code.startsWith("SOLO"));
  if (!races?.length)
    return html`
      <p class="soft">${refusal?.reason ?? (races ? "No table for races is in use." : "Looking…")}</p>
    `;
  return html`
    <div>
      ${races.map(
        (table) => html`
          <${Table} key=${table.code} table=${table} />
        `,
      )}
    </div>
  `;
}

export function Tables() {
  const [asked, setAsked] = useState(0);
  const ask = html`
    <button class="button quiet" onClick=${() => setAsked(asked + 1)}>
      ${asked ? "Refresh" : "List them"}
    </button>
  `;
  return html`
    <${Panel} title="Tables" aside=${ask}>
      ${
        asked > 0 &&
        html`
          <${Listing} refreshKey=${asked} />
        `
      }
    <//>
  `;
}
