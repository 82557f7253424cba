// Exports a solo game's record to a file, and imports one.

/** @import { TableSession } from "../net/table-session.js" */
/** @import { View } from "../protocol.js" */
import "../messages/solo.ftl.js";
import { MAX_MESSAGE_BYTES } from "../net/limits.js";
import { download } from "../ui/sharing.js";
import { attempt, toast } from "../ui/toasts.js";
import { t } from "../words.js";
import { deal } from "./actions.js";
import { agreedView } from "./agreement.js";

/** Leaves room in a message for the fields around the record. */
const MAX_RECORD_BYTES = MAX_MESSAGE_BYTES - 1024;

const EXPORTING = {
  title: t("solo-export-question"),
  text: t("solo-export-warning"),
  yes: t("solo-export-yes"),
  no: t("common-not-now"),
};

/** @param {View} view */
const exporting = ({ table, solo }) =>
  table.phase === "finished" || solo?.assisted ? undefined : EXPORTING;

/** @param {TableSession} session */
export async function exportRecord(session) {
  const view = await agreedView(session, exporting);
  if (!view) return;
  const { table, solo } = view;
  const { result } = await attempt({ type: "export" });
  const name = `${table.game}-${solo?.deal ?? "game"}.json`;
  if (result) download(name, "application/json", `${result}\n`);
}

/**
 * @param {TableSession} session
 * @param {File} file
 */
export async function importRecord(session, file) {
  // Bytes that are not UTF-8 grow as they are read, so the size that counts is the text's.
  const reading = file.slice(0, MAX_MESSAGE_BYTES).text();
  // A phone's picker also offers files that are in the cloud, and out of reach.
  const record = await reading.catch(() => undefined);
  if (record === undefined) return toast(t("solo-file-unreadable", { file: file.name }));
  if (new Blob([record]).size > MAX_RECORD_BYTES)
    return toast(t("solo-file-too-large", { file: file.name }));
  await deal(session, { record });
}
