// The top of a club's page: its name, who is there now, and the button that sits you down.

/** @import { ClubNotice, MemberView } from "../protocol.js" */
import { CardFan } from "../ui/card-fan.js";
import { counted } from "../ui/format.js";
import { Icon } from "../ui/icons.js";
import { html } from "../vendor/preact.js";
import { PARTY_CODE, playPath, screenPath } from "./addresses.js";
import { Avatar, namesOf } from "./people.js";

/** As many as fit round the picture of the table, or in a row on a phone. */
const CHAIRS = 10;
/** Names that run longer than this are only counted, so that the sentence fits. */
const MOST_LETTERS = 44;

/** @param {ClubNotice} club */
function whoIsHere(club) {
  const others = club.members.filter(({ member }) => member !== club.you);
  /** @type {(where: MemberView["here"], words: string) => string | false} */
  const sentence = (where, words) => {
    const people = others.filter(({ here }) => here === where);
    const names = namesOf(club, people);
    const who = names.length > MOST_LETTERS ? counted(people.length, "member") : names;
    return people.length > 0 && `${who} ${people.length > 1 ? "are" : "is"} ${words}.`;
  };
  const seated =
    club.tournament && club.tournament !== "finished" ? "in a tournament" : "at the table";
  const sentences = [sentence("table", seated), sentence("page", "here")].filter(Boolean);
  return sentences.join(" ") || "Nobody else is here yet.";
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
        ${`${title} ${isParty ? "party" : "club"} · ${counted(members.length, "member")}`}
      </p>
      <h1 class=${name.length > 16 ? "long" : ""}><bdi>${name}</bdi></h1>
      <${RoundTable} club=${club} />
      <p class="who-is-here" role="status">${whoIsHere(club)}</p>
      <div class="actions">
        <a class="button primary" href=${playPath(code)}>
          <${Icon} name="play" />
          ${you || isParty ? "Sit down" : "Join and sit down"}
        </a>
        <a class="button brass" href=${screenPath(code)}>Big screen</a>
      </div>
    </div>
  `;
}
