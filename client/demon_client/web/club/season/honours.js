// A club's honours: a season's champion and its bests, and the champions of past seasons.

/** @import { Best, ClubNotice, SeasonListing } from "../../protocol.js" */
import { clock, counted, points } from "../../ui/format.js";
import { Icon } from "../../ui/icons.js";
import { Panel } from "../../ui/page.js";
import { html } from "../../vendor/preact.js";
import { day } from "../dates.js";
import { namesOf } from "../people.js";

/** @type {Record<Best["kind"], [label: string, write: (value: number) => string]>} */
const BESTS = {
  round: ["Best round", points],
  out: ["Quickest out", clock],
  margin: ["Widest win", points],
  streak: ["Wins in a row", points],
};

/** @param {{club: ClubNotice, season: SeasonListing}} props */
export function Champion({ club, season: { name, champions } }) {
  if (!champions?.length) return null;
  return html`
    <section class="champion on-felt" aria-label="Champion">
      <${Icon} name="crown" />
      <p class="eyebrow">${champions.length > 1 ? "Champions" : "Champion"} of <bdi>${name}</bdi></p>
      <h2>${namesOf(club, champions, 6)}</h2>
    </section>
  `;
}

/** @param {{club: ClubNotice, bests: Best[]}} props */
export function Bests({ club, bests }) {
  if (!bests.length) return null;
  return html`
    <${Panel} title="Bests">
      <dl class="bests">
        ${bests.map(({ kind, value, holders, at }) => {
          const [label, write] = BESTS[kind];
          return html`
            <div>
              <dt class="eyebrow">${label}</dt>
              <dd>
                <b>${write(value)}</b>
                <strong>${namesOf(club, holders, 2)}</strong>
                <small>${day(at)}</small>
              </dd>
            </div>
          `;
        })}
      </dl>
    <//>
  `;
}

/** @param {{club: ClubNotice, shown: number, onChoose: (season: number) => void}} props */
export function AllSeasons({ club, shown, onChoose }) {
  if (club.seasons.length < 2) return null;
  /** @param {SeasonListing} listing */
  const row = ({ season, name, matches, closed_at, champions }) => html`
    <li class=${season === shown ? "own" : ""}>
      <button class="row" aria-current=${season === shown} onClick=${() => onChoose(season)}>
        <span class="grow">
          <strong><bdi>${name}</bdi></strong>
          <small>
            ${`${counted(matches, "match", "matches")} · ${closed_at ? day(closed_at) : "under way"}`}
          </small>
        </span>
        ${
          !!champions?.length &&
          html`
            <span class="best">
              <${Icon} name="crown" />
              <span class="visually-hidden">Champion:</span>
              <bdi>${namesOf(club, champions, 2)}</bdi>
            </span>
          `
        }
      </button>
    </li>
  `;
  return html`
    <${Panel} title="All seasons">
      <ul class="club-rows">${club.seasons.map(row).reverse()}</ul>
    <//>
  `;
}
