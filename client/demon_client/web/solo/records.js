// Exports a solo game's record to a file, and imports one.

/** @import { TableSession } from "../net/table-session.js" */
/** @import { View } from "../protocol.js" */
import { MAX_MESSAGE_BYTES } from "../net/limits.js";
import { confirmed } from "../ui/dialog.js";
import { download } from "../ui/sharing.js";
import { attempt, toast } from "../ui/toasts.js";
import { deal } from "./actions.js";

/** Leaves room in a message for the fields around the record. */
const MAX_RECORD_BYTES = MAX_MESSAGE_BYTES - 1024;

const EXPORTING = {
  title: "Export before the game is over?",
  text: "A record shows the face-down cards, so a win will be marked as assisted and set no best time.",
  yes: "Export it",
  no: "Not now",
};

/** @param {View} view */
export async function exportRecord({ table, solo }) {
  if (table.phase !== "finished" && !solo?.assisted && !(await confirmed(EXPORTING))) return;
  const { result } = await attempt({ type: "export" });
  const name = `${table.game}-${solo?.deal ?? "game"}.json`;
  if (result) download(name, "application/json", `${result}\n`);
}

/**
 * @param {TableSession} session
 * @param {File} file
 */
export async function importRecord(session, file) {
  if (file.size > MAX_RECORD_BYTES)
    return toast(`${file.name} is too large to be one game’s record.`);
  await deal(session, { record: await file.text() });
}
