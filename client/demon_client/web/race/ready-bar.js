// The foot of the screen between rounds: why no deal has come yet, and the way to one.

/** @import { ComponentChildren } from "preact" */
/** @import { TableSession } from "../net/table-session.js" */
/** @import { View } from "../protocol.js" */
import "../messages/lobby.ftl.js";
import "../messages/race.ftl.js";
import { go } from "../navigation.js";
import { Dialog } from "../ui/dialog.js";
import { useKeys } from "../ui/hooks.js";
import { attempt } from "../ui/toasts.js";
import { html, useEffect, useState } from "../vendor/preact.js";
import { phrase, rich, t } from "../words.js";
import { timerTo } from "./countdown.js";
import { isHost, maySit, namesOf, ownSeat, present, seatList } from "./players.js";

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
    ? [some[0].name, phrase("lobby-others", { count: some.length - 1 })]
    : namesOf(some);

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
    const timer = timerTo(session, deals_at);
    return view.table.phase === "scored" && rated
      ? rich("lobby-next-round-in", { timer })
      : rich("lobby-dealing-without-in", { names: named(away), timer });
  }
  if (held_up === "alone") {
    if (!own) return t("lobby-waiting-for-more");
    return rated ? t("lobby-rivals-left") : t("lobby-others-left");
  }
  if (held_up) return t("lobby-no-deal", { names: named(away), count: away.length });
  if (own && Object.keys(view.seats).length === 1) return t("lobby-alone");
  if (slow.length && own?.ready) return t("lobby-ready-waiting-for", { names: named(slow) });
  if (own && slow.length === 1) return t("lobby-waiting-for-you-and", { name: slow[0].name });
  if (own && slow.length) return t("lobby-waiting-for-you-and-others", { count: slow.length });
  if (slow.length) return t("lobby-waiting-for", { names: named(slow) });
  if (away.length) return t("lobby-are-away", { names: named(away), count: away.length });
  return own && present(view).length > 1 ? t("lobby-others-ready") : "";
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
    <button class="button" data-once onClick=${away.length ? () => setAsking(true) : deal}>
      ${view.table.held_up === "alone" ? t("lobby-play-alone") : t("lobby-deal-now")}
    </button>
    ${
      asking &&
      html`
        <${Dialog} title=${t("lobby-deal-without-question")} onClose=${close}>
          <p>
            ${t("lobby-are-away-sentence", { names: namesOf(away), count: away.length })}${" "}
            ${t("lobby-sits-out", { partnered })}
          </p>
          <div class="actions">
            <button class="button" onClick=${close}>${t("lobby-wait")}</button>
            <button class="button primary" onClick=${deal}>${t("lobby-deal-without")}</button>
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
  const undo = phase === "scored" && rated ? t("lobby-not-ready") : t("lobby-wait-for-me");
  const label = own?.ready ? undo : dealsNothing ? t("lobby-im-ready") : action;
  const shutOut = !own && full;
  return html`
    <div class="ready-bar">
      <div class="measure">
        <p class="soft" role="status">
          ${shutOut ? t("lobby-watching-full") : waitingFor(session, view)}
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
                data-once
                onClick=${toggle}
              >
                ${label}
              </button>
            `
          }
          ${
            maySearch &&
            html`
              <a class="button primary" href="/quick">${t("race-new-match")}</a>
            `
          }
          ${
            maySit(view) &&
            html`
              <a class="button primary" href="/t/${code}">${t("race-take-seat")}</a>
            `
          }
        </div>
      </div>
    </div>
  `;
}
