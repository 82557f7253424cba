// The routes that lead to a race table, and its choice of lobby, board or score sheet.

/** @import { Board } from "../board/board.js" */
/** @import { TableRequest, TableSession } from "../net/table-session.js" */
/** @import { View } from "../protocol.js" */
/** @import { Entry } from "../table/menu.js" */
import "../messages/race.ftl.js";
import { playPath } from "../club/addresses.js";
import { replaceAddress } from "../navigation.js";
import { connection } from "../net/connection.js";
import { RaceBar } from "../race/bar.js";
import { People } from "../race/chat.js";
import { useAttemptSheet, useBetweenRounds } from "../race/fetching.js";
import { forgetSeat, Invitation, JoinFailed, useJoin, useSeatToasts } from "../race/joining.js";
import { Lesson, LessonEnd, LessonStart } from "../race/lesson.js";
import { winnersOf } from "../race/standings.js";
import { settings } from "../settings.js";
import { LiveBoard } from "../table/board-view.js";
import { Paused } from "../table/paused.js";
import { useHeldFor, useObservable, useTitle } from "../ui/hooks.js";
import { useRulesIn } from "../ui/link-rules.js";
import { Banner, ErrorPage, Loading, TryAgain } from "../ui/page.js";
import { toast } from "../ui/toasts.js";
import { useScreenAwake } from "../ui/wake-lock.js";
import { html, useEffect, useRef, useState } from "../vendor/preact.js";
import { t } from "../words.js";

/** How long the cards stay after a round: enough to see who ended it, and to stop tapping. */
const LINGER_MS = 1600;
/** How long into a race its score sheet is fetched, so that it is ready when the round ends. */
const FETCH_AHEAD_MS = 5000;

const NotFetched = () => html`
  <${Banner} title=${t("race-not-loaded")} lead=${t("race-not-fetched")}><${TryAgain} /><//>
`;

/** @param {{session: TableSession, view: View, menu?: Entry[]}} props */
export function Table({ session, view, menu }) {
  const { phase, lesson, title } = view.table;
  const over = phase === "scored" || phase === "finished";
  const sawPlay = useRef(false);
  const lingered = useHeldFor(over, LINGER_MS);
  sawPlay.current ||= !over && phase !== "lobby";
  const atCards = phase !== "lobby" && (!over || (sawPlay.current && !lingered));
  const board = useRef(/** @type {Board | null} */ (null));
  const won = winnersOf(view).some(({ own }) => own);
  useEffect(() => void (won && atCards && board.current?.celebrate()), [won]);
  const late = phase === "playing" && !!view.you && !view.hand;
  useEffect(() => {
    if (late) toast(t("race-dealt-without-you"));
  }, [late]);
  const attemptSheet = useAttemptSheet(!!view.table.attempt);
  const underWay = useHeldFor(atCards, FETCH_AHEAD_MS);
  const screens = useBetweenRounds(!view.table.attempt && (underWay || over || !atCards));
  useTitle(title);
  useScreenAwake();
  useEffect(() => scrollTo(0, 0), [atCards]);
  if (lesson && view.you)
    return atCards
      ? html`
          <${Lesson} session=${session} />
        `
      : html`
          <${LessonEnd} view=${view} />
        `;
  const usual = screens.fetched?.[view.table.rated ? "RatedSheet" : over ? "ScoreSheet" : "Lobby"];
  const standIn = screens.failed || attemptSheet.failed ? NotFetched : Loading;
  const between =
    (view.table.attempt ? over && attemptSheet.fetched?.AttemptSheet : usual) || standIn;
  return html`
    <main class=${atCards ? "table-screen" : "between"}>
      <${RaceBar} session=${session} view=${view} atCards=${atCards} menu=${menu} />
      ${
        atCards
          ? html`
              <${LiveBoard} session=${session} board=${board} />
            `
          : html`
              <${between} session=${session} view=${view} />
            `
      }
      ${
        phase === "paused" &&
        html`
          <${Paused} view=${view} />
        `
      }
    </main>
  `;
}

/**
 * @param {{request: TableRequest, within?: string}} props `within` is the path of a screen that
 *   shows this table as a part of itself, and to which a reload must come back.
 */
export function Race({ request, within }) {
  const { session, view, ended, party, refusal } = useJoin(request);
  // A club's table has made the player a guest. A page load, unlike `go`, keeps their seat.
  useEffect(() => void (party?.you && location.replace(playPath(party.club))), [party?.you]);
  useSeatToasts(request, view);
  const code = view?.table.code;
  const seated = !!view?.you && !ended;
  const watching = !seated && request.type === "join" && request.watch;
  useEffect(() => {
    // A lesson's query says where the learner goes afterwards.
    const query = view?.table.lesson ? location.search : "";
    const own = `/t/${code}${watching ? "/watch" : ""}${query}`;
    if (code) replaceAddress(within ? `${within}?table=${code}` : own);
  }, [code, watching, within]);
  // Closing the tab runs no clean-up, so the first page still offers a link back to the table.
  useEffect(() => {
    if (!seated) return;
    settings.change({ seatedAt: code });
    return () => forgetSeat(code);
  }, [seated]);
  if (refusal && (request.type === "race_again" || request.type === "race_challenge"))
    return html`
      <${ErrorPage} reason=${refusal.reason}><${TryAgain} /><//>
    `;
  if (refusal || ended)
    return html`
      <${JoinFailed}
        refusal=${refusal}
        ended=${ended}
        code=${"code" in request ? request.code : code}
        rated=${view?.table.rated}
      />
    `;
  return view
    ? html`
        <${Table} session=${session} view=${view} />
        <${People} view=${view} />
      `
    : html`
        <${Loading} />
      `;
}

/** @param {{query: URLSearchParams, within?: string}} props */
export function BotRace({ query, within }) {
  const game = query.get("game");
  const rules = useRulesIn(query, game ?? settings.value.race.game);
  if (!rules)
    return html`
      <${Loading} />
    `;
  const chosen = game ? { game, rules } : { rules: { ...settings.value.race.rules, ...rules } };
  return html`
    <${Race} request=${{ type: "create", start: true, ...settings.value.race, ...chosen }} within=${within} />
  `;
}

/** @param {{query: URLSearchParams}} props */
export function NewTable({ query }) {
  const game = query.get("game") ?? "nerts";
  const rules = useRulesIn(query, game);
  if (!rules)
    return html`
      <${Loading} />
    `;
  return html`
    <${Race} request=${{ type: "create", game, rules, public: query.has("public") }} />
  `;
}

export function GuidedRound() {
  const [begun, setBegun] = useState(false);
  if (!begun)
    return html`
      <${LessonStart} onBegin=${() => setBegun(true)} />
    `;
  return html`
    <${Race} request=${{ type: "create", lesson: true }} />
  `;
}

/** @param {{code: string}} props */
export function WatchTable({ code }) {
  return html`
    <${Race} request=${{ type: "join", code, watch: true }} />
  `;
}

/** @param {{code: string}} props */
export function JoinTable({ code }) {
  const { welcome } = useObservable(connection);
  const [admitted, setAdmitted] = useState(settings.value.seatedAt === code);
  useEffect(() => setAdmitted(admitted || !!welcome?.named), [welcome]);
  if (admitted)
    return html`
      <${Race} request=${{ type: "join", code }} />
    `;
  if (!welcome || welcome.named)
    return html`
      <${Loading} />
    `;
  return html`
    <${Invitation} code=${code} />
  `;
}
