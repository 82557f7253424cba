// The leaderboard page.

/** @import { Standing } from "../protocol.js" */
import { Tallies } from "../ui/figures.js";
import { useAnswer } from "../ui/hooks.js";
import { ErrorPage, Loading, Page, Panel, TryAgain } from "../ui/page.js";
import { html } from "../vendor/preact.js";

const MEDALS = 3;

/** @param {{standing: Standing}} props */
function Row({ standing: { rank, name, rating, you, who } }) {
  return html`
    <li class="row ${you ? "own" : ""}">
      <span class="place ${rank <= MEDALS ? "medalled" : ""}">${rank.toLocaleString("en")}</span>
      <strong class="grow"><a href="/player/${who}"><bdi>${name}</bdi></a></strong>
      ${
        you &&
        html`
          <span class="chip brass">You</span>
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
      <${ErrorPage} title="No leaderboard" reason=${refusal.reason}><${TryAgain} /><//>
    `;
  if (!board)
    return html`
      <${Loading} />
    `;
  const { own, top, players } = board;
  const actions = html`
    <a class="button" href="/me">Your matches</a>
    <a class="button primary" href="/quick">Quick match</a>
  `;
  return html`
    <${Page}
      title="Leaderboard"
      lead="Ratings come from quick matches against people."
      actions=${actions}
    >
      <div class="ranking stack">
        ${
          own &&
          html`
            <${Tallies}
              tallies=${{ [`Your rank, of ${players.toLocaleString("en")}`]: own.rank.toLocaleString("en"), "Your rating": own.rating }}
            />
          `
        }
        <${Panel} title="The quickest hands">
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
                    Nobody has played a rated match here yet. The first place is free.
                  </p>
                `
          }
        <//>
      </div>
    <//>
  `;
}
