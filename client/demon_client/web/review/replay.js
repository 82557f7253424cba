// The screen that replays a finished round.

/** @import { Board } from "../board/board.js" */
/** @import { Replay as Recording } from "../protocol.js" */
/** @import { Viewpoint } from "./addresses.js" */
import "../messages/review.ftl.js";
import "../messages/page.ftl.js";
import "../messages/replay.ftl.js";
import "../messages/saved-replay.ftl.js";
import { operator } from "../admin/operator.js";
import { go, replaceAddress } from "../navigation.js";
import { Bar } from "../table/bar.js";
import { BoardView } from "../table/board-view.js";
import { IconButton } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { clock, figure } from "../ui/format.js";
import { useAnswer, useKeys, useObservable, useTitle } from "../ui/hooks.js";
import { Icon } from "../ui/icons.js";
import { Loading } from "../ui/page.js";
import { RefusalPage } from "../ui/refusal-page.js";
import { CopyLink } from "../ui/sharing.js";
import { html, useEffect, useMemo, useRef, useState } from "../vendor/preact.js";
import { t } from "../words.js";
import { readViewpoint, replayAddress } from "./addresses.js";
import { MomentGuide } from "./moment-guide.js";
import { ReplayPlayer } from "./replay-player.js";
import { ReplayScores } from "./replay-scores.js";

const SPEEDS = [1, 2, 4, 0.5];
const SCRUB_STEP_MS = 100;
/** A move is pointed at for no longer than this, since a waste card comes round again. */
const POINTING_MS = 10_000;

/** @param {{player: ReplayPlayer}} props */
function Playback({ player }) {
  const { shown_ms, playing, speed } = useObservable(player);
  const faster = SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length];
  useKeys({ p: () => player.toggle() });
  /** @param {{currentTarget: HTMLInputElement}} event */
  const scrubbed = ({ currentTarget }) => player.seek(currentTarget.valueAsNumber * SCRUB_STEP_MS);
  return html`
    <div class="bar playback on-felt">
      <${IconButton}
        icon=${playing ? "pause" : "play"}
        label=${playing ? t("replay-pause") : t("replay-play")}
        shortcut="P"
        onClick=${() => player.toggle()}
      />
      <input
        type="range"
        aria-label=${t("replay-position")}
        aria-valuetext=${clock(shown_ms)}
        max=${Math.ceil(player.length_ms / SCRUB_STEP_MS)}
        value=${Math.ceil(shown_ms / SCRUB_STEP_MS)}
        onInput=${scrubbed}
      />
      <span class="reading">${clock(shown_ms)} / ${clock(player.length_ms)}</span>
      <button
        class="icon-button"
        aria-label=${t("replay-speed", { speed })}
        onClick=${() => player.change({ speed: faster })}
      >
        ${figure(speed)}×
      </button>
    </div>
  `;
}

/**
 * @param {{recording: Recording, code?: string, round?: string, number?: number,
 *   opening: Viewpoint}} props A replay from a file has a `number`, and no `code` or `round`.
 */
export function ReplayViewer({ recording, code, round, number, opening }) {
  const player = useMemo(() => new ReplayPlayer(recording, opening.at_ms), [recording]);
  const { shown_ms, playing } = useObservable(player);
  const [viewpoint, setViewpoint] = useState(opening);
  const [sharing, setSharing] = useState(false);
  const board = useRef(/** @type {Board | null} */ (null));
  const { view } = recording;
  const title = t("replay-title", {
    game: view.table.title,
    round: number ?? view.round?.number ?? 1,
  });
  useTitle(title);

  const { seat, at_ms = 0 } = viewpoint;
  const move = shown_ms >= at_ms && shown_ms < at_ms + POINTING_MS ? viewpoint.move : undefined;
  useEffect(() => board.current?.point(move ?? null), [move]);
  /** @param {Viewpoint} moment */
  const show = (moment) => {
    const next = { ...viewpoint, at_ms: moment.at_ms, move: moment.move };
    player.change({ playing: false });
    player.seek(moment.at_ms ?? 0);
    setViewpoint(next);
    replaceAddress(replayAddress(code, round, next));
  };
  const here = shown_ms > 0 && shown_ms < player.length_ms ? shown_ms : undefined;
  const share = () => {
    player.change({ playing: false });
    setSharing(true);
  };
  /** @param {Board} made */
  const attach = (made) => {
    board.current = made;
    return player.run(made);
  };
  const reviewing = opening.review && view.you;
  return html`
    <main class="table-screen replay">
      <${Bar}>
        <${IconButton}
          icon="back"
          label=${reviewing ? t("replay-back") : t("page-home")}
          onClick=${() => go(reviewing ? `/review/${code}/${round}` : "/")}
        />
        <h1>${title}</h1>
        ${
          view.you &&
          !reviewing &&
          html`
            <a class="icon-button" href="/review/${code}/${round}" aria-label=${t("review-title")}>
              <${Icon} name="bulb" />
              <span class="wide-only">${t("review-title")}</span>
            </a>
          `
        }
        ${
          code
            ? html`
                <${IconButton} icon="upload" label=${t("page-share")} worded onClick=${share} />
              `
            : html`
                <${IconButton} icon="upload" label=${t("saved-replay-another")} worded onClick=${() => go("/replay")} />
              `
        }
      <//>
      <${ReplayScores}
        dealt=${view}
        ended=${player.ended}
        addressOf=${(/** @type {string} */ other) =>
          replayAddress(code, round, {
            seat: other,
            at_ms: playing ? undefined : here,
            operator: opening.operator,
          })}
      />
      ${
        reviewing &&
        html`
          <${MomentGuide} code=${code} round=${round} shown=${viewpoint} onShow=${show} />
        `
      }
      <${BoardView} mode="replay" now=${player.now} attach=${attach} />
      <${Playback} player=${player} />
      ${
        sharing &&
        html`
          <${Dialog} title=${t("replay-share")} onClose=${() => setSharing(false)}>
            <p>${t("replay-share-note")}</p>
            <${CopyLink} label=${t("replay-whole-round")} path=${replayAddress(code, round, { seat })} />
            ${
              here &&
              html`
                <p>${t("replay-open-at", { time: clock(here) })}</p>
                <${CopyLink}
                  label=${t("replay-this-moment")}
                  path=${replayAddress(code, round, { seat, at_ms: here, move })}
                />
              `
            }
          <//>
        `
      }
    </main>
  `;
}

/** @param {{code: string, round: string, query: URLSearchParams}} props */
export function Replay({ code, round, query }) {
  const opening = readViewpoint(query);
  const secret = opening.operator && operator.value.key;
  const { result, refusal } = useAnswer({
    type: "replay",
    code,
    round: Number(round) || 0,
    ...(opening.seat && { seat: opening.seat }),
    ...(secret && { secret }),
  });
  if (refusal)
    return html`
      <${RefusalPage} refusal=${refusal} />
    `;
  return result
    ? html`
        <${ReplayViewer} recording=${result} code=${code} round=${round} opening=${opening} />
      `
    : html`
        <${Loading} />
      `;
}
