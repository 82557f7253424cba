/** @import { Board } from "../board/board.js" */
/** @import { SoloRequest, View } from "../protocol.js" */
/** @import { Sitting } from "../net/sitting.js" */
import { Coach } from "../coach/coach.js";
import { CoachPanel, QUESTIONS, useCoach } from "../coach/panel.js";
import { relabel } from "../navigation.js";
import { settings } from "../settings.js";
import { useAttendance } from "../solo/attendance.js";
import { SoloBar } from "../solo/bar.js";
import { deal, play, restart } from "../solo/dealing.js";
import { Unfolded } from "../solo/unfolded.js";
import { WinDialog, headline } from "../solo/win.js";
import { LiveFelt } from "../table/felt.js";
import { Paused } from "../table/paused.js";
import { useSitting } from "../table/stay.js";
import { IconButton } from "../ui/controls.js";
import { useLasting, useTitle, useWatched } from "../ui/hooks.js";
import { useRulesIn } from "../ui/link-rules.js";
import { DeadEnd, Loading } from "../ui/page.js";
import { html, useEffect, useRef, useState } from "../vendor/preact.js";

/** How long the celebration has the screen to itself. */
const CELEBRATION_MS = 1800;

/** @param {{sitting: Sitting, view: View, coach: Coach}} props */
function Prompt({ sitting, view, coach }) {
  const { talk } = useWatched(coach);
  const [dismissed, setDismissed] = useState(false);
  const { can_finish, stuck, can_undo } = view.solo ?? {};
  useEffect(() => setDismissed(false), [can_finish, stuck]);
  const shown = view.table.phase === "playing" && !dismissed && !talk && (can_finish || stuck);
  return html`
    <div role="status" class="prompts">
      ${
        shown &&
        html`
          <div class="prompt">
            <strong>
              ${can_finish ? "This game is as good as won." : "No useful move is left."}
            </strong>
            <div class="actions">
              ${
                can_finish
                  ? html`
                      <button class="button primary" onClick=${() => play(view, "finish")}>
                        Finish it
                      </button>
                    `
                  : html`
                      <button class="button" onClick=${() => coach.ask("find_mistake")}>
                        ${QUESTIONS.find_mistake}
                      </button>
                      ${
                        can_undo &&
                        html`
                          <button class="button" onClick=${() => restart(view)}>Restart</button>
                        `
                      }
                      <button
                        class="button primary"
                        onClick=${() => deal(sitting, { game: view.table.game, fresh: true, abandon: true })}
                      >
                        Deal again
                      </button>
                    `
              }
              <${IconButton} icon="close" label="Dismiss" onClick=${() => setDismissed(true)} />
            </div>
          </div>
        `
      }
    </div>
  `;
}

/** @param {{sitting: Sitting, view: View}} props */
function Table({ sitting, view }) {
  const { title, game, phase } = view.table;
  const board = useRef(/** @type {Board | null} */ (null));
  const [coach] = useState(() => new Coach(sitting));
  const won = phase === "finished";
  const celebrated = useLasting(won, CELEBRATION_MS);
  const [dismissed, setDismissed] = useState(false);
  const [unfolded, unfold] = useState(/** @type {string | undefined} */ (undefined));
  const away = useAttendance(sitting, coach, board);
  useCoach(coach, board);
  useTitle(title);
  useEffect(() => {
    relabel(`/solo/${game}`);
    settings.change({ solo: { game, title } });
  }, [game]);
  useEffect(() => {
    setDismissed(false);
    if (won) board.current?.celebrate(headline(view));
  }, [won]);
  /** @param {{target: HTMLElement}} event */
  const clicked = ({ target }) => {
    const fold = /** @type {HTMLElement | null} */ (target.closest(".fold"));
    if (fold) unfold(fold.dataset.of);
  };
  return html`
    <main class="table-screen" onClick=${clicked}>
      <link rel="stylesheet" href="/coach/coach.css" />
      <${SoloBar} sitting=${sitting} view=${view} coach=${coach} away=${away} />
      <${Prompt} sitting=${sitting} view=${view} coach=${coach} />
      <${CoachPanel} coach=${coach} />
      <${LiveFelt} sitting=${sitting} board=${board} />
      ${
        unfolded &&
        phase === "playing" &&
        html`
          <${Unfolded} view=${view} pile=${unfolded} onClose=${() => unfold(undefined)} />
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
          <${WinDialog} sitting=${sitting} view=${view} onClose=${() => setDismissed(true)} />
        `
      }
    </main>
  `;
}

/** @param {{wish: Omit<SoloRequest, "type">}} props */
function Solo({ wish }) {
  const { sitting, view, ended } = useSitting();
  useEffect(() => void deal(sitting, wish), []);
  if (ended)
    return html`
      <${DeadEnd} reason=${ended} />
    `;
  return view
    ? html`
        <${Table} sitting=${sitting} view=${view} />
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
  const wish = {
    game,
    deal: query.get("deal") ?? undefined,
    rules: query.has("standard") || Object.keys(rules).length ? rules : undefined,
  };
  return html`
    <${Solo} wish=${wish} />
  `;
}

export function DailyDeal() {
  return html`
    <${Solo} wish=${{ game: "canfield", deal: "daily" }} />
  `;
}
