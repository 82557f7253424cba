// The first page's strip of daily games.

/** @import { Challenge } from "../protocol.js" */
import "../messages/home.ftl.js";
import { clock, points } from "../ui/format.js";
import { HomeLink } from "../ui/home-link.js";
import { useRefreshed, useTicks } from "../ui/hooks.js";
import { html } from "../vendor/preact.js";
import { t } from "../words.js";

/** Midnight may come, or a win on another device. */
const REFRESH_MS = 15_000;

/** @param {Challenge} [race] */
function raceText(race) {
  if (race?.state === "racing") return t("home-daily-race-begun-hint");
  if (!race?.own) return t("home-daily-race-hint");
  const { points: scored, rank } = race.own;
  return rank
    ? t("home-daily-race-ranked-hint", { points: points(scored), rank, players: race.players })
    : t("home-daily-race-scored-hint", { points: points(scored) });
}

export function Today() {
  const ticks = useTicks(REFRESH_MS);
  const { result: calendar } = useRefreshed({ type: "calendar", days: 1 }, ticks);
  const { result: race } = useRefreshed({ type: "challenge", id: "daily", rows: 0 }, ticks);
  const { state, win } = calendar?.days[calendar.today] ?? {};
  const deal = win
    ? t("home-daily-deal-won-hint", { time: clock(win.time_ms) })
    : state === "shown"
      ? t("home-daily-deal-shown-hint")
      : state
        ? t("home-daily-deal-begun-hint")
        : t("home-daily-deal-hint");
  const streak = calendar?.streak
    ? t("home-streak-hint", { days: calendar.streak })
    : t("home-calendar-hint");
  return html`
    <div class="panel dailies">
      <${HomeLink} href="/daily-race" icon=${race?.own ? "check" : "bolt"} title=${t("home-daily-race")} text=${raceText(race)} />
      <${HomeLink} href="/daily" icon=${win ? "check" : "card"} title=${t("home-daily-deal")} text=${deal} />
      <${HomeLink} href="/calendar" icon="calendar" title=${t("home-calendar")} text=${streak} />
    </div>
  `;
}
