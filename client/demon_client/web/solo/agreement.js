// Questions about a solo game, which another tab may change while they are open.

/** @import { TableSession } from "../net/table-session.js" */
/** @import { View } from "../protocol.js" */
/** @import { Wording } from "../ui/dialog.js" */
import "../messages/solo.ftl.js";
import { connection } from "../net/connection.js";
import { confirmed } from "../ui/dialog.js";
import { t } from "../words.js";

/**
 * Asks until the player has agreed about the game as it now stands.
 * @param {TableSession} session
 * @param {(view: View) => Wording | undefined} question Undefined if there is nothing to ask.
 * @returns {Promise<View | undefined>} Undefined if they decline.
 */
export async function agreedView(session, question) {
  const current = () => /** @type {View} */ (session.value.view);
  /** @param {View} view */
  const terms = (view) =>
    JSON.stringify([view.table.code, view.round?.id, view.solo?.moves, question(view)]);
  for (let again = false; ; again = true) {
    const view = current();
    const asked = question(view);
    if (asked) {
      const text = again ? t("solo-changed", { question: asked.text }) : asked.text;
      if (!(await confirmed({ ...asked, text }))) return;
    }
    // After an answer from the server, the view has all that happened during a lost connection.
    await connection.ask({ type: "ping" });
    if (connection.session !== session) return;
    if (terms(view) === terms(current())) return current();
  }
}
