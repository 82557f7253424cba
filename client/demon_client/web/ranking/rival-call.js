// Calls a player who is racing bots while in the queue, and waits for their answer.

import "../messages/queue.ftl.js";
import { Sound } from "../board/sound.js";
import { connection } from "../net/connection.js";
import { ANSWER_CALL_MS } from "../net/limits.js";
import { settings } from "../settings.js";
import { Dialog } from "../ui/dialog.js";
import { useHeldFor, useTicks } from "../ui/hooks.js";
import { toast } from "../ui/toasts.js";
import { html, useEffect, useState } from "../vendor/preact.js";
import { t } from "../words.js";

const TITLE = t("queue-rival-here");
/** A hand that is still playing cards must not answer by accident. */
const SETTLE_MS = 1000;

/** Pauses the race, and resumes it afterwards unless the player had paused it themselves. */
function usePausedRace() {
  useEffect(() => {
    const { session } = connection;
    const view = /** @type {import("../net/table-session.js").TableSession} */ (session)?.value
      .view;
    const people = Object.values(view?.seats ?? {}).filter((seat) => seat.person && !seat.left);
    if (view?.table.phase !== "playing" || people.length > 1) return;
    void connection.ask({ type: "pause" });
    return () => {
      if (connection.session === session) void connection.ask({ type: "pause", paused: false });
    };
  }, []);
}

/** A chime, a buzz and a blinking title reach a player who is looking at another tab. */
function useRinging(/** @type {number} */ ticks, /** @type {boolean} */ ringing) {
  useEffect(() => {
    if (!ringing) return;
    const before = document.title;
    document.title = `${ticks % 2 ? "○" : "●"} ${TITLE}`;
    if (ticks % 3 === 0) {
      const sound = new Sound((job) => job());
      sound.configure(settings.value);
      sound.play("out");
    }
    return () => {
      document.title = before;
    };
  }, [ticks, ringing]);
}

/** @param {{answered: boolean, onAnswer: () => void, onLeave: () => void}} props */
export function RivalCall({ answered, onAnswer, onLeave }) {
  const ticks = useTicks(1000);
  const left_s = ANSWER_CALL_MS / 1000 - ticks;
  const settled = useHeldFor(true, SETTLE_MS);
  const [strays, setStrays] = useState(0);
  usePausedRace();
  useRinging(ticks, !answered);
  useEffect(() => {
    if (left_s > 0 || answered) return;
    toast(t("queue-call-missed"));
    onLeave();
  }, [left_s]);
  // Only a button answers, so a stray tap or key opens the dialog again.
  return html`
    <${Dialog} key=${strays} title=${TITLE} onClose=${() => setStrays(strays + 1)}>
      <p class="rival-call">
        ${answered ? t("queue-waiting-for-rival") : t("queue-call", { seconds: left_s })}
      </p>
      <div class="actions">
        <button class="button" disabled=${!settled} onClick=${onLeave}>${t("queue-leave")}</button>
        <button class="button primary" disabled=${!settled || answered} onClick=${onAnswer}>
          ${t("queue-accept")}
        </button>
      </div>
    <//>
  `;
}
