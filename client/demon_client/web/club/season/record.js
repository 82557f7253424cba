// One member's season: their figures, their form, and how they stand against each rival.

/** @import { ClubNotice, HeadToHead, MemberStanding, SeasonView } from "../../protocol.js" */
import "../../messages/season.ftl.js";
import { Dialog } from "../../ui/dialog.js";
import { Tallies } from "../../ui/figures.js";
import { html } from "../../vendor/preact.js";
import { t } from "../../words.js";
import { useClubAnswer } from "../following.js";
import { nameOf } from "../namesakes.js";
import { Avatar, Name } from "../people.js";
import { averageOf } from "./average.js";
import { FormChart } from "./form-chart.js";

/** @param {{club: ClubNotice, rival: HeadToHead}} props */
function Rival({ club, rival }) {
  const { ahead, behind, level } = rival;
  return html`
    <li class="row">
      <${Avatar} person=${rival} />
      <span class="grow">
        <strong><${Name} club=${club} person=${rival} /></strong>
        <span class="share" aria-hidden="true">
          ${[ahead, level, behind].map(
            (count) => html`
              <i style=${{ flexGrow: count }} />
            `,
          )}
        </span>
      </span>
      <span class="figure" role="img" aria-label=${t("season-against-spoken", { ahead, behind, level })}>
        ${ahead}–${behind}
      </span>
    </li>
  `;
}

/**
 * @param {{club: ClubNotice, season: SeasonView, row: MemberStanding & {member: number},
 *   onClose: () => void}} props
 */
export function RecordDialog({ club, season, row, onClose }) {
  const { member, place, matches, wins } = row;
  const { result: rivals, refusal } = useClubAnswer(club, {
    type: "head_to_head",
    club: club.code,
    season: season.season,
    member,
  });
  const tallies = {
    [t("season-place")]: place,
    [t("season-average")]: averageOf(row),
    [t("season-matches")]: matches,
    [t("season-won")]: wins,
  };
  return html`
    <${Dialog} title=${nameOf(club, row)} onClose=${onClose}>
      <${Tallies} tallies=${tallies} />
      <${FormChart} club=${club} season=${season} rows=${[row]} />
      <div class="panel-head">
        <h3>${t("season-head-to-head")}</h3>
        <span class="eyebrow">${t("season-ahead-behind")}</span>
      </div>
      ${refusal?.reason}
      <ul class="club-rows head-to-head" aria-label=${t("season-head-to-head")}>
        ${rivals?.map(
          (rival) => html`
            <${Rival} club=${club} rival=${rival} />
          `,
        )}
      </ul>
    <//>
  `;
}
