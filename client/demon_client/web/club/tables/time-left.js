// The time that is left of a tournament's deal, counted on the table's clock.

/** @import { TableSession } from "../../net/table-session.js" */
/** @import { TournamentView, View } from "../../protocol.js" */
import "../../messages/party.ftl.js";
import { clock } from "../../ui/format.js";
import { useTicks } from "../../ui/hooks.js";
import { html } from "../../vendor/preact.js";
import { t } from "../../words.js";

const TICK_MS = 250;
/** From here on, it stands out enough to be seen from the corner of the eye. */
const WARNING_S = 30;

/** @param {{session: TableSession, view: View, tournament: TournamentView}} props */
export function TimeLeft({ session, view: { table, round }, tournament }) {
  useTicks(TICK_MS);
  if (!round || table.phase === "finished") return null;
  const played_s = Math.max(0, Math.floor((session.now() - round.starts_at) / 1000));
  const left_s = tournament.round_s - played_s;
  const runningOut = left_s <= WARNING_S;
  return html`
    <span class="time-left ${runningOut ? "running-out" : ""}" role="timer" aria-live="off">
      ${t("party-time-left", { time: clock(left_s * 1000) })}
    </span>
    <span class="visually-hidden" role="status">${runningOut && t("party-time-nearly-up")}</span>
  `;
}
