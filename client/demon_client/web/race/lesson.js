// The guided round: a real race, with a guide that reads the view and points at the next play.

/** @import { Board } from "../board/board.js" */
/** @import { TableSession } from "../net/table-session.js" */
/** @import { View } from "../protocol.js" */
import { settings } from "../settings.js";
import { LiveBoard } from "../table/board-view.js";
import { counted } from "../ui/format.js";
import { MessagePage } from "../ui/page.js";
import { html, useEffect, useRef, useState } from "../vendor/preact.js";
import { advise } from "./lesson-advice.js";
import { ownSeat } from "./players.js";

const learnt = () => settings.change({ taught: true });

/** The address of the table where the learner's friends are waiting, if they came from one. */
function friendsTable() {
  const code = new URLSearchParams(location.search).get("from");
  return code ? `/t/${encodeURIComponent(code)}` : undefined;
}

/** @param {{view: View}} props */
export function LessonOffer({ view }) {
  // The target makes this a page load, which keeps the seat.
  return html`
    <a class="button brass" href="/learn?from=${view.table.code}" target="_self">
      New here? Learn in a minute
    </a>
  `;
}

/** @param {{onBegin: () => void}} props */
export function LessonStart({ onBegin }) {
  return html`
    <${MessagePage} title="Learn in a minute">
      <p>
        Everyone has a pack of their own, and everyone plays at once, onto shared piles in the
        middle.
      </p>
      <p>The race is to get rid of one pile, your reserve. A guide will show you each move.</p>
      <div class="actions">
        <a class="button" href=${friendsTable() ?? "/"} onClick=${learnt}>Skip</a>
        <button class="button primary" onClick=${onBegin}>Deal me in</button>
      </div>
    <//>
  `;
}

/** @param {{session: TableSession}} props */
export function Lesson({ session }) {
  const board = useRef(/** @type {Board | null} */ (null));
  const [title, setTitle] = useState("");
  const [text, setText] = useState("");
  useEffect(() => {
    /** @param {View} view */
    const guide = (view) => {
      const advice = advise(view);
      setTitle(advice.title);
      setText(advice.text);
      board.current?.point(advice.pointer);
    };
    return session.listen({ show: guide, update: guide });
  }, []);
  return html`
    <main class="table-screen">
      <div class="guide">
        <img src="/mark.svg" alt="" />
        <div class="grow" aria-live="polite">
          <h1>${title}</h1>
          <p>${text}</p>
        </div>
        <a class="button quiet" href=${friendsTable() ?? "/"} onClick=${learnt}>Skip</a>
      </div>
      <${LiveBoard} session=${session} board=${board} />
    </main>
  `;
}

/** @param {{view: View}} props */
export function LessonEnd({ view }) {
  useEffect(learnt, []);
  const score = view.sheet.at(-1)?.scores[ownSeat(view)?.team ?? ""];
  const penalty = counted(Number(view.table.rules.penalty), "point");
  const table = friendsTable();
  return html`
    <${MessagePage} title="That’s the game">
      <p>
        ${score && `You played ${counted(score.founded, "card")} to the middle, for a point each. `}
        Each card left in a reserve costs ${penalty}.
      </p>
      <p>In a real race your reserve is bigger, and nobody waits for you.</p>
      <div class="actions">
        ${
          table
            ? html`
                <a class="button primary" href=${table}>Back to your table</a>
              `
            : html`
                <a class="button" href="/">Back to the start</a>
                <a class="button primary" href="/race">Race the bots</a>
              `
        }
      </div>
    <//>
  `;
}
