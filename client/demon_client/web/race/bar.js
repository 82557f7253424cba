// The bar above a race, and the dialogs that it opens.

/** @import { TableSession } from "../net/table-session.js" */
/** @import { View } from "../protocol.js" */
/** @import { Entry } from "../table/menu.js" */
import { pagePath } from "../club/addresses.js";
import { go, guardExit } from "../navigation.js";
import { Bar, useDialogs } from "../table/bar.js";
import { HelpDialog } from "../table/help.js";
import { Menu } from "../table/menu.js";
import { IconButton } from "../ui/controls.js";
import { confirmed, Dialog } from "../ui/dialog.js";
import { points } from "../ui/format.js";
import { useKeys } from "../ui/hooks.js";
import { SettingsDialog } from "../ui/settings-dialog.js";
import { attempt } from "../ui/toasts.js";
import { html, useEffect, useLayoutEffect } from "../vendor/preact.js";
import { Forfeiting, nextToForfeit, TableWarning } from "./absence.js";
import { usePauseWhenHidden } from "./auto-pause.js";
import { Chat, Ticker } from "./chat.js";
import { TablePanels } from "./lobby.js";
import { betweenMatches, isHost, mayPause, maySit, ownSeat, seatList } from "./players.js";
import { RulingButtons, Rulings, useRulingToasts } from "./rulings.js";
import { Scores } from "./score-sheet.js";
import { playedUnder } from "./standings.js";
import { VoteButton, VoteDialog } from "./vote.js";

const ATTEMPTS = { daily: "The daily race", challenge: "A challenge", practice: "Practice" };

/**
 * What leaving would cost, unless that is nothing.
 * @param {View} view
 */
function costOfLeaving(view) {
  const { rated, phase, locked } = view.table;
  if (!view.you || view.table.adjourned) return;
  if (view.table.attempt) {
    if (phase === "finished" || view.table.attempt === "practice") return;
    return "This attempt counts. The bots play on, and you are scored as your cards lie.";
  }
  if (rated) {
    if (phase === "lobby") return "You give up this match, which is about to be dealt.";
    return phase === "finished" ? undefined : "This match is rated, so leaving counts as a loss.";
  }
  const people = seatList(view).filter((seat) => seat.person);
  if (view.table.supervised && betweenMatches(view)) return;
  if (view.table.supervised && people.length > 1)
    return "The others may play on without you. If everyone leaves, the match is kept for next time.";
  if (!betweenMatches(view)) return "You give up your seat, and the match goes on without you.";
  const company = people.filter((seat) => !seat.left).length > 1;
  if (company || locked || phase === "lobby")
    return `You give up your seat. To come back, you need the table’s code, ${view.table.code}.`;
}

/**
 * @param {TableSession} session
 * @param {View} view
 */
async function leave({ value: { party } }, view) {
  const text = costOfLeaving(view);
  if (!text || (await confirmed({ title: "Leave the table?", text, yes: "Leave", no: "Stay" })))
    go(party ? pagePath(party.club) : "/");
}

/**
 * @param {View} view
 * @param {string} [club] The name of the table's club.
 */
function progress(view, club) {
  const { table, round, you, hand } = view;
  if (table.attempt) return ATTEMPTS[table.attempt];
  if (betweenMatches(view) || !round) return club ?? `Table ${table.code}`;
  if (table.adjourned) return `Adjourned after round ${round.number}`;
  const { rounds, target } = table.rules;
  const total = view.sheet.length > 0 && ownSeat(view)?.total;
  const chase =
    typeof total === "number" ? `${points(total)} of ${target} points` : `first to ${target}`;
  const goal = typeof rounds === "number" ? ` of ${rounds}` : ` · ${chase}`;
  if (!you)
    return `${table.full ? "Full table · watching" : "Watching"} round ${round.number}${goal}`;
  const dealt = hand || table.phase === "scored";
  return dealt ? `Round ${round.number}${goal}` : "You’re in from the next round";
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
  const rival = nextToForfeit(view);
  const sit = () => go(`/t/${view.table.code}`);
  const heading = atCards ? "h1" : "strong";
  return html`
    <${Bar}>
      <${IconButton} icon="back" label="Leave the table" onClick=${onLeave} />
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
          <button class="icon-button lit" onClick=${sit}>Take a seat</button>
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
            <${IconButton} icon="chat" label="Chat" worded shortcut="/" onClick=${opener("chat")} />
          </span>
        `
      }
      <span class=${atCards ? "wide-only" : ""}>
        <${IconButton}
          icon="help"
          label="How to play"
          worded
          shortcut="?"
          onClick=${opener("help")}
        />
      </span>
      <${IconButton} icon="menu" label="Menu" worded onClick=${opener("menu")} />
    <//>
    <${TableWarning} session=${session} view=${view} />
    ${
      open === "menu" &&
      html`
        <${Menu}
          onClose=${close}
          entries=${[
            canPause && [paused ? "play" : "pause", paused ? "Play on" : "Pause", pause],
            maySit(view) && ["plus", "Take a seat", sit],
            atCards && scored && ["chart", "Score sheet", opener("scores")],
            canRule && ["calendar", "Void, adjourn or end", opener("rulings")],
            phase !== "lobby" &&
              !view.table.attempt && ["people", "Players and invitations", opener("table")],
            ...menu.map((entry) => entry && [entry[0], entry[1], closing(entry[2])]),
            ["help", "How to play", opener("help")],
            ["sliders", "Settings", opener("settings")],
            ["back", "Leave the table", onLeave],
          ]}
        />
      `
    }
    ${
      open === "table" &&
      html`
        <${Dialog} title="Players and invitations" wide onClose=${close}>
          <${TablePanels} view=${view} />
        <//>
      `
    }
    ${
      open === "rulings" &&
      canRule &&
      html`
        <${Dialog} title="Void, adjourn or end" onClose=${close}>
          <${RulingButtons} view=${view} onAsk=${close} />
        <//>
      `
    }
    ${
      open === "scores" &&
      scored &&
      html`
        <${Dialog} title="After round ${view.sheet.length}" onClose=${close}>
          <${Rulings} view=${view} />
          <${Scores} view=${view} />
        <//>
      `
    }
    ${
      open === "chat" &&
      html`
        <${Dialog} title="Chat" onClose=${close}>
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
