// A club's first tab: its tables, the top of its standings, its link and its rules.

/** @import { ClubNotice, ClubTable } from "../protocol.js" */
/** @import { TabProps } from "./page.js" */
import { ClubDailyRace } from "../challenge/panels.js";
import { connection } from "../net/connection.js";
import { counted, points } from "../ui/format.js";
import { useObservable } from "../ui/hooks.js";
import { NameForm } from "../ui/name-form.js";
import { Panel } from "../ui/page.js";
import { attempt } from "../ui/toasts.js";
import { html } from "../vendor/preact.js";
import { useSeason } from "./following.js";
import { ClubInvitation, ClubRules, Membership } from "./organising.js";
import { Avatar, Name } from "./people.js";
import { NoMatches, SeasonStandings } from "./season/standings.js";

const TOP = 5;

/** @param {{club: ClubNotice, table: ClubTable, number: number}} props */
function TablePanel({ club, table: { title, playing, rounds, players }, number }) {
  const several = club.tables.length > 1;
  const waiting =
    rounds > 0 &&
    !club.members.some(
      ({ member, here }) => here === "table" && players.some((player) => player.member === member),
    );
  const heading = waiting ? "Unfinished match" : several ? "Table" : "At the table";
  const stage = playing
    ? `playing round ${rounds + 1}`
    : rounds
      ? `after ${counted(rounds, "round")}`
      : "waiting to deal";
  return html`
    <${Panel} title=${several ? `${heading} ${number}` : heading}>
      <p class="soft">${`${title}, ${stage}.${waiting ? " It carries on when you sit down." : ""}`}</p>
      <ol class="club-rows packed ${rounds ? "" : "unscored"}">
        ${players.map(
          (player) => html`
            <li class="row ${player.member && player.member === club.you ? "own" : ""}">
              <${Avatar} person=${player} />
              <strong class="grow"><${Name} club=${club} person=${player} /></strong>
              ${
                rounds > 0 &&
                html`
                  <span class="figure">${points(player.total)}</span>
                `
              }
            </li>
          `,
        )}
      </ol>
    <//>
  `;
}

/** @param {TabProps} props */
function Leaders({ club, show }) {
  const { result: season, refusal } = useSeason(club);
  const whole = html`
    <button class="button quiet" onClick=${() => show("season")}>Whole season</button>
  `;
  return html`
    <${Panel} title="Standings" aside=${!!season?.matches && whole}>
      ${refusal?.reason}
      ${
        season &&
        (season.matches
          ? html`
              <${SeasonStandings} club=${club} season=${season} most=${TOP} />
            `
          : html`
              <${NoMatches} />
            `)
      }
    <//>
  `;
}

/** @param {{club: ClubNotice}} props */
function Joining({ club }) {
  const { welcome } = useObservable(connection);
  const join = () => attempt({ type: "join_club", club: club.code });
  return html`
    <div class="panel club-notice">
      <p class="grow">
        <strong>Not playing just now?</strong> Join anyway, and the club is on your first page.
        <small>A member on a new device? Ask an organiser for a link to your old place.</small>
      </p>
      ${
        welcome?.named
          ? html`
              <button class="button" onClick=${join}>Join the club</button>
            `
          : html`
              <${NameForm} action="Join the club" onNamed=${join} />
            `
      }
    </div>
  `;
}

/** @param {{club: ClubNotice}} props */
function SteppingIn({ club }) {
  return html`
    <div class="panel club-notice">
      <p class="grow">No organiser has been here for a long time, and you are next in line.</p>
      <button class="button" onClick=${() => attempt({ type: "step_in", club: club.code })}>
        Become an organiser
      </button>
    </div>
  `;
}

/** @param {TabProps} props */
export function Overview(props) {
  const { club } = props;
  return html`
    ${
      !club.you &&
      !club.organiser &&
      html`
        <${Joining} club=${club} />
      `
    }
    ${
      club.heir &&
      club.heir === club.you &&
      html`
        <${SteppingIn} club=${club} />
      `
    }
    <div class="halves club-columns ${club.members.length === 1 ? "hosting" : ""}">
      <div class="stack">
        ${club.tables.map(
          (table, i) => html`
            <${TablePanel} key=${table.code} club=${club} table=${table} number=${i + 1} />
          `,
        )}
        <${Leaders} ...${props} />
        <${ClubDailyRace} code=${club.code} />
      </div>
      <div class="stack">
        <${ClubInvitation} club=${club} />
        <${ClubRules} club=${club} />
        <${Membership} club=${club} />
      </div>
    </div>
  `;
}
