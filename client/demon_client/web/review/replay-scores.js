// The strip of a replay's scores. Each name shows the round from that seat.

/** @import { View } from "../protocol.js" */
import "../messages/replay.ftl.js";
import { Player } from "../race/players.js";
import { standingsOf } from "../race/standings.js";
import { points, signed } from "../ui/format.js";
import { html } from "../vendor/preact.js";
import { t } from "../words.js";

/**
 * @param {{dealt: View, ended: View, addressOf: (seat?: string) => string}} props The views are
 *   the replay's first and last. A round that was voided or forfeited has totals, but no scores.
 */
export function ReplayScores({ dealt, ended, addressOf }) {
  const row = ended.sheet.find(({ round }) => round === dealt.round?.id);
  const teams = standingsOf(row ? ended : dealt).filter(({ team }) => team in dealt.layouts);
  return html`
    <nav class="replay-scores on-felt" aria-label=${t("replay-scores")}>
      ${teams.map(({ team, name, players, total }) => {
        const shown = team === dealt.hand?.team;
        const score = row?.scores[team];
        return html`
          <a href=${addressOf(shown ? undefined : players[0].seat)} aria-current=${shown || undefined}>
            <${Player} team=${team} name=${name} />
            ${
              score &&
              html`
                <b><span class="visually-hidden">${t("replay-this-round")}</span> ${signed(score.score)}</b>
              `
            }
            ${
              total !== score?.score &&
              html`
                <span class="soft">${t("replay-total", { points: points(total) })}</span>
              `
            }
          </a>
        `;
      })}
    </nav>
  `;
}
