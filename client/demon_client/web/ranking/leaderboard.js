// The leaderboard page.

/** @import { Standing } from "../protocol.js" */
import "../messages/ranking.ftl.js";
import { Tallies } from "../ui/figures.js";
import { useAnswer } from "../ui/hooks.js";
import { ErrorPage, Loading, Page, Panel, TryAgain } from "../ui/page.js";
import { html } from "../vendor/preact.js";
import { number, t } from "../words.js";

const MEDALS = 3;

/** @param {{standing: Standing}} props */
function Row({ standing: { rank, name, rating, you, who } }) {
  return html`
    <li class="row ${you ? "own" : ""}">
      <span class="place ${rank <= MEDALS ? "medalled" : ""}">${number(rank)}</span>
      <strong class="grow"><a href="/player/${who}"><bdi>${name}</bdi></a></strong>
      ${
        you &&
        html`
          <span class="chip brass">${t("ranking-you")}</span>
        `
      }
      <span class="rating">${rating}</span>
    </li>
  `;
}

export function Leaderboard() {
  const { result: board, refusal } = useAnswer({ type: "leaderboard" });
  if (refusal)
    return html`
      <${ErrorPage} title=${t("ranking-no-leaderboard")} reason=${refusal.reason}><${TryAgain} /><//>
    `;
  if (!board)
    return html`
      <${Loading} />
    `;
  const { own, top, players } = board;
  const actions = html`
    <a class="button" href="/me">${t("ranking-matches")}</a>
    <a class="button primary" href="/quick">${t("ranking-quick-match")}</a>
  `;
  return html`
    <${Page}
      title=${t("ranking-leaderboard")}
      lead=${t("ranking-lead")}
      actions=${actions}
    >
      <div class="ranking stack">
        ${
          own &&
          html`
            <${Tallies}
              tallies=${{ [t("ranking-your-rank", { players })]: number(own.rank), [t("ranking-your-rating")]: own.rating }}
            />
          `
        }
        <${Panel} title=${t("ranking-best")}>
          ${
            top.length
              ? html`
                  <ol class="rows">
                    ${top.map(
                      (standing) => html`
                        <${Row} standing=${standing} />
                      `,
                    )}
                  </ol>
                `
              : html`
                  <p class="soft">
                    ${t("ranking-empty")}
                  </p>
                `
          }
        <//>
      </div>
    <//>
  `;
}
