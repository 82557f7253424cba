// The screen that opens a replay which `racing-demon arena` has saved. The file stays in the browser.

/** @import { Replay as Recording } from "../protocol.js" */
import "../messages/page.ftl.js";
import "../messages/saved-replay.ftl.js";
import { go } from "../navigation.js";
import { Icon } from "../ui/icons.js";
import { MessagePage } from "../ui/page.js";
import { html, useState } from "../vendor/preact.js";
import { t } from "../words.js";
import { readViewpoint } from "./addresses.js";
import { ReplayViewer } from "./replay.js";
import { ReplayPlayer } from "./replay-player.js";

const FORMAT = "racing-demon replay 1";
/** Room for the longest round that can be saved, from each of twelve seats. */
const MAX_BYTES = 100_000_000;

/**
 * @typedef {object} Saved
 * @property {number} round
 * @property {Recording} spectator
 * @property {Record<string, Recording>} seats
 */

/**
 * Kept here, since changing seats starts the screen afresh.
 * @type {Saved | undefined}
 */
let opened;

/**
 * @param {File} file
 * @returns {Promise<Saved | undefined>}
 */
async function read(file) {
  if (file.size > MAX_BYTES) return;
  try {
    const saved = JSON.parse(await file.text());
    const recordings = [saved.spectator, ...Object.values(saved.seats)];
    return saved.format === FORMAT && recordings.every(canBeShown) ? saved : undefined;
  } catch {
    return undefined;
  }
}

/** A round in which a bot failed stops short of its end. @param {Recording} recording */
function canBeShown(recording) {
  return [recording.view, new ReplayPlayer(recording).ended].every(
    ({ table, seats, layouts, foundations, round, sheet }) =>
      table.rules && seats && layouts && foundations && round && sheet,
  );
}

/** @param {{saved: Saved, query: URLSearchParams}} props */
function SavedReplay({ saved, query }) {
  const opening = readViewpoint(query);
  const recording = saved.seats[opening.seat ?? ""] ?? saved.spectator;
  return html`
    <${ReplayViewer} recording=${recording} number=${saved.round} opening=${opening} />
  `;
}

/** @param {{query: URLSearchParams}} props */
export function ReplayFile({ query }) {
  const [refused, setRefused] = useState(false);
  if (opened && query.has("file"))
    return html`
      <${SavedReplay} saved=${opened} query=${query} />
    `;
  /** @param {{currentTarget: HTMLInputElement}} event */
  const picked = async ({ currentTarget: input }) => {
    if (!input.files?.[0]) return;
    opened = await read(input.files[0]);
    input.value = "";
    if (opened) go("/replay?file=1");
    else setRefused(true);
  };
  return html`
    <${MessagePage} title=${t("saved-replay-title")}>
      <p>${t("saved-replay-lead")}</p>
      ${
        refused &&
        html`
          <p class="fault" role="alert">${t("saved-replay-refused")}</p>
        `
      }
      <div class="actions">
        <a class="button" href="/">${t("page-back-to-start")}</a>
        <label class="button primary">
          <${Icon} name="upload" />
          ${t("saved-replay-open")}
          <input class="visually-hidden" type="file" onChange=${picked} />
        </label>
      </div>
    <//>
  `;
}
