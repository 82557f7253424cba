// What the player has going, on the first page: their clubs, matches and solo games.

/** @import { ClubListing, Ongoing, OngoingMatch } from "../protocol.js" */
/** @import { IconName } from "../ui/icons.js" */
import "../messages/ongoing.ftl.js";
import { pagePath } from "../club/addresses.js";
import { settings } from "../settings.js";
import { Dialog } from "../ui/dialog.js";
import { Icon } from "../ui/icons.js";
import { html, useState } from "../vendor/preact.js";
import { locale } from "../words/language.js";
import { t } from "../words.js";

/** As many as fit on a phone in the place of the words that greet a newcomer. */
const SHOWN = 2;

/** @typedef {Ongoing & {clubs: ClubListing[]}} Everything */
/** @typedef {{href: string, icon: IconName, title: string, text: string, code?: string}} Item */

/** @param {number} at */
function lastUsed(at) {
  const midnight = (/** @type {number} */ time) => new Date(time).setHours(0, 0, 0, 0);
  const days = Math.round((midnight(Date.now()) - midnight(at)) / 86_400_000);
  return days > 0 && new Intl.RelativeTimeFormat(locale, { numeric: "auto" }).format(-days, "day");
}

/** @param {(string | number | false | undefined)[]} facts */
const line = (...facts) => facts.filter(Boolean).join(" · ");

/** @param {string} title @param {string[]} others @param {number} bots */
function matchTitle(title, others, bots) {
  // The marks keep a name that is written from right to left from reordering its neighbours.
  const names = others.map((name) => `\u2068${name}\u2069`);
  if (names.length) return t("ongoing-with-people", { title, names });
  return bots ? t("ongoing-with-bots", { title, bots }) : t("ongoing-alone", { title });
}

/**
 * @param {OngoingMatch} match
 * @returns {Item}
 */
function matchItem({ code, title, round, adjourned, others, bots, used_at }) {
  const stage = round ? t("ongoing-round", { round }) : t("ongoing-waiting");
  return {
    code,
    href: `/t/${code}`,
    icon: others.length || !bots ? "people" : "bolt",
    title: matchTitle(title, others, bots),
    text: line(adjourned && t("ongoing-adjourned"), stage, lastUsed(used_at)),
  };
}

/**
 * @param {ClubListing} club
 * @returns {Item}
 */
function clubItem({ code, name, members, here, unfinished }) {
  const text = line(
    here ? t("ongoing-here", { count: here }) : t("ongoing-members", { count: members }),
    unfinished && t("ongoing-unfinished"),
  );
  return { href: pagePath(code), icon: "crown", title: name, text };
}

/**
 * Other people are waiting at some of them, so those come first.
 * @param {Everything} ongoing
 * @returns {Item[]}
 */
function itemsOf({ clubs, matches, solo }) {
  return [
    ...matches.filter(({ others }) => others.length).map(matchItem),
    ...clubs.map(clubItem),
    ...matches.filter(({ others }) => !others.length).map(matchItem),
    ...solo.map(({ game, title, moves, used_at }) => ({
      href: `/solo/${game}`,
      icon: /** @type {IconName} */ ("card"),
      title,
      text: line(t("ongoing-moves", { count: moves }), lastUsed(used_at)),
    })),
  ];
}

/** @param {Item} props */
function Link({ href, icon, title, text, code }) {
  // A player who has a seat is not asked for their name, as a newcomer to the table is.
  const noteSeat = () => code && settings.change({ seatedAt: code });
  return html`
    <a class="ongoing-link" href=${href} onClick=${noteSeat}>
      <${Icon} name=${icon} />
      <span class="grow">
        <strong><bdi>${title}</bdi></strong>
        <small>${text}</small>
      </span>
      <${Icon} name="next" />
    </a>
  `;
}

/** @param {{ongoing: Everything, children: unknown}} props The children fill a spare place. */
export function OngoingLinks({ ongoing, children }) {
  const [open, setOpen] = useState(false);
  const links = itemsOf(ongoing).map(
    (item) => html`
      <${Link} key=${item.href} ...${item} />
    `,
  );
  const more = links.length - SHOWN;
  return html`
    <nav class="ongoing" aria-label=${t("ongoing-title")}>
      ${links.slice(0, SHOWN)}
      ${more < 0 && children}
      ${
        more > 0 &&
        html`
          <button class="button brass" onClick=${() => setOpen(true)}>
            ${t("ongoing-more", { count: more })}
          </button>
        `
      }
    </nav>
    ${
      open &&
      html`
        <${Dialog} title=${t("ongoing-title")} onClose=${() => setOpen(false)}>
          <div class="all-ongoing">${links}</div>
        <//>
      `
    }
  `;
}
