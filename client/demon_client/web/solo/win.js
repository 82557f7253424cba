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

/** @param {{sitting: Sitting, view: View, onClose: () => void}} props */
export function WinDialog({ sitting, view, onClose }) {
  const { game, title } = view.table;
  const { elapsed_ms, moves, winnings, assisted } = /** @type {SoloView} */ (view.solo);
  const { result: profile } = useAnswer({ type: "profile" });
  const career = profile?.statistics[game];
  const casino = winnings !== undefined && {
    Winnings: dollars(winnings),
    Balance: profile && dollars(profile.balance),
  };
  return html`
    <${Dialog} title="You won!" onClose=${onClose}>
      <${Tallies}
        tallies=${{ Time: clock(elapsed_ms), Moves: moves, ...(casino || { Streak: career?.streak }) }}
      />
      <p>
        ${assisted && "This win is marked as assisted, since it used undo or the coach, or came from a record. "}
        ${career && `You have won ${career.won} of ${counted(career.played, "game")} of ${title}.`}
        ${!assisted && career?.best_time_ms === elapsed_ms && " This is your best time."}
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
