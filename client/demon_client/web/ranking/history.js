// The player's own page: their rating, past matches and identity.

import "../messages/ranking.ftl.js";
import { OwnChallenges } from "../challenge/panels.js";
import { connection } from "../net/connection.js";
import { toldApart } from "../race/players.js";
import { Tallies } from "../ui/figures.js";
import { points } from "../ui/format.js";
import { useAnswer, useObservable } from "../ui/hooks.js";
import { Icon } from "../ui/icons.js";
import { ErrorPage, Loading, Page, Panel, TryAgain } from "../ui/page.js";
import { html, useState } from "../vendor/preact.js";
import { date, rich, t } from "../words.js";
/** @import { History, PastMatch, Placing } from "../protocol.js" */
import { Erasure } from "./erasure.js";
import { RatingChange } from "./rating-change.js";
import { Devices } from "./transfer.js";

/**
 * Places go by team, so partners count once.
 * @param {Placing} own
 * @param {Placing[]} placings
 */
function outcome({ place, team, left }, placings) {
  if (left) return t("ranking-match-left");
  const shared = placings.some((each) => each.place === place && each.team !== team);
  if (place === 1 && !shared) return t("ranking-match-won");
  const teams = new Set(placings.map((each) => each.team)).size;
  return t("ranking-match-place", { shared, place, teams });
}

/** @param {{match: PastMatch}} props */
function Match({ match: { title, ended_at, code, replays, placings, change, ended_early } }) {
  const own = placings.find(({ you }) => you);
  if (!own) return null;
  const names = toldApart(placings);
  const facts = [
    date(ended_at, { dateStyle: "medium", timeStyle: "short" }),
    change === undefined && t("ranking-not-rated"),
    ended_early && t("ranking-ended-early"),
  ];
  return html`
    <details class="past-match">
      <summary class="row">
        <${Icon} name="next" />
        <span class="grow">
          <strong>${outcome(own, placings)} · ${title}</strong>
          <small>${facts.filter(Boolean).join(" · ")}</small>
        </span>
        ${
          change !== undefined &&
          html`
            <${RatingChange} change=${change} />
          `
        }
      </summary>
      <ol>
        ${placings.map(
          ({ place, seat, total, left, you }) => html`
            <li class=${you ? "own" : ""}>
              <span class="soft">${place}</span>
              <span class="grow">
                <bdi>${names[seat]}</bdi>
                ${
                  left &&
                  html`
                    <span class="soft">${` ${t("ranking-player-left")}`}</span>
                  `
                }
              </span>
              ${points(total)}
            </li>
          `,
        )}
      </ol>
      ${
        !replays.length &&
        html`
          <p class="soft">${t("ranking-no-replays")}</p>
        `
      }
      <div class="chips">
        ${replays.map(
          (round, i) => html`
            <a class="button" href="/review/${code}/${round}">
              <${Icon} name="bulb" />
              ${t("ranking-round", { round: i + 1 })}
            </a>
          `,
        )}
      </div>
    </details>
  `;
}

/** @param {{history: History}} props */
function Matches({ history: { matches, earlier } }) {
  const [wanted, setWanted] = useState(false);
  const more = wanted
    ? html`
        <${EarlierMatches} page=${earlier} />
      `
    : html`
        <button class="button quiet" onClick=${() => setWanted(true)}>${t("ranking-earlier")}</button>
      `;
  return html`
    ${matches.map(
      (match) => html`
        <${Match} key=${match.id} match=${match} />
      `,
    )}${earlier && more}
  `;
}

/** @param {{page: number}} props */
function EarlierMatches({ page }) {
  const [tries, setTries] = useState(0);
  const { result, refusal } = useAnswer({ type: "history", page }, tries);
  return result
    ? html`
        <${Matches} history=${result} />
      `
    : refusal &&
        html`
        <p class="soft">${refusal.reason}</p>
        <button class="button" onClick=${() => setTries(tries + 1)}>${t("common-try-again")}</button>
      `;
}

export function MatchHistory() {
  const { welcome } = useObservable(connection);
  // The history holds the player's own name, which may have changed.
  const { result: history, refusal } = useAnswer({ type: "history" }, welcome);
  if (refusal)
    return html`
      <${ErrorPage} title=${t("ranking-matches")} reason=${refusal.reason}><${TryAgain} /><//>
    `;
  if (!history || !welcome)
    return html`
      <${Loading} />
    `;
  const { rating, played, all_played, all_won, matches } = history;
  const tallies = {
    [t("ranking-played")]: all_played,
    [t("ranking-won")]: all_won,
    [t("ranking-rated")]: played,
    [t("ranking-rating")]: played ? rating : "–",
  };
  const bdi = (/** @type {string} */ text) => html`<bdi>${text}</bdi>`;
  const actions = html`
    <a class="button" href="/progress">${t("ranking-progress")}</a>
    <a class="button" href="/leaderboard">${t("ranking-leaderboard")}</a>
    <a class="button primary" href="/quick">${t("ranking-quick-match")}</a>
  `;
  return html`
    <${Page}
      title=${t("ranking-matches")}
      lead=${rich("ranking-playing-as", { name: welcome.name, bdi })}
      actions=${actions}
    >
      <div class="history">
        <${Tallies} tallies=${tallies} />
      </div>
      <div class="halves history">
        <${Panel} title=${t("ranking-history")}>
          ${
            matches.length
              ? html`
                  <div><${Matches} key=${matches[0].id} history=${history} /></div>
                `
              : html`
                  <p class="soft">${t("ranking-no-matches")}</p>
                `
          }
        <//>
        <div class="stack">
          <${OwnChallenges} />
          <${Devices} />
          <${Erasure} name=${welcome.name} />
        </div>
      </div>
    <//>
  `;
}
