// The page with a player's daily deals: today's, their streak, and the days to catch up on.

/** @import { Calendar, CalendarDay } from "../protocol.js" */
import { IconButton } from "../ui/controls.js";
import { Tallies } from "../ui/figures.js";
import { clock, counted } from "../ui/format.js";
import { useAnswer, useTicks } from "../ui/hooks.js";
import { Icon } from "../ui/icons.js";
import { ErrorPage, Loading, Page, Panel, TryAgain } from "../ui/page.js";
import { html, useState } from "../vendor/preact.js";
import { dailyPath, dayName } from "./days.js";
import { ShareResult } from "./result.js";

/** Midnight may come, or a win on another device. */
const REFRESH_MS = 15_000;
const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const MARKS = { streak: "Won on the day", late: "Caught up", opened: "Begun", shown: "Win shown" };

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
        label="Earlier month"
        disabled=${month[0] <= first}
        onClick=${() => setBack(back + 1)}
      />
      <${IconButton}
        icon="next"
        label="Later month"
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
        aria-label="${dayName(day)}${mark ? `: ${MARKS[mark]}` : ""}"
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
    ? `You won it in ${clock(win.time_ms)} and ${counted(win.moves, "move")}, ${win.assisted ? "assisted" : "unaided"}.`
    : state === "shown"
      ? "You were shown the win, so this day cannot be won."
      : day === today
        ? "It can be won. Win it today to add a day to your streak."
        : "It can be won. A day that you catch up on adds to your wins, but not to a streak.";
  return html`
    <${Panel} title=${day === today ? "Today" : dayName(day)}>
      <p>${text}</p>
      ${
        win
          ? html`
              <${ShareResult} game=${game} day=${day} win=${win} />
            `
          : html`
              <a class="button primary" href=${dailyPath(game, day)}>
                <${Icon} name="play" />
                ${state ? "Carry on" : "Play this deal"}
              </a>
            `
      }
    <//>
  `;
}

/** @param {{query: URLSearchParams}} props */
export function CalendarPage({ query }) {
  const game = query.get("game") ?? "canfield";
  const { result: calendar, refusal } = useAnswer({ type: "calendar", game }, useTicks(REFRESH_MS));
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
  const changes = next.toLocaleTimeString([], { hour: "numeric", minute: "2-digit" });
  const choose = (/** @type {string} */ day) => {
    pick(day);
    // On a phone, the day's panel is above the month.
    document.querySelector(".calendar .panel")?.scrollIntoView({ block: "nearest" });
  };
  const day = picked ?? calendar.today;
  return html`
    <${Page}
      title="Daily deals"
      lead="One ${title} deal a day, for everyone. It changes at ${changes} your time."
    >
      <div class="calendar">
        <div class="stack">
          <${Tallies}
            tallies=${{
              "Days in a row": calendar.streak,
              "Best streak": calendar.best_streak,
              "Days won": calendar.won,
            }}
          />
          <${ChosenDay} game=${game} calendar=${calendar} day=${day} />
        </div>
        <${Month} calendar=${calendar} chosen=${day} onChoose=${choose} />
      </div>
    <//>
  `;
}
