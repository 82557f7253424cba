// The big screen: one table's foundations, every guest's reserve and score, and the way in.

/** @import { Board } from "../../board/board.js" */
/** @import { PartyNotice, View } from "../../protocol.js" */
/** @import { PartyProps } from "./party-session.js" */
import "../../messages/party.ftl.js";
import "../../messages/race.ftl.js";
import "../../messages/television.ftl.js";
import { connection } from "../../net/connection.js";
import { showPeople } from "../../race/chat.js";
import { useRulingToasts } from "../../race/ruling-toasts.js";
import { BoardView } from "../../table/board-view.js";
import { Paused } from "../../table/paused.js";
import { useHeldFor, useTitle } from "../../ui/hooks.js";
import { Reachable } from "../../ui/reach.js";
import { usePublicLink } from "../../ui/sharing.js";
import { useScreenAwake } from "../../ui/wake-lock.js";
import { html, useEffect, useState } from "../../vendor/preact.js";
import { t } from "../../words.js";
import { invitationPath, PARTY_CODE, pagePath, playPath } from "../addresses.js";
import { HostButtons } from "./host-controls.js";
import { PartySession } from "./party-session.js";
import { roundName, Victory, WaitingFor, Won } from "./progress.js";
import { SeasonLeaders } from "./season-leaders.js";
import { racersOf, Standings } from "./standings.js";

/** How long each table is shown, when several are playing. */
const TURN_MS = 20_000;
/** A table that has finished stays this long, for the room to see how. */
const LINGER_MS = 2500;
/** How long an empty room waits before it shows advice: time to scan the code and type a name. */
const ADVICE_AFTER_MS = 90_000;
/** The most names in a column that can still be read from across a room. */
const STAGE_ROWS = 15;
const SIDE_ROWS = 20;

/**
 * Goes round the tables that are playing, and says whether there are cards to show.
 * @param {PartyProps} props
 */
function useTour({ view, party }) {
  const { code } = view.table;
  const here = party.tables.findIndex((table) => table.code === code);
  const playing = !["lobby", "scored", "finished"].includes(view.table.phase);
  const next = [...party.tables.slice(here + 1), ...party.tables.slice(0, here)].find(
    (table) => table.playing && !table.paused,
  );
  const [sawPlay, setSawPlay] = useState("");
  const faded = useHeldFor(!playing, LINGER_MS) || sawPlay !== code;
  const [shown, setShown] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => setShown(code), TURN_MS);
    return () => {
      clearTimeout(timer);
      setShown("");
    };
  }, [code]);
  useEffect(() => void (playing && setSawPlay(code)), [playing, code]);
  const due = playing ? shown === code || view.table.phase === "paused" : faded;
  useEffect(() => {
    if (due && next) void connection.ask({ type: "join", code: next.code, watch: true });
  }, [due, next?.code]);
  return { atCards: playing || !faded || !!next, number: here + 1 };
}

/** @param {{club: string}} props */
function Invitation({ club }) {
  const path = invitationPath(club);
  const link = usePublicLink(path);
  return html`
    <figure class="party-invite">
      <img src="/qr.svg?text=${encodeURIComponent(link)}" alt=${t("television-qr")} />
      <figcaption>
        <strong>${t("television-scan")}</strong>
        <span>
          ${new URL(link).host}
          <wbr />
          ${path}
        </span>
      </figcaption>
    </figure>
  `;
}

/** @param {{isParty: boolean}} props */
function EmptyRoom({ isParty }) {
  const overdue = useHeldFor(isParty, ADVICE_AFTER_MS);
  return html`
    <div class="empty-room">
      <img src="/mark.svg" alt="" />
      <p>${t("television-empty", { party: isParty })}</p>
      ${
        overdue &&
        html`
          <small>${t("television-advice", { port: location.port })}</small>
        `
      }
    </div>
  `;
}

/** @param {{view: View}} props Key it by the table, since each has its own rulings. */
function RulingToasts({ view }) {
  useRulingToasts(view);
  return null;
}

