// A countdown in seconds.

/** @import { TableSession } from "../net/table-session.js" */
import { useTicks } from "../ui/hooks.js";
import { html } from "../vendor/preact.js";

const TICK_MS = 250;

/**
 * The seconds until a time on the table's clock. A screen reader does not read out each one.
 * @param {{session: TableSession, until: number}} props
 */
export function Countdown({ session, until }) {
  useTicks(TICK_MS);
  const left_s = Math.max(0, Math.ceil((until - session.now()) / 1000));
  return html`
    <span role="timer" aria-live="off">${`${left_s}\u00a0s`}</span>
  `;
}
