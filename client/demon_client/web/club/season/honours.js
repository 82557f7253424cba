// A club's honours: a season's champion and its bests, and the champions of past seasons.

/** @import { Best, ClubNotice, SeasonListing } from "../../protocol.js" */
import "../../messages/season.ftl.js";
import { clock, points } from "../../ui/format.js";
import { Icon } from "../../ui/icons.js";
import { Panel } from "../../ui/page.js";
import { html } from "../../vendor/preact.js";
import { rich, t } from "../../words.js";
import { day } from "../dates.js";
import { namesOf } from "../people.js";

/** @param {{club: ClubNotice, season: SeasonListing}} props */
export function Champion({ club, season: { name, champions } }) {
  if (!champions?.length) return null;
  const heading = rich("season-champion-of", {
    season: name,
    count: champions.length,
    bdi: (text) => html`<bdi>${text}</bdi>`,
  });
  return html`
    <section class="champion on-felt" aria-label=${t("season-champion")}>
      <${Icon} name="crown" />
      <p class="eyebrow">${heading}</p>
      <h2>${namesOf(club, champions, 6)}</h2>
    </section>
  `;
}

/** @param {{club: ClubNotice, bests: Best[]}} props */
export function Bests({ club, bests }) {
  if (!bests.length) return null;
  return html`
    <${Panel} title=${t("season-bests")}>
      <dl class="bests">
        ${bests.map(({ kind, value, holders, at }) => {
          const write = kind === "out" ? clock : points;
          return html`
            <div>
              <dt class="eyebrow">${t("season-best", { kind })}</dt>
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
            ${closed_at ? t("season-listed-closed", { matches, end: day(closed_at) }) : t("season-listed-open", { matches })}
          </small>
        </span>
        ${
          !!champions?.length &&
          html`
            <span class="best">
              <${Icon} name="crown" />
              <span class="visually-hidden">${t("season-champion-spoken", { count: champions.length })}</span>
              <bdi>${namesOf(club, champions, 2)}</bdi>
            </span>
          `
        }
      </button>
    </li>
  `;
  return html`
    <${Panel} title=${t("season-all")}>
      <ul class="club-rows all-seasons">${club.seasons.map(row).reverse()}</ul>
    <//>
  `;
}