/** @param {{party: PartyNotice, view: View, number: number}} props `number` is the table's. */
function Headline({ party, view, number }) {
  const { tournament, name, guests, tables } = party;
  if (!tournament) {
    const split = tables.length > 1;
    const wins = tables.flatMap(({ winners }, index) =>
      winners
        ? html`
            <${Won} winners=${winners} table=${split ? index + 1 : undefined} />
          `
        : [],
    );
    const [round, count, isParty] = [view.sheet.length, guests.length, party.club === PARTY_CODE];
    const adjourned = split
      ? t("television-adjourned-at", { table: number, round })
      : t("race-adjourned", { round });
    const people = split
      ? t("television-people-at-tables", { party: isParty, count, tables: tables.length })
      : t("television-people", { party: isParty, count });
    const news = view.table.adjourned ? adjourned : people;
    return html`
      <h1><bdi>${name}</bdi></h1>
      <p class="wins">${wins.length ? wins : news}</p>
    `;
  }
  if (tournament.phase === "finished") {
    return html`
      <h1 class="victory">
        <${Victory} party=${party} />
      </h1>
      <p class=${tournament.uncounted ? "waiting" : ""}>
        ${
          tournament.uncounted
            ? html`
                <${WaitingFor} party=${party} tournament=${tournament} />
              `
            : html`
                <bdi>${name}</bdi>
              `
        }
      </p>
    `;
  }
  return html`
    <h1>${roundName(tournament)}</h1>
    <p class="waiting"><${WaitingFor} party=${party} tournament=${tournament} /></p>
  `;
}

/** @param {PartyProps} props */
function BigScreen(props) {
  const { session, view, party } = props;
  const { atCards, number } = useTour(props);
  const { tables } = party;
  const finalists = party.guests.filter(({ final }) => final !== undefined);
  const racers = atCards && finalists.length ? finalists : racersOf(party);
  const standings = html`
    <${Standings}
      party=${party}
      racers=${racers}
      blocks=${Math.ceil(racers.length / (atCards ? SIDE_ROWS : STAGE_ROWS))}
    />
  `;
  const boardView = html`
    <${BoardView}
      key=${view.table.code}
      mode="television"
      now=${session.now}
      attach=${(/** @type {Board} */ board) => session.listen(board)}
    />
  `;
  useTitle(party.name);
  useScreenAwake();
  return html`
    <main
      class="big-screen ${atCards ? "at-cards" : ""}"
      style=${{ "--side-columns": Math.ceil(racers.length / SIDE_ROWS) }}
    >
      <header class="on-felt">
        <${Headline} party=${party} view=${view} number=${number} />
        <${RulingToasts} key=${view.table.code} view=${view} />
        ${
          atCards &&
          tables.length > 1 &&
          html`
            <span class="chip brass">${t("party-table", { number })}</span>
          `
        }
      </header>
      <section class="stage on-felt">
        ${
          atCards
            ? boardView
            : racers.length
              ? standings
              : html`
                  <${EmptyRoom} isParty=${party.club === PARTY_CODE} />
                `
        }
        ${
          view.table.phase === "paused" &&
          html`
            <${Paused} view=${view} />
          `
        }
      </section>
      <aside class="on-felt">
        <${Reachable}><${Invitation} club=${party.club} /><//>
        ${
          atCards
            ? standings
            : html`
                <${SeasonLeaders} party=${party} />
              `
        }
      </aside>
      ${
        party.host &&
        html`
          <footer class="actions">
            <a class="button" href=${playPath(party.club)} target="_blank">${t("television-play-too")}</a>
            <a class="button" href=${pagePath(party.club)} target="_blank">${t("television-club-page")}</a>
            ${
              // This screen is one of them.
              view.table.spectators > 1 &&
              html`
                <button class="button" onClick=${() => showPeople()}>${t("television-spectators")}</button>
              `
            }
            <${HostButtons} party=${party} view=${view} />
          </footer>
        `
      }
    </main>
  `;
}

/** @param {{code?: string}} props */
export function Television({ code = PARTY_CODE }) {
  return html`
    <${PartySession} code=${code} watch screen=${BigScreen} />
  `;
}
