// One member's season: their figures, their form, and how they stand against each rival.

/** @import { ClubNotice, HeadToHead, MemberStanding, SeasonView } from "../../protocol.js" */
import { Dialog } from "../../ui/dialog.js";
import { Tallies } from "../../ui/figures.js";
import { useAnswer } from "../../ui/hooks.js";
import { html } from "../../vendor/preact.js";
import { nameOf } from "../namesakes.js";
import { Avatar, Name } from "../people.js";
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
      <span class="figure" role="img" aria-label="${ahead} ahead, ${behind} behind, ${level} level">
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
  const { member, place, average, matches, wins } = row;
  const { result: rivals, refusal } = useAnswer(
    { type: "head_to_head", club: club.code, season: season.season, member },
    club.revision,
  );
  const tallies = { Place: place, Average: average.toFixed(1), Matches: matches, Won: wins };
  return html`
    <${Dialog} title=${nameOf(club, row)} onClose=${onClose}>
      <${Tallies} tallies=${tallies} />
      <${FormChart} club=${club} season=${season} rows=${[row]} />
      <div class="panel-head">
        <h3>Head to head</h3>
        <span class="eyebrow">Ahead–behind</span>
      </div>
      ${refusal?.reason}
      <ul class="club-rows head-to-head" aria-label="Head to head">
        ${rivals?.map(
          (rival) => html`
            <${Rival} club=${club} rival=${rival} />
          `,
        )}
      </ul>
    <//>
  `;
}
