// The bar above a race, and the dialogs that it opens.

/** @import { TableSession } from "../net/table-session.js" */
/** @import { View } from "../protocol.js" */
/** @import { Entry } from "../table/menu.js" */
import "../messages/page.ftl.js";
import "../messages/board.ftl.js";
import "../messages/race.ftl.js";
import { pagePath } from "../club/addresses.js";
import { go, guardExit } from "../navigation.js";
import { Bar, useDialogs } from "../table/bar.js";
import { HelpDialog } from "../table/help.js";
import { Menu } from "../table/menu.js";
import { IconButton } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { points } from "../ui/format.js";
import { useKeys } from "../ui/hooks.js";
import { SettingsDialog } from "../ui/settings-dialog.js";
import { attempt } from "../ui/toasts.js";
import { html, useEffect, useLayoutEffect } from "../vendor/preact.js";
import { t } from "../words.js";
import { Forfeiting, nextToForfeit, TableWarning } from "./absence.js";
import { usePauseWhenHidden } from "./auto-pause.js";
import { Chat, Ticker } from "./chat.js";
import { useBetweenRounds } from "./fetching.js";
import { betweenMatches, isHost, mayPause, maySit, ownSeat, seatList } from "./players.js";
import { confirmedWhileSame, useCloseUnless } from "./question.js";
import { useRulingToasts } from "./ruling-toasts.js";
import { playedUnder } from "./standings.js";
import { VoteButton, VoteDialog } from "./vote.js";

const ATTEMPTS = {
  daily: t("race-daily"),
  challenge: t("race-challenge"),
  practice: t("race-practice"),
};

/**
 * What leaving would cost, unless that is nothing.
 * @param {View} view
 */
function costOfLeaving(view) {
  const { rated, phase, locked } = view.table;
  if (!view.you || view.table.adjourned) return;
  if (view.table.attempt) {
    if (phase === "finished" || view.table.attempt === "practice") return;
    return t("race-leaving-attempt");
  }
  if (rated) {
    if (phase === "lobby") return t("race-leaving-before-rated");
    return phase === "finished" ? undefined : t("race-leaving-rated");
  }
  const people = seatList(view).filter((seat) => seat.person);
  if (view.table.supervised && betweenMatches(view)) return;
  if (view.table.supervised && people.length > 1) return t("race-leaving-club");
  if (!betweenMatches(view)) return t("race-leaving-match");
  const company = people.filter((seat) => !seat.left).length > 1;
  if (company || locked || phase === "lobby")
    return t("race-leaving-seat", { code: view.table.code });
}

/**
 * @param {TableSession} session
 * @param {View} view
 */
async function leave({ value: { party } }, view) {
  const text = costOfLeaving(view);
  if (
    !text ||
    (await confirmedWhileSame(costOfLeaving, {
      title: t("race-leave-question"),
      text,
      yes: t("race-leave"),
      no: t("race-stay"),
    }))
  )
    go(party ? pagePath(party.club) : "/");
}

/**
 * @param {View} view
 * @param {string} [club] The name of the table's club.
 */
function progress(view, club) {
  const { table, round, you, hand } = view;
  if (table.attempt) return ATTEMPTS[table.attempt];
  if (betweenMatches(view) || !round) return club ?? t("race-table", { code: table.code });
  if (table.adjourned) return t("race-adjourned", { round: round.number });
  if (you && !hand && table.phase !== "scored") return t("race-in-from-next");
  const [{ rounds }, target] = [table.rules, Number(table.rules.target)];
  const viewer = you ? "playing" : table.full ? "waiting" : "watching";
  if (typeof rounds === "number")
    return t("race-round-of", { viewer, round: round.number, rounds });
  const total = view.sheet.length > 0 && ownSeat(view)?.total;
  const chase =
    typeof total === "number"
      ? t("race-points-of-target", { total: points(total), target })
      : t("race-first-to", { target });
  return `${t("race-round", { viewer, round: round.number })} · ${chase}`;
}

/**
 * @param {{session: TableSession, view: View, atCards: boolean, timeLeft?: unknown,
 *   menu?: Entry[], onLeave?: () => unknown}} props `timeLeft` is shown for a deal that has a time limit.
 */
