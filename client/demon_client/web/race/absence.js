// What a table says about players who are away or idle. None of it moves a pile or takes a tap.

/** @import { TableSession } from "../net/table-session.js" */
/** @import { View } from "../protocol.js" */
import { html } from "../vendor/preact.js";
import { Countdown } from "./countdown.js";
import { ownSeat, seatList } from "./players.js";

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
  return html`
    <p class="forfeiting" role="status">
      <strong>
        <bdi>${rival.name}</bdi>
        <span>${rival.away ? "is away" : "is idle"}</span>
      </strong>
      <span>
        ${rival.called_off_at ? "Called off in " : "Forfeits in "}
        <${Countdown} session=${session} until=${rival.called_off_at ?? rival.forfeits_at} />
      </span>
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
    const remedy = phase === "scored" ? "Get ready" : "Play a card or turn your stock";
    return html`
      <div class="table-warning urgent" role="alert">
        <strong>
          ${"Still there? "}
          <${Countdown} session=${session} until=${forfeits_at} />
        </strong>
        <p>${remedy}, or you may forfeit this rated match.</p>
        ${called_off_at && "If nobody plays, it is called off."}
      </div>
    `;
  }
  if (!halted || view.you || phase === "paused") return null;
  return html`
    <div class="table-warning" role="status">
      <strong>Waiting for a player</strong>
      <p>The game stands still until one of its people is back.</p>
    </div>
  `;
}
