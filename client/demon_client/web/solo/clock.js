// The time that a solo game has taken, as its bar shows it.

/** @import { SoloView, View } from "../protocol.js" */
/** @import { Sitting } from "../net/sitting.js" */
import { connection } from "../net/connection.js";
import { useLasting, useTicks, useWatched } from "../ui/hooks.js";
import { clock } from "../ui/words.js";
import { useMemo } from "../vendor/preact.js";

/** Often enough that no second is skipped. */
const TICK_MS = 250;
/** An outage takes back less than this. A longer step back is a restart on another device. */
const LONGEST_WAIT_MS = 30_000;

/**
 * When an outage has taken a few seconds off the server's count, it waits for that to catch up.
 * @param {{sitting: Sitting, view: View, away: boolean}} props
 */
export function Clock({ sitting, view: { table, round, solo }, away }) {
  const { elapsed_ms, running_since, restarted } = /** @type {SoloView} */ (solo);
  const { waiting } = useWatched(connection);
  // The table's corrected time comes a moment after the end of a wait for its store.
  const current = useLasting(!waiting, TICK_MS) && !away;
  const shown = useMemo(() => ({ time_ms: elapsed_ms }), [table.code, round?.id, restarted]);
  useTicks(TICK_MS);
  const time_ms = elapsed_ms + (running_since === undefined ? 0 : sitting.now() - running_since);
  if (current && (time_ms > shown.time_ms || time_ms < shown.time_ms - LONGEST_WAIT_MS))
    shown.time_ms = time_ms;
  return clock(shown.time_ms);
}
