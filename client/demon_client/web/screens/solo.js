// The screen of a solo game.

/** @import { Board } from "../board/board.js" */
/** @import { TableSession } from "../net/table-session.js" */
/** @import { SoloRequest, View } from "../protocol.js" */
import { Coach } from "../coach/coach.js";
import { CoachPanel, useCoach } from "../coach/panel.js";
import { dailyPath } from "../daily/days.js";
import { DailyWinDialog } from "../daily/win-dialog.js";
import { replaceAddress } from "../navigation.js";
import { settings } from "../settings.js";
import { deal } from "../solo/actions.js";
import { SoloBar } from "../solo/bar.js";
import { useLeaveWhenHidden } from "../solo/leave-when-hidden.js";
import { LongPileDialog } from "../solo/long-pile-dialog.js";
import { Prompt } from "../solo/prompt.js";
import { headline, WinDialog } from "../solo/win-dialog.js";
import { LiveBoard } from "../table/board-view.js";
import { Paused } from "../table/paused.js";
import { useTableSession } from "../table/use-session.js";
import { useHeldFor, useTitle } from "../ui/hooks.js";
import { useRulesIn } from "../ui/link-rules.js";
import { ErrorPage, Loading, TryAgain } from "../ui/page.js";
import { html, useEffect, useRef, useState } from "../vendor/preact.js";
import { language } from "../words/language.js";

/** How long the celebration has the screen to itself. */
const CELEBRATION_MS = 1800;

/** @param {{session: TableSession, view: View}} props */
function Table({ session, view }) {
  const { title, game, phase } = view.table;
  const day = view.solo?.daily;
  const Ending = day ? DailyWinDialog : WinDialog;
  const board = useRef(/** @type {Board | null} */ (null));
  const [coach] = useState(() => new Coach(session));
  const won = phase === "finished";
  const celebrated = useHeldFor(won, CELEBRATION_MS);
  const [dismissed, setDismissed] = useState(false);
  const [longPile, setLongPile] = useState(/** @type {string | undefined} */ (undefined));
  const away = useLeaveWhenHidden(session, coach, board);
  useCoach(coach, board);
  useTitle(title);
  useEffect(() => {
    // With its day in the address, a reload after midnight comes back to the same game.
    replaceAddress(day ? dailyPath(game, day) : `/solo/${game}`);
    if (!day) settings.change({ solo: { game, title, language } });
  }, [game, day]);
  useEffect(() => {
    setDismissed(false);
    if (won) board.current?.celebrate(headline(view));
  }, [won]);
  /** @param {{target: HTMLElement}} event */
  const clicked = ({ target }) => {
    const fold = /** @type {HTMLElement | null} */ (target.closest(".fold"));
    if (fold) setLongPile(fold.dataset.of);
  };
  return html`
    <main class="table-screen" onClick=${clicked}>
      <link rel="stylesheet" href="/coach/coach.css" />
      <${SoloBar} session=${session} view=${view} coach=${coach} away=${away} />
      <${Prompt} session=${session} view=${view} coach=${coach} />
      <${CoachPanel} coach=${coach} />
      <${LiveBoard} session=${session} board=${board} />
      ${
        longPile &&
        phase === "playing" &&
        html`
          <${LongPileDialog} view=${view} pile=${longPile} onClose=${() => setLongPile(undefined)} />
        `
      }
      ${
        phase === "paused" &&
        html`
          <${Paused} view=${view} />
        `
      }
      ${
        celebrated &&
        !dismissed &&
        html`
          <${Ending} session=${session} view=${view} day=${day} onClose=${() => setDismissed(true)} />
        `
      }
    </main>
  `;
}

/** @param {{request: Omit<SoloRequest, "type">}} props */
function Solo({ request }) {
  const { session, view, ended } = useTableSession();
  useEffect(() => void deal(session, request), []);
  if (ended)
    return html`
      <${ErrorPage} reason=${ended}>
        <${TryAgain} />
      <//>
    `;
  return view
    ? html`
        <${Table} session=${session} view=${view} />
      `
    : html`
        <${Loading} />
      `;
}

/** @param {{game: string, query: URLSearchParams}} props */
export function SoloGame({ game, query }) {
  const rules = useRulesIn(query, game);
  if (!rules)
    return html`
      <${Loading} />
    `;
  const request = {
    game,
    deal: query.get("deal") ?? undefined,
    rules: query.has("standard") || Object.keys(rules).length ? rules : undefined,
    keep_rules: !query.has("standard"),
  };
  return html`
    <${Solo} request=${request} />
  `;
}

/** @param {{day?: string, query: URLSearchParams}} props */
export function DailyDeal({ day, query }) {
  return html`
    <${Solo} request=${{ game: query.get("game") ?? "canfield", deal: "daily", day }} />
  `;
}
