// The dialog that follows a solo win.

/** @import { TableSession } from "../net/table-session.js" */
/** @import { SoloView, View } from "../protocol.js" */
import { Dialog } from "../ui/dialog.js";
import { Tallies } from "../ui/figures.js";
import { clock, counted, dollars } from "../ui/format.js";
import { useAnswer } from "../ui/hooks.js";
import { html } from "../vendor/preact.js";
import { deal } from "./actions.js";
import { DealLink } from "./deal-link.js";

/** @param {View} view */
export const headline = ({ solo }) => (solo?.counts ? "You won!" : "Played out");

/** @param {SoloView} solo */
function uncounted({ deal }) {
  const why = deal
    ? "you had seen its cards before, or been shown the win"
    : "it came from a record";
  return `This game does not count, since ${why}. Finishing it changed no statistic or balance.`;
}

/** @param {{session: TableSession, view: View, onClose: () => void}} props */
export function WinDialog({ session, view, onClose }) {
  const { game, title, rules, house_rules } = view.table;
  const solo = /** @type {SoloView} */ (view.solo);
  const { elapsed_ms, moves, winnings, assisted, counts } = solo;
  const { result: profile } = useAnswer({ type: "profile" });
  // Casino scoring changes no move, so it alone leaves a game standard.
  const house = house_rules.length > (rules.casino === "off" ? 0 : 1);
  const figures = counts ? profile?.[house ? "house_statistics" : "statistics"][game] : undefined;
  const played = `${title}${house ? " under house rules" : ""}`;
  const casino = winnings !== undefined && {
    Winnings: dollars(winnings),
    Balance: profile && dollars(profile.balance),
  };
  return html`
    <${Dialog} title=${headline(view)} onClose=${onClose}>
      <${Tallies}
        tallies=${{ Time: clock(elapsed_ms), Moves: moves, ...(casino || { Streak: figures?.streak }) }}
      />
      <p>
        ${!counts && uncounted(solo)}
        ${counts && assisted && "This win is marked as assisted, since it used undo, the coach or an export. "}
        ${figures && `You have won ${figures.won} of ${counted(figures.played, "game")} of ${played}.`}
        ${!assisted && figures?.best_time_ms === elapsed_ms && ` This is your best time${house ? " under them" : ""}.`}
      </p>
      ${
        view.solo?.deal &&
        html`
          <${DealLink} view=${view} />
        `
      }
      <div class="actions">
        <a class="button" href="/statistics">Statistics</a>
        <button class="button primary" onClick=${() => deal(session, { game, fresh: true })}>
          Play again
        </button>
      </div>
    <//>
  `;
}
