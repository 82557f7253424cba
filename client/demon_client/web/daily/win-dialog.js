// The dialog that follows the end of a daily deal.

/** @import { SoloView, View } from "../protocol.js" */
import { headline } from "../solo/win-dialog.js";
import { Dialog } from "../ui/dialog.js";
import { Tallies } from "../ui/figures.js";
import { clock } from "../ui/format.js";
import { useAnswer } from "../ui/hooks.js";
import { html } from "../vendor/preact.js";
import { calendarPath, dayName } from "./days.js";
import { ShareResult } from "./result.js";

/** @param {{view: View, day: string, onClose: () => void}} props */
export function DailyWinDialog({ view, day, onClose }) {
  const { game, title } = view.table;
  const { elapsed_ms, moves, counts, assisted } = /** @type {SoloView} */ (view.solo);
  const { result: calendar, refusal } = useAnswer({ type: "calendar", game });
  const win = calendar?.days[day]?.win;
  const notes = counts
    ? [
        `You have won the daily deal of ${dayName(day)}.`,
        assisted && "It is marked as assisted: by undo, the coach, an export or cards seen before.",
        win?.streak === 0 && "Catching up fills in the calendar, but not a streak.",
      ]
    : [
        calendar && win && "You had won this deal already, and that result stands.",
        calendar && !win && "You were shown the win, so this day does not count as won.",
      ];
  return html`
    <${Dialog} title=${headline(view)} onClose=${onClose}>
      <${Tallies}
        tallies=${{ Time: clock(elapsed_ms), Moves: moves, "Days in a row": calendar?.streak }}
      />
      <p>${[...notes, refusal?.reason].filter(Boolean).join(" ")}</p>
      ${
        win &&
        html`
          <${ShareResult} game=${game} day=${day} win=${win} />
        `
      }
      <div class="actions">
        <a class="button" href="/solo/${game}">Your own ${title}</a>
        <a class="button primary" href=${calendarPath(game)}>Calendar</a>
      </div>
    <//>
  `;
}
