/** @import { SoloView, View } from "../protocol.js" */
/** @import { Sitting } from "../net/sitting.js" */
import { departures } from "../rules/form.js";
import { withQuery } from "../rules/text.js";
import { Dialog } from "../ui/dialog.js";
import { useAnswer } from "../ui/hooks.js";
import { Tallies } from "../ui/page.js";
import { CopyLink } from "../ui/sharing.js";
import { clock, counted, dollars } from "../ui/words.js";
import { html } from "../vendor/preact.js";
import { deal } from "./dealing.js";

/** @param {{view: View}} props */
export function DealLink({ view: { table, solo } }) {
  const standard = useAnswer({ type: "games" }).result?.find(
    ({ game }) => game === table.game,
  )?.rules;
  if (!solo?.deal)
    return html`
      <p class="soft">This game came from a record, so it has no deal number.</p>
    `;
  const path = withQuery(`/solo/${table.game}`, {
    deal: solo.deal,
    ...departures(table.rules, standard ?? {}),
  });
  return html`
    <p>This is deal ${solo.deal}. Its link gives anyone the same cards.</p>
    <${CopyLink} label="Link to this deal" path=${path} />
  `;
}

/** @param {View} view */
export const headline = ({ solo }) => (solo?.counts ? "You won!" : "Played out");

/** @param {SoloView} solo */
function uncounted({ deal }) {
  const why = deal ? "you had seen its cards before, or been shown the win" : "it came from a record";
  return `This game does not count, since ${why}. Finishing it changed no statistic or balance.`;
}

/** @param {{sitting: Sitting, view: View, onClose: () => void}} props */
export function WinDialog({ sitting, view, onClose }) {
  const { game, title, rules, house_rules } = view.table;
  const solo = /** @type {SoloView} */ (view.solo);
  const { elapsed_ms, moves, winnings, assisted, counts } = solo;
  const { result: profile } = useAnswer({ type: "profile" });
  // Casino scoring changes no move, so it alone leaves a game standard.
  const house = house_rules.length > (rules.casino === "off" ? 0 : 1);
  const career = counts ? profile?.[house ? "house_statistics" : "statistics"][game] : undefined;
  const played = `${title}${house ? " under house rules" : ""}`;
  const casino = winnings !== undefined && {
    Winnings: dollars(winnings),
    Balance: profile && dollars(profile.balance),
  };
  return html`
    <${Dialog} title=${headline(view)} onClose=${onClose}>
      <${Tallies}
        tallies=${{ Time: clock(elapsed_ms), Moves: moves, ...(casino || { Streak: career?.streak }) }}
      />
      <p>
        ${!counts && uncounted(solo)}
        ${counts && assisted && "This win is marked as assisted, since it used undo, the coach or an export. "}
        ${career && `You have won ${career.won} of ${counted(career.played, "game")} of ${played}.`}
        ${!assisted && career?.best_time_ms === elapsed_ms && ` This is your best time${house ? " under them" : ""}.`}
      </p>
      ${
        view.solo?.deal &&
        html`
          <${DealLink} view=${view} />
        `
      }
      <div class="actions">
        <a class="button" href="/statistics">Statistics</a>
        <button class="button primary" onClick=${() => deal(sitting, { game, fresh: true })}>
          Play again
        </button>
      </div>
    <//>
  `;
}
