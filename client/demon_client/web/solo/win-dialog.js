// The dialog that follows a solo win.

/** @import { TableSession } from "../net/table-session.js" */
/** @import { SoloView, View } from "../protocol.js" */
import "../messages/board.ftl.js";
import "../messages/solo.ftl.js";
import "../messages/page.ftl.js";
import { Dialog } from "../ui/dialog.js";
import { Tallies } from "../ui/figures.js";
import { clock, dollars } from "../ui/format.js";
import { useAnswer } from "../ui/hooks.js";
import { html } from "../vendor/preact.js";
import { t } from "../words.js";
import { deal } from "./actions.js";
import { DealLink } from "./deal-link.js";

/** @param {View} view */
export const headline = ({ solo }) => (solo?.counts ? t("board-you-won") : t("solo-played-out"));

/** @param {{session: TableSession, view: View, onClose: () => void}} props */
export function WinDialog({ session, view, onClose }) {
  const { game, title, rules, house_rules } = view.table;
  const solo = /** @type {SoloView} */ (view.solo);
  const { elapsed_ms, moves, winnings, assisted, counts } = solo;
  const { result: profile } = useAnswer({ type: "profile" });
  // Casino scoring changes no move, so it alone leaves a game standard.
  const house = house_rules.length > (rules.casino === "off" ? 0 : 1);
  const figures = counts ? profile?.[house ? "house_statistics" : "statistics"][game] : undefined;
  const tallies = {
    [t("solo-tally-time")]: clock(elapsed_ms),
    [t("solo-tally-moves")]: moves,
    ...(winnings === undefined
      ? { [t("solo-tally-streak")]: figures?.streak }
      : {
          [t("solo-tally-winnings")]: dollars(winnings),
          [t("solo-tally-balance")]: profile && dollars(profile.balance),
        }),
  };
  const best = !assisted && figures?.best_time_ms === elapsed_ms;
  const notes = [
    !counts && (solo.deal ? t("solo-uncounted-seen") : t("solo-uncounted-record")),
    counts && assisted && t("solo-won-assisted"),
    figures &&
      (house
        ? t("solo-house-wins", { won: figures.won, played: figures.played, game: title })
        : t("solo-wins", { won: figures.won, played: figures.played, game: title })),
    best && (house ? t("solo-house-best-time") : t("solo-best-time")),
  ];
  return html`
    <${Dialog} title=${headline(view)} onClose=${onClose}>
      <${Tallies} tallies=${tallies} />
      <p>${notes.filter(Boolean).join(" ")}</p>
      ${
        view.solo?.deal &&
        html`
          <${DealLink} view=${view} />
        `
      }
      <div class="actions">
        <a class="button" href="/statistics">${t("page-statistics")}</a>
        <button class="button primary" onClick=${() => deal(session, { game, fresh: true })}>
          ${t("solo-play-again")}
        </button>
      </div>
    <//>
  `;
}
