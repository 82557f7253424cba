// The first page's strip of daily games.

/** @import { Challenge } from "../protocol.js" */
import { clock, counted, points } from "../ui/format.js";
import { HomeLink } from "../ui/home-link.js";
import { useAnswer, useTicks } from "../ui/hooks.js";
import { html } from "../vendor/preact.js";

/** Midnight may come, or a win on another device. */
const REFRESH_MS = 15_000;

/** @param {Challenge} [race] */
function raceText(race) {
  if (race?.state === "racing") return "Begun, and not finished yet";
  if (!race?.own) return "The same cards and bots for everyone";
  const { points: scored, rank } = race.own;
  return `You scored ${points(scored)}${rank ? `, and are number ${rank} of ${race.players}` : ""}`;
}

export function Today() {
  const ticks = useTicks(REFRESH_MS);
  const { result: calendar } = useAnswer({ type: "calendar", days: 1 }, ticks);
  const { result: race } = useAnswer({ type: "challenge", id: "daily", rows: 0 }, ticks);
  const { state, win } = calendar?.days[calendar.today] ?? {};
  const deal = win
    ? `Won today, in ${clock(win.time_ms)}`
    : state === "shown"
      ? "You were shown today’s win"
      : state
        ? "Begun, and not won yet"
        : "The same Canfield for everyone";
  const streak = calendar?.streak
    ? `${counted(calendar.streak, "day")} in a row`
    : "Past deals to catch up on";
  return html`
    <div class="panel dailies">
      <${HomeLink} href="/daily-race" icon=${race?.own ? "check" : "bolt"} title="Daily race" text=${raceText(race)} />
      <${HomeLink} href="/daily" icon=${win ? "check" : "card"} title="Daily deal" text=${deal} />
      <${HomeLink} href="/calendar" icon="calendar" title="Calendar" text=${streak} />
    </div>
  `;
}
