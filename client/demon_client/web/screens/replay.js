// The screen that replays a finished round.

/** @import { Board } from "../board/board.js" */
/** @import { Replay as Recording } from "../protocol.js" */
import { go } from "../navigation.js";
import { ReplayPlayer } from "../race/replay-player.js";
import { Bar } from "../table/bar.js";
import { BoardView } from "../table/board-view.js";
import { IconButton } from "../ui/controls.js";
import { clock } from "../ui/format.js";
import { useAnswer, useKeys, useObservable, useTitle } from "../ui/hooks.js";
import { ErrorPage, Loading } from "../ui/page.js";
import { html, useMemo } from "../vendor/preact.js";

const SPEEDS = [1, 2, 4, 0.5];
const SCRUB_STEP_MS = 100;

/** @param {{recording: Recording}} props */
function ReplayViewer({ recording }) {
  const player = useMemo(() => new ReplayPlayer(recording), [recording]);
  const { shown_ms, playing, speed } = useObservable(player);
  const { table, round } = recording.view;
  const title = `Replay of ${table.title}, round ${round?.number}`;
  const faster = SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length];
  useTitle(title);
  useKeys({ p: () => player.toggle() });
  /** @param {{currentTarget: HTMLInputElement}} event */
  const scrubbed = ({ currentTarget }) => player.seek(currentTarget.valueAsNumber * SCRUB_STEP_MS);
  return html`
    <main class="table-screen">
      <${Bar}>
        <${IconButton} icon="back" label="Home" onClick=${() => go("/")} />
        <h1 class="wide-only">${title}</h1>
        <${IconButton}
          icon=${playing ? "pause" : "play"}
          label=${playing ? "Pause" : "Play"}
          shortcut="P"
          onClick=${() => player.toggle()}
        />
        <input
          type="range"
          aria-label="Moment of the round"
          aria-valuetext=${clock(shown_ms)}
          max=${Math.ceil(player.length_ms / SCRUB_STEP_MS)}
          value=${Math.ceil(shown_ms / SCRUB_STEP_MS)}
          onInput=${scrubbed}
        />
        <span class="reading">${clock(shown_ms)} / ${clock(player.length_ms)}</span>
        <button
          class="icon-button"
          aria-label="Speed ${speed}×"
          onClick=${() => player.change({ speed: faster })}
        >
          ${speed}×
        </button>
      <//>
      <${BoardView}
        mode="replay"
        now=${player.now}
        attach=${(/** @type {Board} */ board) => player.run(board)}
      />
    </main>
  `;
}

/** @param {{code: string, round: string}} props */
export function Replay({ code, round }) {
  const { result, refusal } = useAnswer({ type: "replay", code, round: Number(round) || 0 });
  if (refusal)
    return html`
      <${ErrorPage} reason=${refusal.reason} />
    `;
  return result
    ? html`
        <${ReplayViewer} recording=${result} />
      `
    : html`
        <${Loading} />
      `;
}
