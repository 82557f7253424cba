// Questions and dialogs about a table, which goes on changing while the player reads them.

/** @import { TableSession } from "../net/table-session.js" */
/** @import { View } from "../protocol.js" */
/** @import { Wording } from "../ui/dialog.js" */
import { connection } from "../net/connection.js";
import { confirmed, withdraw } from "../ui/dialog.js";
import { useEffect } from "../vendor/preact.js";

/**
 * Withdraws the question if its subject changes, since a yes would then do what it did not say.
 * @param {(view: View) => string | undefined} subjectIn
 * @param {Wording} wording
 */
export async function confirmedWhileSame(subjectIn, wording) {
  const session = /** @type {TableSession | undefined} */ (connection.session);
  const subject = () => session?.value.view && subjectIn(session.value.view);
  const asked = subject();
  const stop = session?.subscribe(() => subject() === asked || withdraw(wording));
  const answer = await confirmed(wording);
  stop?.();
  return answer;
}

/**
 * Closes a dialog that no longer applies. If it were only hidden, it would come back unasked.
 * @param {unknown} applies
 * @param {() => void} close
 */
export function useCloseUnless(applies, close) {
  useEffect(() => void (applies || close()), [!applies]);
}