export function RaceBar({ session, view, atCards, timeLeft, menu = [], ...given }) {
  const { onLeave = () => leave(session, view) } = given;
  const { open, opener, close, closing } = useDialogs();
  const { phase } = view.table;
  const { title } = atCards ? view.table : playedUnder(view);
  const paused = phase === "paused";
  const canVote = phase === "playing" && !!view.hand;
  const canPause = mayPause(view) && (paused || phase === "playing");
  const pause = closing(() => attempt({ type: "pause", paused: !paused }));
  const canRule = isHost(view) && !betweenMatches(view);
  const { fetched } = useBetweenRounds(["table", "rulings", "scores"].includes(open));
  useRulingToasts(view);
  usePauseWhenHidden(view, mayPause(view) && pause);
  // Nothing may be left covering the cards when they are dealt.
  useEffect(close, [view.round?.id]);
  useLayoutEffect(() => (costOfLeaving(view) ? guardExit(onLeave) : undefined), [view]);
  useKeys({
    "?": opener("help"),
    "/": !view.table.attempt && opener("chat"),
    v: canVote && opener("vote"),
    p: canPause && pause,
  });
  const scored = view.sheet.length > 0;
  useCloseUnless({ vote: canVote, rulings: canRule, scores: scored }[open] ?? true, close);
  const rival = nextToForfeit(view);
  const sit = () => go(`/t/${view.table.code}`);
  const heading = atCards ? "h1" : "strong";
  return html`
    <${Bar}>
      <${IconButton} icon="back" label=${t("race-leave-table")} onClick=${onLeave} />
      <div class="caption">
        <${heading}>${title}<//>
        <span>${timeLeft}${progress(view, session.value.party?.name)}</span>
        ${
          rival &&
          html`
            <${Forfeiting} session=${session} rival=${rival} />
          `
        }
        <${Ticker} session=${session} view=${view} />
      </div>
      ${
        atCards &&
        maySit(view) &&
        html`
          <button class="icon-button lit" onClick=${sit}>${t("race-take-seat")}</button>
        `
      }
      ${
        canVote &&
        html`
          <${VoteButton} view=${view} onClick=${opener("vote")} />
        `
      }
      ${
        !view.table.attempt &&
        html`
          <span class="to-chat">
            <${IconButton} icon="chat" label=${t("race-chat")} worded shortcut="/" onClick=${opener("chat")} />
          </span>
        `
      }
      <span class=${atCards ? "wide-only" : ""}>
        <${IconButton}
          icon="help"
          label=${t("board-how-to-play")}
          worded
          shortcut="?"
          onClick=${opener("help")}
        />
      </span>
      <${IconButton} icon="menu" label=${t("board-menu")} worded onClick=${opener("menu")} />
    <//>
    <${TableWarning} session=${session} view=${view} />
    ${
      open === "menu" &&
      html`
        <${Menu}
          onClose=${close}
          entries=${[
            canPause && [
              paused ? "play" : "pause",
              paused ? t("board-play-on") : t("board-pause"),
              pause,
            ],
            maySit(view) && ["plus", t("race-take-seat"), sit],
            atCards && scored && ["chart", t("race-score-sheet"), opener("scores")],
            canRule && ["calendar", t("race-rulings"), opener("rulings")],
            phase !== "lobby" &&
              !view.table.attempt && ["people", t("race-players-and-invitations"), opener("table")],
            ...menu.map((entry) => entry && [entry[0], entry[1], closing(entry[2])]),
            ["help", t("board-how-to-play"), opener("help")],
            ["sliders", t("page-settings"), opener("settings")],
            ["back", t("race-leave-table"), onLeave],
          ]}
        />
      `
    }
    ${
      open === "table" &&
      fetched &&
      html`
        <${Dialog} title=${t("race-players-and-invitations")} wide onClose=${close}>
          <${fetched.TablePanels} view=${view} />
        <//>
      `
    }
    ${
      open === "rulings" &&
      fetched &&
      canRule &&
      html`
        <${Dialog} title=${t("race-rulings")} onClose=${close}>
          <${fetched.RulingButtons} view=${view} onAsk=${close} />
        <//>
      `
    }
    ${
      open === "scores" &&
      fetched &&
      scored &&
      html`
        <${Dialog} title=${t("race-after-round", { round: view.sheet.length })} onClose=${close}>
          <${fetched.Rulings} view=${view} />
          <${fetched.Scores} view=${view} />
        <//>
      `
    }
    ${
      open === "chat" &&
      html`
        <${Dialog} title=${t("race-chat")} onClose=${close}>
          <${Chat} session=${session} view=${view} onSaid=${close} />
        <//>
      `
    }
    ${
      open === "vote" &&
      canVote &&
      html`
        <${VoteDialog} view=${view} onClose=${close} />
      `
    }
    ${
      open === "help" &&
      html`
        <${HelpDialog} table=${view.table} onClose=${close} />
      `
    }
    ${
      open === "settings" &&
      html`
        <${SettingsDialog} onClose=${close} />
      `
    }
  `;
}
