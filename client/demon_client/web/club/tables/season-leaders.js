// The top of the season's standings, for the side of a big screen.

/** @import { PartyNotice } from "../../protocol.js" */
import "../../messages/television.ftl.js";
import { useRefreshed, useTicks } from "../../ui/hooks.js";
import { html } from "../../vendor/preact.js";
import { t } from "../../words.js";
import { tagOf } from "../namesakes.js";
import { averageOf } from "../season/average.js";

/** As many as fit under the QR code. */
const SHOWN = 10;
/** A match is counted a moment after it ends, while the room is still looking. */
const REFRESH_MS = 4000;

/** @param {{party: PartyNotice}} props */
export function SeasonLeaders({ party }) {
  const { result: season } = useRefreshed(
    { type: "season", club: party.club },
    useTicks(REFRESH_MS),
  );
  const rows = season?.standings.filter(({ place }) => place).slice(0, SHOWN);
  if (!season || !rows?.length) return null;
  return html`
    <section class="season-leaders" aria-label=${t("television-season")}>
      <h2><bdi>${season.name}</bdi></h2>
      <ol class="guest-list" style=${{ "--columns": 1, "--rows": SHOWN }}>
        ${rows.map(
          (row) => html`
            <li class=${row.place === 1 ? "leading" : ""}>
              <span class="place">${row.place}</span>
              <span class="who">
                <bdi>${row.name}</bdi>
                <span class="aside">${tagOf(party, row)}</span>
              </span>
              <span class="cell"><b>${averageOf(row)}</b></span>
            </li>
          `,
        )}
      </ol>
    </section>
  `;
}
