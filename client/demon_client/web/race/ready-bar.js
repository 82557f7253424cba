// The foot of the screen between rounds: why no deal has come yet, and the way to one.

/** @import { ComponentChildren } from "preact" */
/** @import { TableSession } from "../net/table-session.js" */
/** @import { View } from "../protocol.js" */
import { go } from "../navigation.js";
import { Dialog } from "../ui/dialog.js";
import { counted } from "../ui/format.js";
import { useKeys } from "../ui/hooks.js";
import { attempt } from "../ui/toasts.js";
import { html, useEffect, useState } from "../vendor/preact.js";
import { Countdown } from "./countdown.js";
import { isHost, listed, maySit, ownSeat, present, seatList } from "./players.js";

/** More names than this do not fit in the bar. */
const MOST_NAMED = 2;

/** @param {View} view */
const missing = (view) => seatList(view).filter((seat) => seat.away && !seat.left && !seat.bot);

/** @param {View} view */
const slowOthers = (view) =>
  seatList(view).filter(
    ({ id, person, away, ready }) => person && !away && !ready && id !== view.you?.seat,
  );

/** @param {{name: string}[]} some */
const named = (some) =>
  some.length > MOST_NAMED
    ? `${some[0].name} and ${counted(some.length - 1, "other")}`
    : listed(some);

/** @param {unknown[]} some */
const are = (some) => (some.length === 1 ? "is" : "are");

/**
 * Says who is holding the deal up, or would miss it.
 * @param {TableSession} session
 * @param {View} view
 * @returns {ComponentChildren}
 */
function waitingFor(session, view) {
  const { held_up, deals_at, rated } = view.table;
  const [own, slow, away] = [ownSeat(view), slowOthers(view), missing(view)];
  if (deals_at) {
    const countdown = html`
      <${Countdown} session=${session} until=${deals_at} />
    `;
    return view.table.phase === "scored" && rated
      ? ["Next round in ", countdown]
      : [`Waiting for ${named(away)} to come back. Dealing without them in `, countdown];
  }
  if (held_up === "alone") {
    if (!own) return "Waiting for more players";
    return rated ? "Your rivals have left" : "Everyone else has left. Invite a friend or add a bot";
  }
  if (held_up) return `No deal while ${named(away)} ${are(away)} away`;
  if (own && Object.keys(view.seats).length === 1)
    return "Invite a friend or add a bot, or practise alone";
  if (slow.length && own?.ready) return `You’re ready. Waiting for ${named(slow)}`;
  if (slow.length) return `Waiting for ${named(own ? [{ name: "you" }, ...slow] : slow)}`;
  if (away.length) return `${named(away)} ${are(away)} away`;
  return own && present(view).length > 1 ? "Everyone else is ready" : "";
}

/**
 * The host's way to deal without waiting. Its question follows who comes and goes, and ends with
 * the deal.
 * @param {{view: View}} props
 */
function DealNow({ view }) {
  const [asking, setAsking] = useState(false);
  const away = missing(view);
  const close = () => setAsking(false);
  const deal = () => {
    close();
    void attempt({ type: "start" });
  };
  useEffect(close, [away.length === 0]);
  const partnered = away.some(({ team }) =>
    seatList(view).some((seat) => seat.team === team && (!seat.away || seat.bot)),
  );
  return html`
    <button class="button" onClick=${away.length ? () => setAsking(true) : deal}>
      ${view.table.held_up === "alone" ? "Play alone" : "Deal now"}
    </button>
    ${
      asking &&
      html`
        <${Dialog} title="Deal without them?" onClose=${close}>
          <p>
            ${`${listed(away)} ${are(away)} away. `}
            ${"Whoever is away sits the round out and loses no points"}
            ${partnered ? ", unless their partner plays it." : "."}
          </p>
          <div class="actions">
            <button class="button" onClick=${close}>Wait</button>
            <button class="button primary" onClick=${deal}>Deal without them</button>
          </div>
        <//>
      `
    }
  `;
}

/**
 * The one thing to do next, held at the foot of the screen.
 * @param {{session: TableSession, view: View, action: string}} props
 */
export function ReadyBar({ session, view, action }) {
  const { held_up, phase, rated, full, code } = view.table;
  const [own, slow] = [ownSeat(view), slowOthers(view)];
  const mayGetReady = own && held_up !== "alone";
  const maySearch = rated && phase === "finished";
  const toggle = () => attempt({ type: "ready", ready: !own?.ready });
  useKeys({ n: mayGetReady ? toggle : maySearch && (() => go("/quick")) });
  const dealsNothing = !rated && (held_up || (slow.length && phase === "lobby"));
  const undo = phase === "scored" && rated ? "Not ready" : "Wait for me";
  const label = own?.ready ? undo : dealsNothing ? "I’m ready" : action;
  const shutOut = !own && full;
  return html`
    <div class="ready-bar">
      <div class="measure">
        <p class="soft" role="status">
          ${shutOut ? "The table is full, so you’re watching" : waitingFor(session, view)}
        </p>
        <div class="actions">
          ${
            isHost(view) &&
            (!!held_up || slow.length > 0 || missing(view).length > 0) &&
            html`
              <${DealNow} view=${view} />
            `
          }
          ${
            mayGetReady &&
            html`
              <button
                key="ready"
                class="button ${own.ready || maySearch ? "" : "primary"}"
                title="${label} (N)"
                onClick=${toggle}
              >
                ${label}
              </button>
            `
          }
          ${
            maySearch &&
            html`
              <a class="button primary" href="/quick">New match</a>
            `
          }
          ${
            maySit(view) &&
            html`
              <a class="button primary" href="/t/${code}">Take a seat</a>
            `
          }
        </div>
      </div>
    </div>
  `;
}
