// The page with the player's solo statistics.

/** @import { Statistics as GameStatistics } from "../protocol.js" */
import { PastGames } from "../solo/past-games.js";
import { confirmed } from "../ui/dialog.js";
import { FigureTable, Tallies } from "../ui/figures.js";
import { clock, dollars } from "../ui/format.js";
import { useAnswer } from "../ui/hooks.js";
import { ErrorPage, Loading, Page, Panel, TryAgain } from "../ui/page.js";
import { attempt } from "../ui/toasts.js";
import { html, useState } from "../vendor/preact.js";

const COLUMNS = [
  "Game",
  "Played",
  "Won",
  "Assisted",
  "Streak",
  "Best streak",
  "Best time",
  "Cards founded",
];

const RESETTING = {
  title: "Reset your solo statistics?",
  text: "This clears your solo figures, casino balance and past games for good. Your daily deals, races and games under way stay.",
  yes: "Reset them",
  no: "Keep them",
};

export function Statistics() {
  const [resets, setResets] = useState(0);
  const { result: profile, refusal } = useAnswer({ type: "profile" }, resets);
  const { result: past } = useAnswer({ type: "past_games" }, resets);
  const { result: games } = useAnswer({ type: "games" });
  if (refusal)
    return html`
      <${ErrorPage} reason=${refusal.reason}><${TryAgain} /><//>
    `;
  if (!profile || !games)
    return html`
      <${Loading} />
    `;
  const reset = async () => {
    if (!(await confirmed(RESETTING))) return;
    await attempt({ type: "reset_statistics", resets: profile.resets });
    setResets(resets + 1);
  };
  const byGame = games.flatMap(({ game, title }) =>
    [
      { game, title, figures: profile.statistics[game] },
      { game, title: `${title}, house rules`, figures: profile.house_statistics[game] },
    ].filter(({ figures }) => figures),
  );
  const total = (/** @type {"played" | "won" | "founded"} */ figure) =>
    byGame.reduce((sum, { figures }) => sum + figures[figure], 0);
  const rows = byGame.map(({ game, title, figures }) => [
    html`
      <a href="/solo/${game}">${title}</a>
    `,
    ...cells(figures),
  ]);
  return html`
    <${Page}
      title="Statistics"
      actions=${html`<a class="button" href="/progress">Your progress in races</a>`}
      lead="A solo game counts once you win it, or give it up after a move. A game from a record, or of cards that you have played before, does not."
    >
      <${Tallies}
        tallies=${{
          Played: total("played"),
          Won: total("won"),
          "Cards founded": total("founded"),
          "Casino balance": dollars(profile.balance),
        }}
      />
      <${Panel} title="By game">
        ${
          rows.length
            ? html`
                <${FigureTable} label="Statistics by game" columns=${COLUMNS} rows=${rows} stacks />
              `
            : html`
                <p class="soft">
                  Nothing yet.${" "}
                  <a href="/solo/canfield">Play a game of Canfield.</a>
                </p>
              `
        }
      <//>
      ${
        !!past?.length &&
        html`
          <${PastGames} games=${past} />
        `
      }
      ${
        (rows.length > 0 || !!past?.length) &&
        html`
          <div class="actions">
            <button class="button" onClick=${reset}>Reset solo statistics</button>
          </div>
        `
      }
    <//>
  `;
}

/** @param {GameStatistics} figures */
function cells({ played, won, won_assisted, streak, best_streak, best_time_ms, founded }) {
  const best = best_time_ms === undefined ? "–" : clock(best_time_ms);
  const share = Math.round((100 * won) / played);
  return [played, `${won} (${share}%)`, won_assisted, streak, best_streak, best, founded];
}
