// The ways to a race table, and which of its faces is shown.

/** @import { Board } from "../board/board.js" */
/** @import { View } from "../protocol.js" */
/** @import { Arrival, Sitting } from "../net/sitting.js" */
import { relabel } from "../navigation.js";
import { connection } from "../net/connection.js";
import { forgetSeat, Invitation, TurnedAway, useArrival, useSeatNews } from "../race/arrival.js";
import { Lesson, LessonEnd, LessonStart } from "../race/lesson.js";
import { Lobby } from "../race/lobby.js";
import { useScreenAwake } from "../race/phone.js";
import { RatedSheet } from "../race/rated.js";
import { RaceBar } from "../race/bar.js";
import { Paused } from "../table/paused.js";
import { ScoreSheet } from "../race/sheet.js";
import { standingsOf } from "../race/standings.js";
import { settings } from "../settings.js";
import { LiveFelt } from "../table/felt.js";
import { useLasting, useTitle, useWatched } from "../ui/hooks.js";
import { useRulesIn } from "../ui/link-rules.js";
import { toast } from "../ui/notices.js";
import { Loading } from "../ui/page.js";
import { html, useEffect, useRef, useState } from "../vendor/preact.js";

/** Long enough to see who ended the round, and for a hand in full flight to stop tapping. */
const LINGER_MS = 1600;

/** @param {{sitting: Sitting, view: View}} props */
export function Table({ sitting, view }) {
  const { phase, lesson, title } = view.table;
  const over = phase === "scored" || phase === "finished";
  const sawPlay = useRef(false);
  const lingered = useLasting(over, LINGER_MS);
  sawPlay.current ||= !over && phase !== "lobby";
  const atCards = phase !== "lobby" && (!over || (sawPlay.current && !lingered));
  const board = useRef(/** @type {Board | null} */ (null));
  const won = standingsOf(view).some(({ team, own }) => own && team === view.table.winner);
  useEffect(() => void (won && atCards && board.current?.celebrate()), [won]);
  const late = phase === "playing" && !!view.you && !view.hand;
  useEffect(() => {
    if (late) toast("This round was dealt without you. You lose no points, and are in from the next.");
  }, [late]);
  useTitle(title);
  useScreenAwake();
  useEffect(() => scrollTo(0, 0), [atCards]);
  if (lesson && view.you)
    return atCards
      ? html`
          <${Lesson} sitting=${sitting} />
        `
      : html`
          <${LessonEnd} view=${view} />
        `;
  const between = view.table.rated ? RatedSheet : over ? ScoreSheet : Lobby;
  return html`
    <main class=${atCards ? "table-screen" : "between"}>
      <${RaceBar} sitting=${sitting} view=${view} atCards=${atCards} />
      ${
        atCards
          ? html`
              <${LiveFelt} sitting=${sitting} board=${board} />
            `
          : html`
              <${between} sitting=${sitting} view=${view} />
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

/** @param {{arrival: Arrival}} props */
export function Race({ arrival }) {
  const { sitting, view, ended, party, refusal } = useArrival(arrival);
  // A party's table has made the player a guest. A page load, unlike `go`, keeps their seat.
  useEffect(() => void (party?.you && location.replace("/party")), [party?.you]);
  useSeatNews(arrival, view);
  const code = view?.table.code;
  const seated = !!view?.you && !ended;
  const watching = !seated && arrival.type === "join" && arrival.watch;
  useEffect(() => {
    // A lesson's query says where the learner goes afterwards.
    const query = view?.table.lesson ? location.search : "";
    if (code) relabel(`/t/${code}${watching ? "/watch" : ""}${query}`);
  }, [code, watching]);
  // Closing the tab runs no clean-up, and so leaves the way back on the first page.
  useEffect(() => {
    if (!seated) return;
    settings.change({ seatedAt: code });
    return () => forgetSeat(code);
  }, [seated]);
  if (refusal || ended)
    return html`
      <${TurnedAway}
        refusal=${refusal}
        ended=${ended}
        code=${"code" in arrival ? arrival.code : code}
        rated=${view?.table.rated}
      />
    `;
  return view
    ? html`
        <${Table} sitting=${sitting} view=${view} />
      `
    : html`
        <${Loading} />
      `;
}

/** @param {{query: URLSearchParams}} props */
export function BotRace({ query }) {
  const game = query.get("game");
  const rules = useRulesIn(query, game ?? settings.value.race.game);
  if (!rules)
    return html`
      <${Loading} />
    `;
  const chosen = game ? { game, rules } : { rules: { ...settings.value.race.rules, ...rules } };
  return html`
    <${Race} arrival=${{ type: "create", start: true, ...settings.value.race, ...chosen }} />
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
    <${Race} arrival=${{ type: "create", game, rules, public: query.has("public") }} />
  `;
}

export function GuidedRound() {
  const [begun, setBegun] = useState(false);
  if (!begun)
    return html`
      <${LessonStart} onBegin=${() => setBegun(true)} />
    `;
  return html`
    <${Race} arrival=${{ type: "create", lesson: true }} />
  `;
}

/** @param {{code: string}} props */
export function WatchTable({ code }) {
  return html`
    <${Race} arrival=${{ type: "join", code, watch: true }} />
  `;
}

/** @param {{code: string}} props */
export function JoinTable({ code }) {
  const { welcome } = useWatched(connection);
  const [admitted, setAdmitted] = useState(settings.value.seatedAt === code);
  useEffect(() => setAdmitted(admitted || !!welcome?.named), [welcome]);
  if (admitted)
    return html`
      <${Race} arrival=${{ type: "join", code }} />
    `;
  if (!welcome || welcome.named)
    return html`
      <${Loading} />
    `;
  return html`
    <${Invitation} code=${code} />
  `;
}
