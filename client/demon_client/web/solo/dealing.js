// What a solo player asks of their table, beyond moving cards.

/** @import { SoloRequest, View } from "../protocol.js" */
/** @import { Sitting } from "../net/sitting.js" */
import { connection } from "../net/connection.js";
import { MAX_MESSAGE_BYTES } from "../net/limits.js";
import { settings } from "../settings.js";
import { confirmed } from "../ui/dialog.js";
import { attempt, toast } from "../ui/notices.js";
import { download } from "../ui/sharing.js";
import { Watched } from "../watched.js";

/** Leaves room in a message for the fields around the record. */
const MAX_RECORD_BYTES = MAX_MESSAGE_BYTES - 1024;

const EXPORTING = {
  title: "Export before the game is over?",
  text: "A record shows the face-down cards, so a win will be marked as assisted and set no best time.",
  yes: "Export it",
  no: "Not now",
};

/** Where a deal has been asked for, and not yet answered. @type {Watched<{at?: Sitting}>} */
export const dealing = new Watched({});

/**
 * Goes to a deal, but never throws a game away without asking. Whoever would rather keep that game
 * is taken back to it.
 * @param {Sitting} sitting
 * @param {Omit<SoloRequest, "type">} wish
 * @returns {Promise<void>}
 */
export async function deal(sitting, wish) {
  const winnable = settings.value.winnable === "off" ? undefined : settings.value.winnable;
  dealing.change({ at: sitting });
  const refusal = await sitting.arrive({ type: "solo", winnable, ...wish });
  dealing.change({ at: undefined });
  const here = sitting.value.view?.table.game;
  if (refusal?.code === "unfinished") {
    const elsewhere = !wish.record && wish.game !== here;
    const agreed = await confirmed({
      title: wish.record ? "Import this record?" : "Give up the game under way?",
      text: refusal.reason,
      yes: wish.record ? "Import it" : "Give it up",
      no: wish.record ? "Not now" : here && elsewhere ? "Go back to that game" : "Keep playing it",
    });
    if (agreed) return deal(sitting, { ...wish, abandon: true });
    // Closing the question is no answer, and leaves the player at the game that they can see.
    if (elsewhere && (agreed === false || !here)) return deal(sitting, { game: wish.game });
  } else if (refusal) {
    if (here) toast(refusal.reason);
    else sitting.change({ ended: refusal.reason });
  }
}

/**
 * @param {View} view
 * @param {"undo" | "redo" | "restart" | "finish"} type
 */
export async function play(view, type) {
  const request = { type, round: view.round?.id ?? 0 };
  // A held key outruns the view, and undoing one move too many is nothing to complain of.
  await (type === "undo" || type === "redo" ? connection.ask(request) : attempt(request));
}

/** @param {View} view */
export async function restart(view) {
  const marked = view.solo?.assisted ? "" : " A win will be marked as assisted.";
  const agreed = await confirmed({
    title: "Restart this deal?",
    text: `Your moves are taken back and the clock starts again. One Redo brings both back.${marked}`,
    yes: "Restart",
    no: "Keep playing",
  });
  if (agreed) await play(view, "restart");
}

/** @param {View} view */
export async function exportRecord({ table, solo }) {
  if (table.phase !== "finished" && !solo?.assisted && !(await confirmed(EXPORTING))) return;
  const { result } = await attempt({ type: "export" });
  const name = `${table.game}-${solo?.deal ?? "game"}.json`;
  if (result) download(name, "application/json", `${result}\n`);
}

/**
 * @param {Sitting} sitting
 * @param {File} file
 */
export async function importRecord(sitting, file) {
  if (file.size > MAX_RECORD_BYTES)
    return toast(`${file.name} is too large to be one game’s record.`);
  await deal(sitting, { record: await file.text() });
}
