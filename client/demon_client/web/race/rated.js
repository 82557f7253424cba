// A rated table whenever its cards are not in play.

/** @import { View } from "../protocol.js" */
/** @import { Sitting } from "../net/sitting.js" */
import { journey, relabel } from "../navigation.js";
import { Change } from "../ranking/change.js";
import { useAnswer } from "../ui/hooks.js";
import { toast } from "../ui/notices.js";
import { Banner, Panel } from "../ui/page.js";
import { html, useEffect } from "../vendor/preact.js";
import { Chat } from "./chat.js";
import { Seats } from "./seats.js";
import { ScoreSheet } from "./sheet.js";

/** @param {{code: string}} props */
function Rating({ code }) {
  const { result: history } = useAnswer({ type: "history" });
  const change = history?.matches.find((match) => match.code === code)?.change;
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
  `;
}

/** @param {{sitting: Sitting, view: View}} props */
function Gathering({ sitting, view }) {
  const calledOff = !!view.you && Object.keys(view.seats).length < 2;
  useEffect(() => {
    if (!calledOff) return;
    toast("No rival sat down, so that match was called off. It does not count.");
    // The search takes the table's place in the history, or Back would lead here again.
    relabel("/quick");
    journey.change({ steps: journey.value.steps + 1 });
  }, [calledOff]);
  return html`
    <${Banner} title="Rivals found" lead="The cards are dealt as soon as everyone has sat down." />
    <div class="measure page-body halves">
      <${Seats} view=${view} />
      <${Panel} title="Chat"><${Chat} sitting=${sitting} view=${view} /><//>
    </div>
  `;
}

/** @param {{sitting: Sitting, view: View}} props */
export function RatedSheet({ sitting, view }) {
  const { phase, code } = view.table;
  if (phase === "lobby")
    return html`
      <${Gathering} sitting=${sitting} view=${view} />
    `;
  const finished = phase === "finished";
  const rating =
    finished &&
    html`
      <${Rating} code=${code} />
    `;
  return html`
    <${ScoreSheet}
      sitting=${sitting}
      view=${view}
      action=${finished ? "Unrated rematch" : "I’m ready"}
      aside=${rating}
    />
  `;
}
