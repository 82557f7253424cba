// A rated table whenever its cards are not in play.

/** @import { View } from "../protocol.js" */
/** @import { Sitting } from "../net/sitting.js" */
import { go } from "../navigation.js";
import { Chat } from "../race/chat.js";
import { Seats } from "../race/seats.js";
import { ScoreSheet } from "../race/sheet.js";
import { ownSeat, teamName } from "../race/teams.js";
import { useAnswer, useTicks } from "../ui/hooks.js";
import { attempt } from "../ui/notices.js";
import { Banner, Panel } from "../ui/page.js";
import { html, useEffect } from "../vendor/preact.js";
import { Change } from "./change.js";

/** @param {{view: View, label: string, primary?: boolean}} props */
function ReadyButton({ view, label, primary }) {
  const ready = ownSeat(view)?.ready;
  return html`
    <button
      class="button ${primary && !ready ? "primary" : ""}"
      onClick=${() => attempt({ type: "ready", ready: !ready })}
    >
      ${ready ? "Not ready" : label}
    </button>
  `;
}

/** @param {{sitting: Sitting, view: View}} props */
function Break({ sitting, view }) {
  useTicks(1000);
  const left_s = Math.max(0, Math.ceil(((view.table.deals_at ?? 0) - sitting.now()) / 1000));
  return html`
    <p class="soft" role="timer">Next round in ${left_s} s</p>
    <div class="actions">
      ${
        view.you &&
        html`
          <${ReadyButton} view=${view} label="I’m ready" primary />
        `
      }
    </div>
  `;
}

/** @param {{view: View}} props */
function Outcome({ view }) {
  const { result: history } = useAnswer({ type: "history" });
  const change = history?.matches.find(({ code }) => code === view.table.code)?.change;
  const company = Object.values(view.seats).filter((seat) => !seat.away).length > 1;
  return html`
    <p role="status">
      ${
        history &&
        change !== undefined &&
        html`
          Rating${" "}
          <strong>${`${history.rating} `}</strong>
          <${Change} change=${change} />
        `
      }
    </p>
    <div class="actions">
      ${
        view.you &&
        company &&
        html`
          <${ReadyButton} view=${view} label="Unrated rematch" />
        `
      }
      <a class="button primary" href="/quick">New match</a>
    </div>
  `;
}

/** @param {View} view */
function headline(view) {
  const { winner } = view.table;
  if (!winner)
    return { title: "Rivals found", lead: "The cards are dealt as soon as everyone has sat down." };
  if (Object.values(view.seats).every((seat) => seat.left))
    return { title: "No result", lead: "Everyone left." };
  const who =
    winner === ownSeat(view)?.team
      ? "You"
      : html`
          <bdi>${teamName(view, winner)}</bdi>
        `;
  return {
    title: html`
      ${who} won the match
    `,
    lead: "Everyone else left, or stopped playing.",
  };
}

/** @param {{sitting: Sitting, view: View}} props */
export function RatedSheet({ sitting, view }) {
  const { phase } = view.table;
  const seats = Object.values(view.seats);
  const calledOff = phase === "lobby" && seats.length < 2;
  useEffect(() => void (calledOff && go("/quick")), [calledOff]);
  const foot =
    phase !== "lobby" &&
    html`
      <div class="ready-bar">
        <div class="measure">
          <${phase === "scored" ? Break : Outcome} sitting=${sitting} view=${view} />
        </div>
      </div>
    `;
  const best = Math.max(...seats.map((seat) => seat.total));
  if (phase === "scored" || best >= Number(view.table.rules.target)) {
    return html`
      <${ScoreSheet} sitting=${sitting} view=${view} foot=${foot} />
    `;
  }
  return html`
    <${Banner} ...${headline(view)} />
    <div class="measure page-body halves">
      <${Seats} view=${view} />
      <${Panel} title="Chat"><${Chat} sitting=${sitting} view=${view} /><//>
    </div>
    ${foot}
  `;
}
