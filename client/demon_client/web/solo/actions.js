// A solo game's actions other than moves: dealing, undo, redo, restart and finish.

/** @import { TableSession } from "../net/table-session.js" */
/** @import { SoloRequest, View } from "../protocol.js" */
import "../messages/solo.ftl.js";
import { connection } from "../net/connection.js";
import { Observable } from "../observable.js";
import { settings } from "../settings.js";
import { confirmed } from "../ui/dialog.js";
import { attempt, toast } from "../ui/toasts.js";
import { t } from "../words.js";
import { agreedView } from "./agreement.js";

/** The session in which a deal is awaited, if any. @type {Observable<{at?: TableSession}>} */
export const dealing = new Observable({});

/**
 * Goes to a deal, but never throws a game away without asking. Whoever would rather keep that game
 * is taken back to it.
 * @param {TableSession} session
 * @param {Omit<SoloRequest, "type">} request
 * @param {View} [seen] What the player was looking at. If it was stuck, and still is, it just ends.
 * @returns {Promise<void>}
 */
export async function deal(session, request, seen) {
  const winnable = settings.value.winnable === "off" ? undefined : settings.value.winnable;
  dealing.change({ at: session });
  const refusal = await session.join({ type: "solo", winnable, ...request });
  dealing.change({ at: undefined });
  const { view } = session.value;
  const here = view?.table.game;
  // A daily deal has its own table, so the game that would end is another one.
  const atDaily = !!view?.solo?.daily;
  if (refusal?.code === "unfinished") {
    // The server refuses this anew if the game has changed since it gave that reason.
    const giveUp = () => deal(session, { ...request, abandon: refusal.reason });
    if (!atDaily && seen?.solo?.stuck && view?.solo?.stuck && seen.round?.id === view.round?.id)
      return giveUp();
    const elsewhere = !request.record && (atDaily || request.game !== here);
    const agreed = await confirmed({
      title: request.record ? t("solo-import-question") : t("solo-give-up-question"),
      text: refusal.reason,
      yes: request.record ? t("solo-import-yes") : t("solo-give-up-yes"),
      no: request.record
        ? t("common-not-now")
        : here && elsewhere
          ? t("solo-give-up-go-back")
          : t("solo-give-up-no"),
    });
    if (agreed) return giveUp();
    // Closing the question is no answer, and leaves the player at the game that they can see.
    if (elsewhere && (agreed === false || !here)) return deal(session, { game: request.game });
  } else if (refusal) {
    if (here) toast(refusal.reason);
    else session.change({ ended: refusal.reason });
  }
}

/**
 * @param {View} view
 * @param {"undo" | "redo" | "restart" | "finish"} type
 */
export async function play(view, type) {
  const command = { type, round: view.round?.id ?? 0 };
  // A held key outruns the view, and undoing one move too many is nothing to complain of.
  await (type === "undo" || type === "redo" ? connection.ask(command) : attempt(command));
}

/** @param {View} view */
function restarting({ solo }) {
  return {
    title: t("solo-restart-question"),
    text: solo?.assisted ? t("solo-restart-warning") : t("solo-restart-unaided-warning"),
    yes: t("solo-restart"),
    no: t("solo-restart-no"),
  };
}

/** @param {TableSession} session */
export async function restart(session) {
  const view = await agreedView(session, restarting);
  if (view) await play(view, "restart");
}
