// A table's chat and reactions, and the ticker that shows the newest line.

/** @import { TableSession } from "../net/table-session.js" */
/** @import { ReactRequest, Said, View } from "../protocol.js" */
import "../messages/race.ftl.js";
import { connection } from "../net/connection.js";
import { MAX_CHAT_LENGTH } from "../net/limits.js";
import { Observable } from "../observable.js";
import { settings } from "../settings.js";
import { LineForm } from "../ui/controls.js";
import { useObservable } from "../ui/hooks.js";
import { useLazyDialog } from "../ui/lazy-dialog.js";
import { SettingSwitch } from "../ui/settings-dialog.js";
import { attempt } from "../ui/toasts.js";
import { html, useEffect, useLayoutEffect, useMemo, useRef, useState } from "../vendor/preact.js";
import { t } from "../words.js";
import { Player } from "./players.js";

/** @type {ReactRequest["emoji"][]} */
const REACTIONS = ["👏", "😂", "😱", "😈", "🔥", "🐢"];
const TICKER_MS = 4000;

/** @type {Observable<{asked?: {who?: string}}>} */
const people = new Observable({});
/** @param {string} [who] The person to open the dialog at. */
export const showPeople = (who) => people.change({ asked: { who } });

/**
 * The dialog about people. It belongs to the table's screen, since a deal takes the panels away.
 * @param {{view: View}} props
 */
export function People({ view }) {
  const { asked } = useObservable(people);
  const [dialog, open] = useLazyDialog(
    async () => (await import("../people/people-dialog.js")).PeopleDialog,
    { view },
  );
  useEffect(() => {
    if (!asked) return;
    people.change({ asked: undefined });
    void open(asked);
  }, [asked]);
  return dialog;
}

/** By session, the line that is being typed, which a deal must not lose. */
const drafts = new WeakMap();

/** @param {{line: Said, view: View, onName?: () => void}} props */
function Line({ line: { type, name, seat, text }, view, onName }) {
  const author = html`
    <${Player} team=${seat && view.seats[seat]?.team} name=${seat ? name : t("race-chat-spectator", { name })} />
  `;
  return html`
    <p class=${type}>
      ${
        onName
          ? html`
              <button onClick=${onName}>${author}</button>
            `
          : author
      }
      ${" "}
      <bdi>${text}</bdi>
    </p>
  `;
}

/** @param {{session: TableSession, view: View, onSaid?: () => void}} props */
export function Chat({ session, view, onSaid }) {
  const { chat } = useObservable(session);
  const { chatMuted } = useObservable(settings);
  const chatOff = useObservable(connection).welcome?.switched_off?.includes("chat");
  const draft = useMemo(() => drafts.get(session) ?? "", [chatOff, chatMuted]);
  const log = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [chat, chatMuted]);
  /** @type {(text: string, field: HTMLInputElement) => void} */
  const say = async (text, field) => {
    field.value = "";
    drafts.delete(session);
    onSaid?.();
    if (!text || !(await attempt({ type: "chat", text })).refusal) return;
    field.value ||= text;
    drafts.set(session, field.value);
  };
  const react = (/** @type {ReactRequest["emoji"]} */ emoji) => () => {
    void attempt({ type: "react", emoji });
    onSaid?.();
  };
  const company =
    chat.length + view.table.spectators > 0 ||
    Object.values(view.seats).filter((seat) => seat.person).length > 1;
  // On a phone, focus would raise the keyboard over the reactions.
  const focused = !!onSaid && matchMedia("(pointer: fine)").matches;
  return html`
    ${
      !chatMuted &&
      html`
        <div ref=${log} class="chat-log" role="log" aria-label=${t("race-chat-log")} tabindex="0">
          ${chat.map(
            (line) => html`
              <${Line} key=${line.id} line=${line} view=${view} onName=${() => showPeople(line.who)} />
            `,
          )}
          ${
            !(chat.length || chatOff) &&
            html`
              <p class="soft">${t("race-chat-empty")}</p>
            `
          }
        </div>
        <div class="reactions">
          ${REACTIONS.map(
            (emoji) => html`
              <button class="icon-button" onClick=${react(emoji)}>${emoji}</button>
            `,
          )}
        </div>
        ${
          chatOff
            ? html`
                <p class="soft" role="status">${t("race-chat-off")}</p>
              `
            : html`
                <${LineForm}
                  label=${t("race-chat-message")}
                  action=${t("race-chat-send")}
                  maxlength=${MAX_CHAT_LENGTH}
                  dir="auto"
                  focused=${focused}
                  defaultValue=${draft}
                  onInput=${(/** @type {{currentTarget: HTMLInputElement}} */ event) => drafts.set(session, event.currentTarget.value)}
                  onSubmit=${say}
                />
              `
        }
      `
    }
    <${SettingSwitch} name="chatMuted" label=${t("race-chat-mute")} />
    ${
      company &&
      html`
        <button class="button quiet" onClick=${() => showPeople()}>${t("race-chat-people")}</button>
      `
    }
  `;
}

/**
 * The newest line, for a moment, where it covers no card.
 * @param {{session: TableSession, view: View}} props
 */
export function Ticker({ session, view }) {
  const line = useObservable(session).latestLine;
  const { chatMuted } = useObservable(settings);
  const [stale, setStale] = useState(line);
  useEffect(() => {
    const timer = setTimeout(() => setStale(line), TICKER_MS);
    return () => clearTimeout(timer);
  }, [line]);
  return html`
    <div class="ticker" role="status">
      ${
        line &&
        line !== stale &&
        !chatMuted &&
        html`
          <${Line} key=${line.id} line=${line} view=${view} />
        `
      }
    </div>
  `;
}
