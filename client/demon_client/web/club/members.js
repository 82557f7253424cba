// The list of a club's members.

/** @import { ClubNotice, MemberView, ClubPlayer } from "../protocol.js" */
/** @import { TabProps } from "./page.js" */
import "../messages/club.ftl.js";
import "../messages/party.ftl.js";
import "../messages/season.ftl.js";
import { Icon } from "../ui/icons.js";
import { Panel } from "../ui/page.js";
import { attempt } from "../ui/toasts.js";
import { html, useState } from "../vendor/preact.js";
import { locale } from "../words/language.js";
import { t } from "../words.js";
import { day } from "./dates.js";
import { MemberTools } from "./member-tools.js";
import { nameOf } from "./namesakes.js";
import { Avatar, Name } from "./people.js";

/** A longer list gets a search field, and shows this many at first. */
const SHORT_LIST = 24;
const BY_NAME = new Intl.Collator(locale, { numeric: true });

/** @param {string} text */
const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().trim();

/** @param {{club: ClubNotice, member: MemberView, onOpen: () => void}} props */
function Member({ club, member, onOpen }) {
  const { here, seen_at, organiser } = member;
  const where = here
    ? { page: t("club-member-here"), table: t("club-member-at-table") }[here]
    : t("club-member-seen", { day: day(seen_at) });
  const Row = club.organiser ? "button" : "div";
  return html`
    <li class=${member.member === club.you ? "own" : ""}>
      <${Row} class="row ${here ? "here" : ""}" onClick=${club.organiser ? onOpen : undefined}>
        <${Avatar} person=${member} />
        <span class="grow">
          <strong><${Name} club=${club} person=${member} /></strong>
          <small>${organiser ? `${t("club-organiser")} · ${where}` : where}</small>
        </span>
        ${
          club.organiser &&
          html`
            <${Icon} name="next" />
          `
        }
      <//>
    </li>
  `;
}

/** @param {{club: ClubNotice, removed: ClubPlayer[]}} props */
function Removed({ club, removed }) {
  /** @param {ClubPlayer} person */
  const readmit = ({ member }) =>
    member && attempt({ type: "set_member", club: club.code, member, removed: false });
  return html`
    <${Panel} title=${t("club-removed")}>
      <ul class="club-rows member-grid">
        ${removed.map(
          (person) => html`
            <li class="row" key=${person.member}>
              <strong class="grow"><${Name} club=${club} person=${person} /></strong>
              <button
                class="button"
                aria-label=${t("party-readmit-named", { name: nameOf(club, person) })}
                onClick=${() => readmit(person)}
              >
                ${t("party-readmit")}
              </button>
            </li>
          `,
        )}
      </ul>
    <//>
  `;
}

/** @param {TabProps} props */
export function Members({ club }) {
  const [sought, setSought] = useState("");
  const [whole, setWhole] = useState(false);
  const [chosen, choose] = useState(0);
  // By name, so that no row moves under a finger as people come and go.
  const found = club.members
    .filter(({ name }) => plain(name).includes(plain(sought)))
    .sort((a, b) => BY_NAME.compare(a.name, b.name));
  const shown = whole ? found : found.slice(0, SHORT_LIST);
  const member = club.organiser && club.members.find((each) => each.member === chosen);
  /** @param {{currentTarget: HTMLInputElement}} event */
  const typed = ({ currentTarget }) => setSought(currentTarget.value);
  const search =
    (club.members.length > SHORT_LIST || sought) &&
    html`
      <input type="search" aria-label=${t("club-find-member")} placeholder=${t("club-find-member")} onInput=${typed} />
    `;
  return html`
    <${Panel} title=${t("club-member-count", { count: club.members.length })} aside=${search}>
      ${
        club.organiser &&
        html`
          <p class="soft">
            ${t("club-choose-member")}
          </p>
        `
      }
      <ul class="club-rows member-grid">
        ${shown.map(
          (each) => html`
            <${Member} key=${each.member} club=${club} member=${each} onOpen=${() => choose(each.member)} />
          `,
        )}
      </ul>
      ${sought && !found.length && t("club-no-such-name")}
      ${
        shown.length < found.length &&
        html`
          <button class="button" onClick=${() => setWhole(true)}>
            ${t("season-show-all", { count: found.length })}
          </button>
        `
      }
    <//>
    ${
      !!club.removed?.length &&
      html`
        <${Removed} club=${club} removed=${club.removed} />
      `
    }
    ${
      member &&
      html`
        <${MemberTools} club=${club} member=${member} onClose=${() => choose(0)} />
      `
    }
  `;
}
