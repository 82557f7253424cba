// The season's standings, for a member who is at the club's table.

/** @import { ClubNotice } from "../../protocol.js" */
import "../../messages/season.ftl.js";
import { Dialog } from "../../ui/dialog.js";
import { html } from "../../vendor/preact.js";
import { t } from "../../words.js";
import { useClub, useSeason } from "../following.js";
import { NoMatches, SeasonStandings } from "./standings.js";

/** @param {{club: ClubNotice}} props */
function Rows({ club }) {
  const { result: season, refusal } = useSeason(club);
  if (!season) return refusal?.reason;
  return html`
    <${season.matches ? SeasonStandings : NoMatches} club=${club} season=${season} />
  `;
}

/** @param {{code: string, onClose: () => void}} props */
export function StandingsDialog({ code, onClose }) {
  const { club, refusal } = useClub(code);
  return html`
    <${Dialog} title=${t("season-standings-title")} onClose=${onClose}>
      ${
        club
          ? html`
              <${Rows} club=${club} />
            `
          : refusal?.reason
      }
    <//>
  `;
}
