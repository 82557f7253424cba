// What a table says about players who are away or idle. None of it moves a pile or takes a tap.

/** @import { TableSession } from "../net/table-session.js" */
/** @import { View } from "../protocol.js" */
import "../messages/race.ftl.js";
import { html } from "../vendor/preact.js";
import { rich, t } from "../words.js";
import { timerTo } from "./countdown.js";
import { isolated, ownSeat, seatList } from "./players.js";

/**
 * The rival who is nearest to forfeiting a rated match.
 * @param {View} view
 */
export const nextToForfeit = (view) =>
  seatList(view)
    .filter(({ id, forfeits_at }) => forfeits_at && id !== view.you?.seat)
    .sort((a, b) => Number(a.forfeits_at) - Number(b.forfeits_at))[0];

/** @param {{session: TableSession, rival: ReturnType<typeof nextToForfeit>}} props */
export function Forfeiting({ session, rival }) {
  const timer = timerTo(session, Number(rival.called_off_at ?? rival.forfeits_at));
  return html`
    <p class="forfeiting" role="status">
      <strong>
        ${rich("race-rival-absent", { rival: rival.name, away: !!rival.away, name: isolated })}
      </strong>
      <span>${rich("race-rival-forfeits", { calledOff: !!rival.called_off_at, timer })}</span>
    </p>
  `;
}

/**
 * Over the cards, for a player who is about to forfeit, or a spectator of a halted table.
 * @param {{session: TableSession, view: View}} props
 */
export function TableWarning({ session, view }) {
  const { phase, halted } = view.table;
  const { forfeits_at, called_off_at } = ownSeat(view) ?? {};
  if (forfeits_at) {
    return html`
      <div class="table-warning urgent" role="alert">
        <strong>${rich("race-still-there", { timer: timerTo(session, forfeits_at) })}</strong>
        <p>${t("race-avoid-forfeit", { betweenRounds: phase === "scored" })}</p>
        ${called_off_at && t("race-called-off-if-idle")}
      </div>
    `;
  }
  if (!halted || view.you || phase === "paused") return null;
  return html`
    <div class="table-warning" role="status">
      <strong>${t("race-waiting-for-player")}</strong>
      <p>${t("race-halted")}</p>
    </div>
  `;
}
