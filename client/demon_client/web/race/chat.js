/** @import { ReactRequest, Said, View } from "../protocol.js" */
/** @import { Sitting } from "../net/sitting.js" */
import { MAX_CHAT_LENGTH } from "../net/limits.js";
import { settings } from "../settings.js";
import { LineForm } from "../ui/controls.js";
import { useWatched } from "../ui/hooks.js";
import { attempt } from "../ui/notices.js";
import { Preference } from "../ui/preferences.js";
import { html, useEffect, useLayoutEffect, useRef, useState } from "../vendor/preact.js";
import { Player } from "./teams.js";

/** @type {ReactRequest["emoji"][]} */
const REACTIONS = ["👏", "😂", "😱", "😈", "🔥", "🐢"];
const TICKER_MS = 4000;

/** @param {{line: Said, view: View}} props */
function Line({ line: { type, name, seat, text }, view }) {
  return html`
    <p class=${type}>
      <${Player}
        team=${seat && view.seats[seat]?.team}
        name=${seat ? name : `${name} (watching)`}
      />
      ${" "}
      <bdi>${text}</bdi>
    </p>
  `;
}

/** @param {{sitting: Sitting, view: View, onSaid?: () => void}} props */
export function Chat({ sitting, view, onSaid }) {
  const { talk } = useWatched(sitting);
  const { chatMuted } = useWatched(settings);
  const log = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [talk, chatMuted]);
  /** @type {(text: string, field: HTMLInputElement) => void} */
  const say = (text, field) => {
    field.value = "";
    if (text) void attempt({ type: "chat", text });
    onSaid?.();
  };
  const react = (/** @type {ReactRequest["emoji"]} */ emoji) => () => {
    void attempt({ type: "react", emoji });
    onSaid?.();
  };
  // On a phone, focus would raise the keyboard over the reactions.
  const focused = !!onSaid && matchMedia("(pointer: fine)").matches;
  return html`
    ${
      !chatMuted &&
      html`
        <div ref=${log} class="talk" role="log" aria-label="Messages" tabindex="0">
          ${talk.map(
            (line) => html`
              <${Line} key=${line.id} line=${line} view=${view} />
            `,
          )}
          ${
            !talk.length &&
            html`
              <p class="soft">Nobody has said anything yet.</p>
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
        <${LineForm}
          label="Message"
          action="Send"
          maxlength=${MAX_CHAT_LENGTH}
          dir="auto"
          focused=${focused}
          onSubmit=${say}
        />
      `
    }
    <${Preference} name="chatMuted" label="Mute chat and reactions" />
  `;
}

/**
 * The newest line, for a moment, where it covers no card.
 * @param {{sitting: Sitting, view: View}} props
 */
export function Ticker({ sitting, view }) {
  const line = useWatched(sitting).justSaid;
  const { chatMuted } = useWatched(settings);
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
