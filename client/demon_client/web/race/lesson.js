// The guided round: a real race, with a guide that reads the view and points at the next play.

/** @import { Board } from "../board/board.js" */
/** @import { TableSession } from "../net/table-session.js" */
/** @import { View } from "../protocol.js" */
import "../messages/page.ftl.js";
import "../messages/lesson.ftl.js";
import "../messages/race.ftl.js";
import { challengePath } from "../challenge/addresses.js";
import { settings } from "../settings.js";
import { LiveBoard } from "../table/board-view.js";
import { MessagePage } from "../ui/page.js";
import { html, useEffect, useRef, useState } from "../vendor/preact.js";
import { t } from "../words.js";
import { advise } from "./lesson-advice.js";
import { ownSeat } from "./players.js";

const learnt = () => settings.change({ taught: true });

/** The way back to the table or the challenge that the learner came from, if there is one. */
function wayBack() {
  const query = new URLSearchParams(location.search);
  const [code, challenge] = [query.get("from"), query.get("challenge")];
  if (code) return { path: `/t/${encodeURIComponent(code)}`, label: t("lesson-back-to-table") };
  if (challenge)
    return { path: challengePath(encodeURIComponent(challenge)), label: t("lesson-on-to-race") };
}

/** @param {{view: View}} props */
export function LessonOffer({ view }) {
  // The target makes this a page load, which keeps the seat.
  return html`
    <a class="button brass" href="/learn?from=${view.table.code}" target="_self">
      ${t("lesson-offer")}
    </a>
  `;
}

/** @param {{onBegin: () => void}} props */
export function LessonStart({ onBegin }) {
  return html`
    <${MessagePage} title=${t("lesson-title")}>
      <p>
        ${t("lesson-intro")}
      </p>
      <p>${t("lesson-aim")}</p>
      <div class="actions">
        <a class="button" href=${wayBack()?.path ?? "/"} onClick=${learnt}>${t("lesson-skip")}</a>
        <button class="button primary" onClick=${onBegin}>${t("lesson-begin")}</button>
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
      <div class="guide lesson">
        <img src="/mark.svg" alt="" />
        <div class="grow" aria-live="polite">
          <h1>${title}</h1>
          <p>${text}</p>
        </div>
        <a class="button quiet" href=${wayBack()?.path ?? "/"} onClick=${learnt}>${t("lesson-skip")}</a>
      </div>
      <${LiveBoard} session=${session} board=${board} />
    </main>
  `;
}

/** @param {{view: View}} props */
export function LessonEnd({ view }) {
  useEffect(learnt, []);
  const score = view.sheet.at(-1)?.scores[ownSeat(view)?.team ?? ""];
  const back = wayBack();
  return html`
    <${MessagePage} title=${t("lesson-end")}>
      <p>
        ${score && `${t("lesson-founded", { count: score.founded })} `}
        ${t("lesson-penalty", { points: Number(view.table.rules.penalty) })}
      </p>
      <p>${t("lesson-real-race")}</p>
      <div class="actions">
        ${
          back
            ? html`
                <a class="button primary" href=${back.path}>${back.label}</a>
              `
            : html`
                <a class="button" href="/">${t("page-back-to-start")}</a>
                <a class="button primary" href="/race">${t("lesson-race-bots")}</a>
              `
        }
      </div>
    <//>
  `;
}
