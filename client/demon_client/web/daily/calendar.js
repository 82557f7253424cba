// The page with a player's daily deals: today's, their streak, and the days to catch up on.

/** @import { Calendar, CalendarDay } from "../protocol.js" */
import "../messages/daily.ftl.js";
import { IconButton } from "../ui/controls.js";
import { Tallies } from "../ui/figures.js";
import { clock } from "../ui/format.js";
import { useAnswer, useRefreshed, useTicks } from "../ui/hooks.js";
import { Icon } from "../ui/icons.js";
import { ErrorPage, Loading, Page, Panel, TryAgain } from "../ui/page.js";
import { html, useState } from "../vendor/preact.js";
import { date, t } from "../words.js";
import { dailyPath, dayName } from "./days.js";
import { ShareResult } from "./result.js";

/** Midnight may come, or a win on another device. */
const REFRESH_MS = 15_000;
/** The year 2024 began on a Monday. */
const WEEKDAYS = [1, 2, 3, 4, 5, 6, 7].map((day) =>
  dayName(`2024-01-0${day}`, { weekday: "short" }),
);
const MARKS = {
  streak: t("daily-mark-streak"),
  late: t("daily-mark-late"),
  opened: t("daily-mark-opened"),
  shown: t("daily-mark-shown"),
};

/** @param {CalendarDay} [day] */
const markOf = (day) =>
  day && (day.state === "won" ? (day.win?.streak ? "streak" : "late") : day.state);

/** @param {string} today @param {number} monthsBack */
function daysOfMonth(today, monthsBack) {
  const [year, month] = today.split("-").map(Number);
  const dateOf = (/** @type {number} */ day, ahead = 0) =>
    new Date(Date.UTC(year, month - 1 - monthsBack + ahead, day));
  const length = dateOf(0, 1).getUTCDate();
  return Array.from({ length }, (_, i) =>
    dateOf(i + 1)
      .toISOString()
      .slice(0, 10),
  );
}

/** @param {{calendar: Calendar, chosen: string, onChoose: (day: string) => void}} props */
function Month({ calendar: { today, first, days }, chosen, onChoose }) {
  const [back, setBack] = useState(0);
  const month = daysOfMonth(today, back);
  const firstColumn = ((new Date(month[0]).getUTCDay() + 6) % 7) + 1;
  const turns = html`
    <span class="month-turns">
      <${IconButton}
        icon="back"
        label=${t("daily-earlier-month")}
        disabled=${month[0] <= first}
        onClick=${() => setBack(back + 1)}
      />
      <${IconButton}
        icon="next"
        label=${t("daily-later-month")}
        disabled=${!back}
        onClick=${() => setBack(back - 1)}
      />
    </span>
  `;
  const cell = (/** @type {string} */ day, /** @type {number} */ i) => {
    const mark = markOf(days[day]);
    return html`
      <button
        key=${day}
        class="day ${mark ?? ""}"
        style=${i ? undefined : { gridColumnStart: firstColumn }}
        aria-label=${mark ? t("daily-marked-day", { day: dayName(day), mark: MARKS[mark] }) : dayName(day)}
        aria-current=${day === today ? "date" : undefined}
        aria-pressed=${day === chosen}
        disabled=${day > today || day < first}
        onClick=${() => onChoose(day)}
      >
        ${i + 1}
      </button>
    `;
  };
  return html`
    <${Panel} title=${dayName(month[0], { month: "long", year: "numeric" })} aside=${turns}>
      <div class="month">
        ${WEEKDAYS.map(
          (name) => html`
            <small aria-hidden="true">${name}</small>
          `,
        )}
        ${month.map(cell)}
      </div>
      <ul class="day-key">
        ${Object.entries(MARKS).map(
          ([mark, meaning]) => html`
            <li>
              <span class="day ${mark}" />
              ${meaning}
            </li>
          `,
        )}
      </ul>
    <//>
  `;
}

/** @param {{game: string, calendar: Calendar, day: string}} props */
function ChosenDay({ game, calendar: { today, days }, day }) {
  const { state, win } = days[day] ?? {};
  const text = win
    ? t("daily-won-in", { time: clock(win.time_ms), moves: win.moves, assisted: win.assisted })
    : state === "shown"
      ? t("daily-shown")
      : day === today
        ? t("daily-open-today")
        : t("daily-open-late");
  return html`
    <${Panel} title=${day === today ? t("daily-today") : dayName(day)}>
      <p>${text}</p>
      ${
        win
          ? html`
              <${ShareResult} game=${game} day=${day} win=${win} />
            `
          : html`
              <a class="button primary" href=${dailyPath(game, day)}>
                <${Icon} name="play" />
                ${state ? t("daily-carry-on") : t("daily-play")}
              </a>
            `
      }
    <//>
  `;
}

/** @param {{query: URLSearchParams}} props */
export function CalendarPage({ query }) {
  const game = query.get("game") ?? "canfield";
  const ticks = useTicks(REFRESH_MS);
  const { result: calendar, refusal } = useRefreshed({ type: "calendar", game }, ticks);
  const { result: games } = useAnswer({ type: "games" });
  const [picked, pick] = useState(/** @type {string | undefined} */ (undefined));
  if (refusal)
    return html`
      <${ErrorPage} reason=${refusal.reason}><${TryAgain} /><//>
    `;
  if (!calendar || !games)
    return html`
      <${Loading} />
    `;
  const title = games.find((each) => each.game === game)?.title ?? "";
  const next = new Date(new Date(calendar.today).setUTCHours(24));
  const changes = date(next, { hour: "numeric", minute: "2-digit" });
  const choose = (/** @type {string} */ day) => {
    pick(day);
    // On a phone, the day's panel is above the month.
    document.querySelector(".calendar .panel")?.scrollIntoView({ block: "nearest" });
  };
  const day = picked ?? calendar.today;
  return html`
    <${Page}
      title=${t("daily-title")}
      lead=${t("daily-lead", { game: title, time: changes })}
    >
      <div class="calendar">
        <div class="stack">
          <${Tallies}
            tallies=${{
              [t("daily-streak")]: calendar.streak,
              [t("daily-best-streak")]: calendar.best_streak,
              [t("daily-days-won")]: calendar.won,
            }}
          />
          <${ChosenDay} game=${game} calendar=${calendar} day=${day} />
        </div>
        <${Month} calendar=${calendar} chosen=${day} onChoose=${choose} />
      </div>
    <//>
  `;
}
