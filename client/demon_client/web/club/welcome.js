// The top of a club's page: its name, who is there now, and the button that sits you down.

/** @import { ClubNotice, MemberView } from "../protocol.js" */
import "../messages/club.ftl.js";
import "../messages/race.ftl.js";
import { CardFan } from "../ui/card-fan.js";
import { Icon } from "../ui/icons.js";
import { html } from "../vendor/preact.js";
import { t } from "../words.js";
import { PARTY_CODE, playPath, screenPath } from "./addresses.js";
import { Avatar, namesOf } from "./people.js";

/** As many as fit round the picture of the table, or in a row on a phone. */
const CHAIRS = 10;
/** Names that run longer than this are only counted. */
const MOST_LETTERS = 44;
/** What fits in two lines on a phone. */
const TWO_LINES = 84;

/**
 * @param {ClubNotice} club
 * @param {MemberView["here"]} place
 * @returns {string[]} Ways to say who else is there, from the fullest to the shortest.
 */
function whoIsAt(club, place) {
  const people = club.members.filter(({ member, here }) => here === place && member !== club.you);
  if (!people.length) return [""];
  const [names, count] = [namesOf(club, people), people.length];
  const competing = club.tournament && club.tournament !== "finished";
  const where = place === "table" ? (competing ? "tournament" : "table") : "page";
  const brief = t("club-present-count", { count, where });
  if (names.length > MOST_LETTERS) return [brief];
  return [t("club-present-names", { names, count, where }), brief];
}

/** @param {ClubNotice} club */
function whoIsHere(club) {
  const ways = whoIsAt(club, "table").flatMap((seated) =>
    whoIsAt(club, "page").map((looking) => `${seated} ${looking}`.trim()),
  );
  return (ways.find(({ length }) => length <= TWO_LINES) ?? ways.at(-1)) || t("club-nobody-else");
}

/** @param {{club: ClubNotice}} props */
function RoundTable({ club }) {
  const here = club.members.filter((member) => member.here);
  const shown = here.length > CHAIRS ? here.slice(0, CHAIRS - 1) : here;
  const chairs = Math.min(CHAIRS, Math.max(here.length, 6));
  const places = Array.from({ length: chairs }, (_, i) => {
    const more = i === shown.length && here.length > CHAIRS;
    return html`
      <li style=${{ "--turn": `${0.25 + i / chairs}turn` }}>
        ${
          shown[i]
            ? html`
                <${Avatar} person=${shown[i]} />
              `
            : html`
                <span class="avatar ${more ? "more" : "empty"}">${more && `+${here.length - i}`}</span>
              `
        }
      </li>
    `;
  });
  return html`
    <div class="round-table" aria-hidden="true">
      <${CardFan} cards=${["?", "AS", "QH"]} />
      <ul>${places}</ul>
    </div>
  `;
}

/** @param {{club: ClubNotice}} props */
export function Welcome({ club }) {
  const { code, name, title, members, you } = club;
  const isParty = code === PARTY_CODE;
  return html`
    <div class="club-welcome">
      <p class="eyebrow">
        ${t("club-summary", { game: title, party: isParty, count: members.length })}
      </p>
      <h1 class=${name.length > 16 ? "long" : ""}><bdi>${name}</bdi></h1>
      <${RoundTable} club=${club} />
      <p class="who-is-here" role="status">${whoIsHere(club)}</p>
      <div class="actions">
        <a class="button primary" href=${playPath(code)}>
          <${Icon} name="play" />
          ${you || isParty ? t("race-sit-down") : t("club-join-and-sit")}
        </a>
        <a class="button brass" href=${screenPath(code)}>${t("club-big-screen")}</a>
      </div>
    </div>
  `;
}
