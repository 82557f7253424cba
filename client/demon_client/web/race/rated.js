// A rated table's lobby and score sheet.

/** @import { TableSession } from "../net/table-session.js" */
/** @import { View } from "../protocol.js" */
import "../messages/lobby.ftl.js";
import "../messages/race.ftl.js";
import "../messages/sheet.ftl.js";
import { navigation, replaceAddress } from "../navigation.js";
import { isTemporary } from "../net/connection.js";
import { RatingChange } from "../ranking/rating-change.js";
import { useAnswer } from "../ui/hooks.js";
import { Banner, Panel } from "../ui/page.js";
import { RETRY_MS } from "../ui/refusal-page.js";
import { toast } from "../ui/toasts.js";
import { html, useEffect, useState } from "../vendor/preact.js";
import { rich, t } from "../words.js";
import { Chat } from "./chat.js";
import { isolated } from "./players.js";
import { ScoreSheet } from "./score-sheet.js";
import { Seats } from "./seats.js";

/** @param {{code: string}} props */
function Rating({ code }) {
  const [tries, setTries] = useState(0);
  const { result: history, refusal } = useAnswer({ type: "history" }, tries);
  useEffect(() => {
    if (!isTemporary(refusal)) return;
    const timer = setTimeout(() => setTries(tries + 1), RETRY_MS);
    return () => clearTimeout(timer);
  }, [refusal]);
  const change = history?.matches.find((match) => match.code === code)?.change;
  return html`
    <p role="status">
      ${
        history &&
        change !== undefined &&
        rich("sheet-rating", {
          rating: `${history.rating}`,
          b: (text) => html`<strong>${text}</strong>`,
          change: () => html`<${RatingChange} change=${change} />`,
        })
      }
    </p>
  `;
}

/** @param {{view: View}} props */
function Scripted({ view }) {
  const seats = Object.values(view.seats).filter((seat) => seat.scripted);
  return seats.map(
    ({ name }) => html`
      <p>${rich("sheet-scripted", { player: name, name: isolated })}</p>
    `,
  );
}

/** @param {{session: TableSession, view: View}} props */
function RatedLobby({ session, view }) {
  const calledOff = !!view.you && Object.keys(view.seats).length < 2;
  useEffect(() => {
    if (!calledOff) return;
    toast(t("sheet-no-rival"));
    // The search takes the table's place in the history, or Back would lead here again.
    replaceAddress("/quick");
    navigation.change({ count: navigation.value.count + 1 });
  }, [calledOff]);
  return html`
    <${Banner} title=${t("sheet-rivals-found")} lead=${t("sheet-rivals-found-lead")} />
    <div class="measure page-body halves">
      <${Seats} view=${view} />
      <${Panel} title=${t("race-chat")}><${Chat} session=${session} view=${view} /><//>
    </div>
  `;
}

/** @param {{session: TableSession, view: View}} props */
export function RatedSheet({ session, view }) {
  const { phase, code } = view.table;
  if (phase === "lobby")
    return html`
      <${RatedLobby} session=${session} view=${view} />
    `;
  const finished = phase === "finished";
  const rating =
    finished &&
    html`
      <${Rating} code=${code} />
      <${Scripted} view=${view} />
    `;
  return html`
    <${ScoreSheet}
      session=${session}
      view=${view}
      action=${finished ? t("sheet-unrated-rematch") : t("lobby-im-ready")}
      aside=${rating}
    />
  `;
}
