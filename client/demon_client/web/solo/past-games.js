// The log of a player's latest solo games.

/** @import { PastGame } from "../protocol.js" */
import { dailyPath } from "../daily/days.js";
import { clock, counted } from "../ui/format.js";
import { Panel } from "../ui/page.js";
import { html, useState } from "../vendor/preact.js";

const AT_FIRST = 10;

/** @param {PastGame} past */
function row(past) {
  const { game, title, won, deal, daily } = past;
  const facts = [
    new Date(past.ended_at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" }),
    clock(past.time_ms),
    counted(past.moves, "move"),
    past.assisted && "assisted",
    past.house_rules && "house rules",
  ];
  const name = daily ? `Daily deal, ${daily}` : `Deal ${deal}`;
  // The log does not keep house rules, so a link would deal another game.
  const href = past.house_rules
    ? undefined
    : daily
      ? dailyPath(game, daily)
      : `/solo/${game}?deal=${deal}`;
  return html`
    <li class="row">
      <span class="grow">
        <strong>${title}: ${won ? "won" : `lost, with ${counted(past.founded, "card")} up`}</strong>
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
    <${Panel} title="Past games">
      <p class="soft">Daily deals count in <a href="/calendar">their calendar</a>, and not in the figures above.</p>
      <ul class="rows">${(all ? games : games.slice(0, AT_FIRST)).map(row)}</ul>
      ${
        !all &&
        games.length > AT_FIRST &&
        html`
          <button class="button" onClick=${() => setAll(true)}>Show the last ${games.length}</button>
        `
      }
    <//>
  `;
}
