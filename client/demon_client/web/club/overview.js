// A club's first tab: its tables, the top of its standings, its link and its rules.

/** @import { ClubNotice, ClubTable } from "../protocol.js" */
/** @import { TabProps } from "./page.js" */
import "../messages/club.ftl.js";
import "../messages/party.ftl.js";
import "../messages/season.ftl.js";
import { ClubDailyRace } from "../challenge/panels.js";
import { connection } from "../net/connection.js";
import { points } from "../ui/format.js";
import { useObservable } from "../ui/hooks.js";
import { NameForm } from "../ui/name-form.js";
import { Panel } from "../ui/page.js";
import { attempt } from "../ui/toasts.js";
import { html } from "../vendor/preact.js";
import { rich, t } from "../words.js";
import { useSeason } from "./following.js";
import { ClubInvitation, ClubRules, Membership } from "./organising.js";
import { Avatar, Name } from "./people.js";
import { NoMatches, SeasonStandings } from "./season/standings.js";

const TOP = 5;

/**
 * A table's heading, and what is happening at it.
 * @param {ClubNotice} club
 * @param {ClubTable} table
 * @param {number} number
 */
function describe(club, { title: game, playing, rounds, players, tournament }, number) {
  const numbered = club.tables.length > 1 && t("party-table", { number });
  if (tournament) {
    const over = players.some(({ total }) => total !== undefined);
    const text = over ? t("club-table-deal-over") : t("club-table-deal");
    return [numbered || t("club-table-tournament"), text];
  }
  const heading = numbered || (rounds ? t("club-table-match") : t("club-table-waiting"));
  if (playing) return [heading, t("club-table-playing", { game, round: rounds + 1 })];
  if (!rounds) return [heading, t("club-table-undealt", { game })];
  if (club.tournament)
    return [t("club-table-unfinished"), t("club-table-after-tournament", { game, rounds })];
  const attended = club.members.some(
    ({ member, here }) => here === "table" && players.some((player) => player.member === member),
  );
  return attended
    ? [heading, t("club-table-after", { game, rounds })]
    : [t("club-table-unfinished"), t("club-table-unattended", { game, rounds })];
}

/** @param {{club: ClubNotice, table: ClubTable, number: number}} props */
function TablePanel({ club, table, number }) {
  const { players } = table;
  const [heading, text] = describe(club, table, number);
  const scored = players.some(({ total }) => total !== undefined);
  return html`
    <${Panel} title=${heading}>
      <p class="soft">${text}</p>
      <ol class="club-rows packed ${scored ? "" : "unscored"}">
        ${players.map(
          (player) => html`
            <li class="row ${player.member && player.member === club.you ? "own" : ""}">
              <${Avatar} person=${player} />
              <strong class="grow"><${Name} club=${club} person=${player} /></strong>
              ${
                player.total !== undefined &&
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
    <button class="button quiet" onClick=${() => show("season")}>${t("club-whole-season")}</button>
  `;
  return html`
    <${Panel} title=${t("season-standings")} aside=${!!season?.matches && whole}>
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
        ${rich("club-join-anyway", { b: (text) => html`<strong>${text}</strong>` })}
        <small>${t("club-join-new-device")}</small>
      </p>
      ${
        welcome?.named
          ? html`
              <button class="button" onClick=${join}>${t("club-join")}</button>
            `
          : html`
              <${NameForm} action=${t("club-join")} onNamed=${join} />
            `
      }
    </div>
  `;
}

/** @param {{club: ClubNotice}} props */
function SteppingIn({ club }) {
  return html`
    <div class="panel club-notice">
      <p class="grow">${t("club-next-in-line")}</p>
      <button class="button" onClick=${() => attempt({ type: "step_in", club: club.code })}>
        ${t("club-step-in")}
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
