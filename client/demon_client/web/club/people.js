// How a club's members are shown: their names, colours and initials.

/** @import { ClubNotice, ClubPlayer } from "../protocol.js" */
import "../messages/club.ftl.js";
import { MAX_SEATS } from "../net/limits.js";
import { html } from "../vendor/preact.js";
import { listed, t } from "../words.js";
import { nameOf, tagOf } from "./namesakes.js";

const LETTERS = new Intl.Segmenter();

/**
 * A member keeps one of the teams' colours for good.
 * @param {number} member
 */
export const colourNumber = (member) => 1 + ((member - 1) % MAX_SEATS);

/** @param {{person: ClubPlayer}} props */
export function Avatar({ person: { member, name } }) {
  const [first] = LETTERS.segment(name);
  const colour = member ? `var(--team-${colourNumber(member)})` : "var(--card-edge)";
  return html`
    <span class="avatar" style=${{ "--team": colour }} aria-hidden="true">
      ${first?.segment.toUpperCase()}
    </span>
  `;
}

/**
 * A name on one line. A long one is cut short before the number that tells it from another.
 * @param {{club: ClubNotice, person: ClubPlayer}} props
 */
export function Name({ club, person }) {
  const tag = tagOf(club, person);
  return html`
    <span class="member-name">
      <bdi>${person.name}</bdi>
      ${
        tag &&
        html`
          <span class="soft">${` ${tag}`}</span>
        `
      }
    </span>
  `;
}

/**
 * `Ada, Bea and 3 more`. The marks keep a right-to-left name from reordering its neighbours.
 * @param {ClubNotice} club
 * @param {ClubPlayer[]} people
 */
export function namesOf(club, people, most = 3) {
  const shown = people.length > most ? people.slice(0, most - 1) : people;
  const names = shown.map((person) => `\u2068${nameOf(club, person)}\u2069`);
  if (shown !== people) names.push(t("club-more-names", { count: people.length - shown.length }));
  return listed(names);
}
