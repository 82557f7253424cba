// The dialog in which a player mutes, blocks or reports a person, and a host silences or removes them.

import "../messages/lobby.ftl.js";
import "../messages/people.ftl.js";
import { connection } from "../net/connection.js";
import { MAX_CHAT_LENGTH } from "../net/limits.js";
import { TableSession } from "../net/table-session.js";
import { Choose, Switch } from "../ui/controls.js";
import { confirmed, Dialog } from "../ui/dialog.js";
import { attempt, toast } from "../ui/toasts.js";
import { html, useState } from "../vendor/preact.js";
import { t } from "../words.js";
/** @import { Person, ReportRequest } from "../protocol.js" */
import { whereabouts } from "./people-list.js";

/** @type {Record<import("../protocol.js").Complaint["reason"], string>} */
const REASONS = {
  chat: t("people-reason-chat"),
  name: t("people-reason-name"),
  cheating: t("people-reason-cheating"),
  other: t("people-reason-other"),
};

/** @param {string} who The server sends no more of their lines, and this drops those that it has. */
function hideLines(who) {
  const { session } = connection;
  if (!(session instanceof TableSession)) return;
  const chat = session.value.chat.filter((line) => line.who !== who);
  session.change({ chat, latestLine: undefined });
}

/** @param {{person: Person, onClose: () => void}} props */
function ReportForm({ person, onClose }) {
  const [reason, setReason] = useState(/** @type {ReportRequest["reason"]} */ ("chat"));
  const [sending, setSending] = useState(false);
  /** @param {Event & {currentTarget: HTMLFormElement}} event */
  const send = async (event) => {
    event.preventDefault();
    const note = `${new FormData(event.currentTarget).get("note")}`.trim() || undefined;
    setSending(true);
    const { result } = await attempt({ type: "report", who: person.who, reason, note });
    setSending(false);
    if (!result) return;
    toast(t("people-report-sent", { lines: result.lines }));
    onClose();
  };
  const choices = Object.entries(REASONS).map(([value, label]) => ({ value, label }));
  return html`
    <form class="stack" onSubmit=${send}>
      <${Choose} label=${t("people-report-reason")} value=${reason} choices=${choices} onChange=${setReason} />
      <input
        name="note"
        aria-label=${t("people-report-note")}
        placeholder=${t("people-report-note")}
        maxlength=${MAX_CHAT_LENGTH}
        autocomplete="off"
        dir="auto"
      />
      <small>
        ${t("people-report-explained")}
      </small>
      <div class="actions">
        <button type="button" class="button" onClick=${onClose}>${t("common-cancel")}</button>
        <button class="button primary" disabled=${sending}>${t("people-report-send")}</button>
      </div>
    </form>
  `;
}

/**
 * @param {{person: Person, supervised?: boolean, reporting: boolean,
 *   setReporting: (on: boolean) => void, onChange: (change: Partial<Person>) => void,
 *   onClose: () => void}} props At a `supervised` table, a measure holds for the whole club or party.
 */
export function PersonDialog({ person, supervised, reporting, setReporting, onChange, onClose }) {
  const { who, name, ignored, silenced, removable } = person;
  /** @param {Person["ignored"]} how */
  const ignore = async (how) => {
    const { refusal } = await attempt({ type: "ignore", who, how });
    if (how && !refusal) hideLines(who);
    onChange(refusal ? {} : { ignored: how });
  };
  /** @param {boolean} silenced */
  const silence = async (silenced) => {
    const { refusal } = await attempt(
      supervised
        ? { type: "supervise", who, measure: silenced ? "silence" : "unsilence" }
        : { type: "silence", who, silenced },
    );
    onChange(refusal ? {} : { silenced });
  };
  const remove = async () => {
    const text = t("people-remove-text", { name, everywhere: !!supervised });
    if (
      !(await confirmed({
        title: t("people-remove-question"),
        text,
        yes: t("lobby-remove"),
        no: t("lobby-keep"),
      }))
    )
      return;
    const { refusal } = await attempt(
      supervised ? { type: "supervise", who, measure: "remove" } : { type: "remove_person", who },
    );
    onChange(refusal ? {} : { removed: true, removable: false });
  };
  if (reporting)
    return html`
      <${Dialog} key="report" title=${t("people-report-title", { name })} onClose=${() => setReporting(false)}>
        <${ReportForm} person=${person} onClose=${() => setReporting(false)} />
      <//>
    `;
  return html`
    <${Dialog} key="person" title=${name} onClose=${onClose}>
      <p class="eyebrow">${whereabouts(person)}</p>
      <div>
        <${Switch}
          label=${t("people-mute")}
          hint=${t("people-mute-hint")}
          on=${!!ignored}
          onChange=${(/** @type {boolean} */ on) => ignore(on ? "muted" : undefined)}
        />
        <${Switch}
          label=${t("people-block")}
          hint=${t("people-block-hint")}
          on=${ignored === "blocked"}
          onChange=${(/** @type {boolean} */ on) => ignore(on ? "blocked" : "muted")}
        />
        ${
          removable &&
          html`
            <${Switch}
              label=${t("people-silence")}
              hint=${t("people-silence-hint", { everywhere: !!supervised })}
              on=${!!silenced}
              onChange=${silence}
            />
          `
        }
      </div>
      <div class="actions">
        ${
          removable &&
          html`
            <button class="button" onClick=${remove}>${t("lobby-remove")}</button>
          `
        }
        <button class="button" onClick=${() => setReporting(true)}>${t("people-report")}</button>
        <button class="button primary" onClick=${onClose}>${t("common-done")}</button>
      </div>
    <//>
  `;
}
