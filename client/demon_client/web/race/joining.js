// Joining a race table: the invitation page, and the page that says why a join failed.

/** @import { TableRequest } from "../net/table-session.js" */
/** @import { Refused, View } from "../protocol.js" */
import "../messages/page.ftl.js";
import "../messages/race.ftl.js";
import { settings } from "../settings.js";
import { useTableSession } from "../table/use-session.js";
import { NameForm } from "../ui/name-form.js";
import { ErrorPage, Loading, MessagePage, TryAgain } from "../ui/page.js";
import { toast } from "../ui/toasts.js";
import { html, useEffect, useRef, useState } from "../vendor/preact.js";
import { t } from "../words.js";
import { CodeForm } from "./code-form.js";
import { maySit } from "./players.js";

/**
 * Forgets the stored seat if it is at this table. One at another may belong to another tab.
 * @param {string} [code]
 */
export function forgetSeat(code) {
  if (settings.value.seatedAt === code?.toUpperCase()) settings.change({ seatedAt: "" });
}

/** @param {TableRequest} request */
export function useJoin(request) {
  const state = useTableSession();
  const [refusal, setRefusal] = useState(/** @type {Refused | undefined} */ (undefined));
  useEffect(() => void state.session.join(request).then(setRefusal), []);
  return { ...state, refusal };
}

/**
 * Tells someone who came for a seat why they have none, and when there is one.
 * @param {TableRequest} request
 * @param {View} [view]
 */
export function useSeatToasts(request, view) {
  const waiting = request.type === "join" && !request.watch && !!view && !view.you;
  const wasFull = useRef(false);
  useEffect(() => {
    if (!waiting) return;
    if (view.table.full) toast(t("race-watching-until-free"));
    else if (wasFull.current && maySit(view)) toast(t("race-seat-free"));
    else if (view.table.locked) toast(t("race-watching-locked"));
    wasFull.current = !!view.table.full;
  }, [waiting, view?.table.full]);
}

/** @param {{refusal?: Refused, ended?: string, code?: string, rated?: boolean}} props */
export function JoinFailed({ refusal, ended, code, rated }) {
  const temporary = refusal?.code === "unavailable" || refusal?.code === "too_fast";
  useEffect(() => void (temporary || forgetSeat(code)), []);
  if (refusal?.code === "no_table")
    return html`
      <${MessagePage} title=${t("race-no-such-table")}>
        <p>${refusal.reason}</p>
        <${CodeForm} typed=${code} />
        <a href="/">${t("page-back-to-start")}</a>
      <//>
    `;
  return html`
    <${ErrorPage} title=${code ? t("race-not-at-table") : t("race-no-table-yet")} reason=${refusal?.reason ?? ended}>
      ${
        rated &&
        html`
          <a class="button" href="/quick">${t("race-new-match")}</a>
        `
      }
      ${
        refusal &&
        html`
          <${TryAgain} />
        `
      }
    <//>
  `;
}

/**
 * Asks a newcomer's name. It watches the table meanwhile, so that a refusal comes before that.
 * @param {{code: string}} props
 */
export function Invitation({ code }) {
  const { view, ended, refusal } = useJoin({ type: "join", code, watch: true });
  // A table with no room for another spectator may still have a seat.
  if (ended || (refusal && refusal.code !== "full"))
    return html`
      <${JoinFailed} refusal=${refusal} ended=${ended} code=${code} />
    `;
  if (!view && !refusal)
    return html`
      <${Loading} />
    `;
  const full = view?.table.full;
  return html`
    <${MessagePage} title=${t("race-invited")}>
      <p>${t("race-invited-about")}</p>
      ${
        full &&
        html`
          <p class="callout">${t("race-invited-full")}</p>
        `
      }
      <p>${t("race-invited-name")}</p>
      <${NameForm} action=${full ? t("race-wait-for-seat") : t("race-sit-down")} primary focused />
      <a href="/t/${code}/watch">${t("race-just-watch")}</a>
    <//>
  `;
}
