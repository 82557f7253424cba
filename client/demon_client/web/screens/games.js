// The page that lists every game.

/** @import { GameInfo, Kind } from "../protocol.js" */
import "../messages/game.ftl.js";
import "../messages/page.ftl.js";
import { CardFan } from "../ui/card-fan.js";
import { useAnswer } from "../ui/hooks.js";
import { Page } from "../ui/page.js";
import { html } from "../vendor/preact.js";
import { t } from "../words.js";
import { PlayLinks } from "./rules.js";

/** @type {[Kind, string][]} */
const SECTIONS = [
  ["race", t("game-races")],
  ["solo", t("game-solo")],
];

/**
 * Two cards that stand for a game: the same ones each time, and from its own pack.
 * @param {number} place
 */
function emblem(place) {
  return [0, 1].map((i) => "A23456789T"[(place * 3 + 1 - i) % 10] + "SHCD"[(place + i) % 4]);
}

/** @param {{info: GameInfo, place: number}} props */
function Game({ info: { game, kind, title, summary, also_called, rules }, place }) {
  return html`
    <li class="panel game">
      <div class="emblem"><${CardFan} cards=${emblem(place)} pack=${rules.pack} faceStyle="bold" /></div>
      <div>
        <h3>${title}</h3>
        ${
          also_called.length > 0 &&
          html`
            <small>${t("game-also-called", { names: also_called })}</small>
          `
        }
      </div>
      <p>${summary}</p>
      <div class="actions">
        <${PlayLinks} game=${game} kind=${kind} />
        <a class="button quiet" href="/rules/${game}" aria-label=${t("game-rules-of", { title })}>
          ${t("game-rules")}
        </a>
      </div>
    </li>
  `;
}

export function Games() {
  const { result: games } = useAnswer({ type: "games" });
  return html`
    <${Page} title=${t("page-all-games")} lead=${t("game-all-lead")}>
      ${
        games &&
        SECTIONS.map(
          ([kind, heading]) => html`
            <h2>${heading}</h2>
            <ul class="games">
              ${games.map(
                (info, i) =>
                  info.kind === kind &&
                  html`
                    <${Game} info=${info} place=${i} />
                  `,
              )}
            </ul>
          `,
        )
      }
    <//>
  `;
}
