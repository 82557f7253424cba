// A season's evenings, each of which opens to show its matches.

/** @import { ClubMatch, ClubNotice, EveningListing, SeasonView } from "../../protocol.js" */
import { counted, points } from "../../ui/format.js";
import { useAnswer } from "../../ui/hooks.js";
import { Icon } from "../../ui/icons.js";
import { Panel } from "../../ui/page.js";
import { html, useState } from "../../vendor/preact.js";
import { day, timeOfDay } from "../dates.js";
import { Name, namesOf } from "../people.js";

const AT_FIRST = 6;

/** @param {{club: ClubNotice, match: ClubMatch}} props */
function Match({ club, match: { at, title, rounds, tournament, players } }) {
  const facts = [
    tournament ? `${title} tournament` : title,
    counted(rounds, "round"),
    timeOfDay(at),
  ];
  return html`
    <table class="club-match">
      <caption>${facts.join(" · ")}</caption>
      <thead>
        <tr>
          <th scope="col" colspan="2"><span class="visually-hidden">Place and player</span></th>
          <th scope="col">Score</th>
          <th scope="col">Points</th>
        </tr>
      </thead>
      <tbody>
        ${players.map(
          (player) => html`
            <tr class=${player.member && player.member === club.you ? "own" : ""}>
              <td>${player.place}</td>
              <th scope="row"><${Name} club=${club} person=${player} /></th>
              <td>${points(player.total)}</td>
              <td>${player.points ?? "–"}</td>
            </tr>
          `,
        )}
      </tbody>
    </table>
  `;
}

/** @param {{club: ClubNotice, season: number, evening: number}} props */
function Matches({ club, season, evening }) {
  const request = /** @type {const} */ ({ type: "evening", club: club.code, season, evening });
  const { result: matches, refusal } = useAnswer(request, club.revision);
  return html`
    <div class="stack">
      ${refusal?.reason}
      ${matches?.map(
        (match) => html`
          <${Match} club=${club} match=${match} />
        `,
      )}
    </div>
  `;
}

/** @param {{club: ClubNotice, season: number, listing: EveningListing}} props */
function Evening({ club, season, listing: { evening, at, matches, players, best } }) {
  const [open, setOpen] = useState(false);
  /** @param {{currentTarget: HTMLDetailsElement}} event */
  const toggled = ({ currentTarget }) => setOpen(currentTarget.open);
  return html`
    <details class="evening" onToggle=${toggled}>
      <summary class="row">
        <${Icon} name="next" />
        <span>
          <strong>${day(at)}</strong>
          <small>${`${counted(matches, "match", "matches")} · ${counted(players, "player")}`}</small>
        </span>
        <span class="best">
          <${Icon} name="crown" />
          <span class="visually-hidden">Best of the evening:</span>
          <bdi>${namesOf(club, best, 2)}</bdi>
        </span>
      </summary>
      ${
        open &&
        html`
          <${Matches} club=${club} season=${season} evening=${evening} />
        `
      }
    </details>
  `;
}

/** @param {{club: ClubNotice, season: SeasonView}} props */
export function Evenings({ club, season: { season, evenings } }) {
  const [most, setMost] = useState(AT_FIRST);
  return html`
    <${Panel} title="Evenings">
      <div>
        ${evenings
          .slice(-most)
          .reverse()
          .map(
            (listing) => html`
              <${Evening} key=${listing.evening} club=${club} season=${season} listing=${listing} />
            `,
          )}
      </div>
      ${
        evenings.length > most &&
        html`
          <button class="button" onClick=${() => setMost(most * 4)}>Earlier evenings</button>
        `
      }
    <//>
  `;
}
