// The log of a player's latest solo games.

/** @import { PastGame } from "../protocol.js" */
import "../messages/solo.ftl.js";
import "../messages/statistics.ftl.js";
import { dailyPath, shortDayName } from "../daily/days.js";
import { clock } from "../ui/format.js";
import { Panel } from "../ui/page.js";
import { html, useState } from "../vendor/preact.js";
import { date, rich, t } from "../words.js";

const AT_FIRST = 10;

/** @param {PastGame} past */
function row(past) {
  const { game, title, won, deal, daily } = past;
  const facts = [
    date(past.ended_at, { dateStyle: "medium", timeStyle: "short" }),
    clock(past.time_ms),
    t("solo-moves", { count: past.moves }),
    past.assisted && t("statistics-past-assisted"),
    past.house_rules && t("statistics-past-house-rules"),
  ];
  const name = daily
    ? t("solo-daily-deal", { day: shortDayName(daily) })
    : t("solo-numbered-deal", { deal: deal ?? "" });
  const outcome = won
    ? t("statistics-past-won", { game: title })
    : t("statistics-past-lost", { game: title, cards: past.founded });
  // The log does not keep house rules, so a link would deal another game.
  const href = past.house_rules
    ? undefined
    : daily
      ? dailyPath(game, daily)
      : `/solo/${game}?deal=${deal}`;
  return html`
    <li class="row">
      <span class="grow">
        <strong>${outcome}</strong>
        <small>
          <a href=${href}>${name}</a>
          ${facts.filter(Boolean).map((fact) => ` · ${fact}`)}
        </small>
      </span>
    </li>
  `;
}

/** @param {{games: PastGame[]}} props */
export function PastGames({ games }) {
  const [all, setAll] = useState(false);
  return html`
    <${Panel} title=${t("statistics-past-games")}>
      <p class="soft">${rich("statistics-dailies", { a: (text) => html`<a href="/calendar">${text}</a>` })}</p>
      <ul class="rows">${(all ? games : games.slice(0, AT_FIRST)).map(row)}</ul>
      ${
        !all &&
        games.length > AT_FIRST &&
        html`
          <button class="button" onClick=${() => setAll(true)}>${t("statistics-show-last", { count: games.length })}</button>
        `
      }
    <//>
  `;
}
