// A club's page: who is there, the way to its table, and a tab for each of its parts.

/** @import { ClubNotice } from "../protocol.js" */
import "../messages/club.ftl.js";
import { replaceAddress } from "../navigation.js";
import { useTitle } from "../ui/hooks.js";
import { Loading, Masthead } from "../ui/page.js";
import { RefusalPage } from "../ui/refusal-page.js";
import { html, useEffect, useState } from "../vendor/preact.js";
import { t } from "../words.js";
import { pagePath } from "./addresses.js";
import { useClub } from "./following.js";
import { Members } from "./members.js";
import { Overview } from "./overview.js";
import { Season } from "./season/season.js";
import { Welcome } from "./welcome.js";

/** @typedef {"" | "season" | "members"} Tab */
/** @typedef {{club: ClubNotice, season?: number, show: (tab: Tab, season?: number) => void}} TabProps */

/** @type {[Tab, string, import("preact").FunctionComponent<TabProps>][]} */
const TABS = [
  ["", t("club-tab-club"), Overview],
  ["season", t("club-tab-season"), Season],
  ["members", t("club-tab-members"), Members],
];

/**
 * @param {string} code
 * @param {Tab} tab
 * @param {number} [season]
 */
const tabPath = (code, tab, season) => [pagePath(code), tab, season].filter(Boolean).join("/");

/** @param {{club: ClubNotice, first: {tab: Tab, season?: number}}} props */
function Tabs({ club, first }) {
  const [{ tab, season }, setShown] = useState(first);
  /** @type {TabProps["show"]} */
  const show = (tab, season) => {
    setShown({ tab, season });
    document.querySelector(".club-tabs")?.scrollIntoView({ block: "nearest" });
  };
  // The address follows the club's link when that is replaced.
  useEffect(() => replaceAddress(tabPath(club.code, tab, season)), [club.code, tab, season]);
  useTitle(club.name);
  const [, , Shown] = TABS.filter(([each]) => each === tab)[0];
  /** @param {Tab} other */
  const opener = (other) => (/** @type {Event} */ event) => {
    event.preventDefault();
    show(other);
  };
  return html`
    <div class="club-page">
      <${Masthead} />
      <main>
        <div class="hero on-felt">
          <${Welcome} club=${club} />
          <nav class="club-tabs" aria-label=${t("club-tabs")}>
            ${TABS.map(
              ([each, label]) => html`
                <a
                  href=${tabPath(club.code, each)}
                  aria-current=${each === tab ? "page" : undefined}
                  onClick=${opener(each)}
                >
                  ${label}
                </a>
              `,
            )}
          </nav>
        </div>
        <div class="measure page-body stack">
          <${Shown} club=${club} season=${season} show=${show} />
        </div>
      </main>
    </div>
  `;
}

/** @param {{code: string, tab?: Tab, season?: string}} props */
export function ClubPage({ code, tab = "", season }) {
  const { club, refusal } = useClub(code);
  if (refusal)
    return html`
      <${RefusalPage} title=${t("club-not-in")} refusal=${refusal} />
    `;
  const first = TABS.some(([each]) => each === tab)
    ? { tab, season: Number(season) || undefined }
    : { tab: "" };
  return club
    ? html`
        <${Tabs} club=${club} first=${first} />
      `
    : html`
        <${Loading} />
      `;
}
