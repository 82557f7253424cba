// The page with the player's solo statistics.

/** @import { Statistics as GameStatistics } from "../protocol.js" */
import "../messages/page.ftl.js";
import "../messages/statistics.ftl.js";
import { PastGames } from "../solo/past-games.js";
import { confirmed } from "../ui/dialog.js";
import { FigureTable, Tallies } from "../ui/figures.js";
import { clock, dollars, percent } from "../ui/format.js";
import { useAnswer } from "../ui/hooks.js";
import { ErrorPage, Loading, Page, Panel, TryAgain } from "../ui/page.js";
import { attempt } from "../ui/toasts.js";
import { html, useState } from "../vendor/preact.js";
import { rich, t } from "../words.js";

const COLUMNS = [
  t("statistics-game"),
  t("statistics-played"),
  t("statistics-won"),
  t("statistics-assisted"),
  t("statistics-streak"),
  t("statistics-best-streak"),
  t("statistics-best-time"),
  t("statistics-founded"),
];

const RESETTING = {
  title: t("statistics-reset-question"),
  text: t("statistics-reset-warning"),
  yes: t("statistics-reset-yes"),
  no: t("statistics-reset-no"),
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
      {
        game,
        title: t("statistics-house-game", { game: title }),
        figures: profile.house_statistics[game],
      },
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
      title=${t("page-statistics")}
      actions=${html`<a class="button" href="/progress">${t("statistics-progress")}</a>`}
      lead=${t("statistics-lead")}
    >
      <${Tallies}
        tallies=${{
          [t("statistics-played")]: total("played"),
          [t("statistics-won")]: total("won"),
          [t("statistics-founded")]: total("founded"),
          [t("statistics-balance")]: dollars(profile.balance),
        }}
      />
      <${Panel} title=${t("statistics-by-game")}>
        ${
          rows.length
            ? html`
                <${FigureTable} label=${t("statistics-table")} columns=${COLUMNS} rows=${rows} stacks />
              `
            : html`
                <p class="soft">
                  ${rich("statistics-none", { a: (text) => html`<a href="/solo/canfield">${text}</a>` })}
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
            <button class="button" onClick=${reset}>${t("statistics-reset")}</button>
          </div>
        `
      }
    <//>
  `;
}

/** @param {GameStatistics} figures */
function cells({ played, won, won_assisted, streak, best_streak, best_time_ms, founded }) {
  const best = best_time_ms === undefined ? "–" : clock(best_time_ms);
  return [
    played,
    `${won} (${percent(won / played)})`,
    won_assisted,
    streak,
    best_streak,
    best,
    founded,
  ];
}
