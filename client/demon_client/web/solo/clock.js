// The time that a solo game has taken, as its bar shows it.

/** @import { TableSession } from "../net/table-session.js" */
/** @import { SoloView, View } from "../protocol.js" */
import { connection } from "../net/connection.js";
import { clock } from "../ui/format.js";
import { useHeldFor, useObservable, useTicks } from "../ui/hooks.js";
import { useMemo } from "../vendor/preact.js";

/** Often enough that no second is skipped. */
const TICK_MS = 250;
/** An outage takes back less than this. A longer step back is a restart on another device. */
const LONGEST_WAIT_MS = 30_000;

/**
 * The clock. If an outage has taken seconds off the server's count, it waits for that count.
 * @param {{session: TableSession, view: View, away: boolean}} props
 */
export function Clock({ session, view: { table, round, solo }, away }) {
  const { elapsed_ms, running_since, restarted } = /** @type {SoloView} */ (solo);
  const { waiting } = useObservable(connection);
  // The table's corrected time comes a moment after the end of a wait for its store.
  const current = useHeldFor(!waiting, TICK_MS) && !away;
  const shown = useMemo(() => ({ time_ms: elapsed_ms }), [table.code, round?.id, restarted]);
  useTicks(TICK_MS);
  const time_ms = elapsed_ms + (running_since === undefined ? 0 : session.now() - running_since);
  if (current && (time_ms > shown.time_ms || time_ms < shown.time_ms - LONGEST_WAIT_MS))
    shown.time_ms = time_ms;
  return clock(shown.time_ms);
}
