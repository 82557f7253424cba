// A season's evenings, each of which opens to show its matches.

/** @import { ClubMatch, ClubNotice, EveningListing, SeasonView } from "../../protocol.js" */
import "../../messages/season.ftl.js";
import { points } from "../../ui/format.js";
import { Icon } from "../../ui/icons.js";
import { Panel } from "../../ui/page.js";
import { html, useState } from "../../vendor/preact.js";
import { t } from "../../words.js";
import { day, timeOfDay } from "../dates.js";
import { useClubAnswer } from "../following.js";
import { Name, namesOf } from "../people.js";

const AT_FIRST = 6;

/** @param {{club: ClubNotice, match: ClubMatch}} props */
function Match({ club, match: { at, title, rounds, tournament, players } }) {
  const facts = t("season-match-facts", { game: title, tournament, rounds, time: timeOfDay(at) });
  return html`
    <table class="club-match">
      <caption>${facts}</caption>
      <thead>
        <tr>
          <th scope="col" colspan="2"><span class="visually-hidden">${t("season-place-and-player")}</span></th>
          <th scope="col">${t("season-score")}</th>
          <th scope="col">${t("season-points")}</th>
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
  const { result: matches, refusal } = useClubAnswer(club, request);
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
          <small>${t("season-evening-facts", { matches, players })}</small>
        </span>
        <span class="best">
          <${Icon} name="crown" />
          <span class="visually-hidden">${t("season-evening-best", { count: best.length })}</span>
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
    <${Panel} title=${t("season-evenings")}>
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
          <button class="button" onClick=${() => setMost(most * 4)}>${t("season-earlier-evenings")}</button>
        `
      }
    <//>
  `;
}
