// The list of guests, on a phone or a television.

/** @import { GuestView, PartyNotice } from "./protocol.js" */
import { points, signed } from "../ui/words.js";
import { html } from "../vendor/preact.js";

/** @param {{party: PartyNotice, guest: GuestView}} props */
function Row({ party: { tournament, tables, guests, you }, guest }) {
  const { name, away, table, reserve, place, gained, final } = guest;
  const started = tournament && (tournament.round > 1 || tournament.phase === "finished");
  const scored = tournament ? started : guests.some(({ score }) => score);
  const seated = table && tables.length > 1 && (!tournament || tournament.phase === "playing");
  const leading = started && (final !== undefined || (place ?? Infinity) <= tournament.finalists);
  const marks = [guest.guest === you && "own", away && "away", leading && "leading"];
  return html`
    <li class=${marks.filter(Boolean).join(" ")}>
      ${
        started &&
        html`
          <span class="place">${place}</span>
        `
      }
      <bdi>${name}</bdi>
      ${
        away &&
        html`
          <span class="aside">away</span>
        `
      }
      ${
        seated &&
        html`
          <span class="aside table">
            <abbr title="Table">T</abbr>
            ${table}
          </span>
        `
      }
      ${
        reserve !== undefined &&
        html`
          <span class="reserve">
            <span class="unseen">Reserve</span>
            ${reserve}
          </span>
        `
      }
      ${
        gained !== undefined &&
        tournament?.phase === "break" &&
        tournament.round > 2 &&
        html`
          <span class="aside">${signed(gained)}</span>
        `
      }
      ${
        final !== undefined &&
        html`
          <span class="aside">final</span>
        `
      }
      ${
        scored &&
        html`
          <span class="points">${points(final ?? guest.points ?? guest.score)}</span>
        `
      }
    </li>
  `;
}

/** @param {{party: PartyNotice, columns?: number}} props */
export function Standings({ party, columns = 1 }) {
  const shape = {
    "--columns": columns,
    "--rows": Math.max(1, Math.ceil(party.guests.length / columns)),
  };
  return html`
    <ol class="guest-list" style=${shape} aria-label=${party.tournament ? "Standings" : "Guests"}>
      ${party.guests.map(
        (guest) => html`
          <${Row} key=${guest.guest} party=${party} guest=${guest} />
        `,
      )}
    </ol>
  `;
}
