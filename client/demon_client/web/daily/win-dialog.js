// The dialog that follows the end of a daily deal.

/** @import { SoloView, View } from "../protocol.js" */
import "../messages/solo.ftl.js";
import "../messages/daily.ftl.js";
import { headline } from "../solo/win-dialog.js";
import { Dialog } from "../ui/dialog.js";
import { Tallies } from "../ui/figures.js";
import { clock } from "../ui/format.js";
import { useAnswer } from "../ui/hooks.js";
import { html } from "../vendor/preact.js";
import { t } from "../words.js";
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
        t("daily-won", { day: dayName(day) }),
        assisted && t("daily-won-assisted"),
        win?.streak === 0 && t("daily-won-late"),
      ]
    : [calendar && win && t("daily-won-before"), calendar && !win && t("daily-played-out")];
  return html`
    <${Dialog} title=${headline(view)} onClose=${onClose}>
      <${Tallies}
        tallies=${{
          [t("solo-tally-time")]: clock(elapsed_ms),
          [t("solo-tally-moves")]: moves,
          [t("daily-streak")]: calendar?.streak,
        }}
      />
      <p>${[...notes, refusal?.reason].filter(Boolean).join(" ")}</p>
      ${
        win &&
        html`
          <${ShareResult} game=${game} day=${day} win=${win} />
        `
      }
      <div class="actions">
        <a class="button" href="/solo/${game}">${t("daily-own-game", { game: title })}</a>
        <a class="button primary" href=${calendarPath(game)}>${t("daily-calendar")}</a>
      </div>
    <//>
  `;
}
