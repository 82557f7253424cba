/** @import { Board } from "../board/board.js" */
/** @import { Replay as Recording } from "../protocol.js" */
import { go } from "../navigation.js";
import { Projector } from "../race/projector.js";
import { Felt } from "../table/felt.js";
import { Bar } from "../table/menu.js";
import { IconButton } from "../ui/controls.js";
import { useAnswer, useKeys, useTitle, useWatched } from "../ui/hooks.js";
import { DeadEnd, Loading } from "../ui/page.js";
import { clock } from "../ui/words.js";
import { html, useMemo } from "../vendor/preact.js";

const SPEEDS = [1, 2, 4, 0.5];
const SCRUB_STEP_MS = 100;

/** @param {{recording: Recording}} props */
function Cinema({ recording }) {
  const projector = useMemo(() => new Projector(recording), [recording]);
  const { shown_ms, playing, speed } = useWatched(projector);
  const { table, round } = recording.view;
  const title = `Replay of ${table.title}, round ${round?.number}`;
  const faster = SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length];
  useTitle(title);
  useKeys({ p: () => projector.toggle() });
  /** @param {{currentTarget: HTMLInputElement}} event */
  const scrubbed = ({ currentTarget }) =>
    projector.seek(currentTarget.valueAsNumber * SCRUB_STEP_MS);
  return html`
    <main class="table-screen">
      <${Bar}>
        <${IconButton} icon="back" label="Home" onClick=${() => go("/")} />
        <h1 class="wide-only">${title}</h1>
        <${IconButton}
          icon=${playing ? "pause" : "play"}
          label=${playing ? "Pause" : "Play"}
          shortcut="P"
          onClick=${() => projector.toggle()}
        />
        <input
          type="range"
          aria-label="Moment of the round"
          aria-valuetext=${clock(shown_ms)}
          max=${Math.ceil(projector.length_ms / SCRUB_STEP_MS)}
          value=${Math.ceil(shown_ms / SCRUB_STEP_MS)}
          onInput=${scrubbed}
        />
        <span class="reading">${clock(shown_ms)} / ${clock(projector.length_ms)}</span>
        <button
          class="icon-button"
          aria-label="Speed ${speed}×"
          onClick=${() => projector.change({ speed: faster })}
        >
          ${speed}×
        </button>
      <//>
      <${Felt}
        mode="replay"
        now=${projector.now}
        attach=${(/** @type {Board} */ board) => projector.run(board)}
      />
    </main>
  `;
}

/** @param {{code: string, round: string}} props */
export function Replay({ code, round }) {
  const { result, refusal } = useAnswer({ type: "replay", code, round: Number(round) || 0 });
  if (refusal)
    return html`
      <${DeadEnd} reason=${refusal.reason} />
    `;
  return result
    ? html`
        <${Cinema} recording=${result} />
      `
    : html`
        <${Loading} />
      `;
}
