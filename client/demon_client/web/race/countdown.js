// A countdown in seconds.

/** @import { TableSession } from "../net/table-session.js" */
import "../messages/race.ftl.js";
import { useTicks } from "../ui/hooks.js";
import { html } from "../vendor/preact.js";
import { t } from "../words.js";

const TICK_MS = 250;

/**
 * The seconds until a time on the table's clock. A screen reader does not read out each one.
 * @param {{session: TableSession, until: number}} props
 */
export function Countdown({ session, until }) {
  useTicks(TICK_MS);
  const left_s = Math.max(0, Math.ceil((until - session.now()) / 1000));
  return html`
    <span role="timer" aria-live="off">${t("race-seconds", { seconds: left_s })}</span>
  `;
}

/** Makes a countdown for a message's `<timer/>`. @param {TableSession} session @param {number} until */
export const timerTo = (session, until) => () =>
  html`<${Countdown} session=${session} until=${until} />`;
