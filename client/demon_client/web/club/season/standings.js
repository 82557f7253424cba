// A season's standings. Each row opens that member's record.

/** @import { ClubNotice, MemberStanding, SeasonView } from "../../protocol.js" */
import "../../messages/season.ftl.js";
import { Icon } from "../../ui/icons.js";
import { html, useState } from "../../vendor/preact.js";
import { t } from "../../words.js";
import { Avatar, Name } from "../people.js";
import { averageOf } from "./average.js";
import { RecordDialog } from "./record.js";

export function NoMatches() {
  return html`
    <div class="no-matches">
      <span class="medal"><${Icon} name="crown" /></span>
      <p>${t("season-no-matches")}</p>
    </div>
  `;
}

/** @param {{club: ClubNotice, season: SeasonView, row: MemberStanding, onOpen: () => void}} props */
function Standing({ club, season, row, onOpen }) {
  const { member, place, matches, wins } = row;
  const played = place
    ? t("season-played", { matches, wins })
    : t("season-too-few-played", { matches, needed: season.needed });
  return html`
    <li class=${member && member === club.you ? "own" : ""}>
      <button class="row ${place ? "" : "unplaced"}" disabled=${!member} onClick=${onOpen}>
        <span class="place ${place === 1 ? "first" : ""}">${place ?? "–"}</span>
        <${Avatar} person=${row} />
        <span class="grow">
          <strong><${Name} club=${club} person=${row} /></strong>
          <small>${played}</small>
        </span>
        <span class="figure">
          <span class="visually-hidden">${t("season-average")} </span>
          ${averageOf(row)}
        </span>
      </button>
    </li>
  `;
}

/**
 * @param {{club: ClubNotice, season: SeasonView, most?: number}} props
 *   Beyond the first `most` rows, only the player's own is shown.
 */
export function SeasonStandings({ club, season, most = Infinity }) {
  const [chosen, choose] = useState(/** @type {number | undefined} */ (undefined));
  const rows = season.standings.filter(
    ({ member }, i) => i < most || (member && member === club.you),
  );
  const record = chosen && season.standings.find(({ member }) => member === chosen);
  return html`
    <ol class="club-rows" aria-label=${t("season-standings-of", { season: season.name })}>
      ${rows.map(
        (row) => html`
          <${Standing} club=${club} season=${season} row=${row} onOpen=${() => choose(row.member)} />
        `,
      )}
    </ol>
    ${
      record &&
      html`
        <${RecordDialog} club=${club} season=${season} row=${record} onClose=${() => choose(undefined)} />
      `
    }
  `;
}
