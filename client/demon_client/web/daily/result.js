// A daily deal's result, to share.

/** @import { DailyWin } from "../protocol.js" */
import "../messages/daily.ftl.js";
import { CopyLink } from "../ui/sharing.js";
import { html } from "../vendor/preact.js";
import { t } from "../words.js";
import { dailyPath } from "./days.js";

/** @param {{game: string, day: string, win: DailyWin}} props */
export function ShareResult({ game, day, win }) {
  return html`
    <${CopyLink} label=${t("daily-result")} path=${dailyPath(game, day)} text=${win.share} />
  `;
}
