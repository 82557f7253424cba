// Joining a race table: the invitation page, and the page that says why a join failed.

/** @import { TableRequest } from "../net/table-session.js" */
/** @import { Refused, View } from "../protocol.js" */
import { settings } from "../settings.js";
import { useTableSession } from "../table/use-session.js";
import { NameForm } from "../ui/name-form.js";
import { ErrorPage, Loading, MessagePage, TryAgain } from "../ui/page.js";
import { toast } from "../ui/toasts.js";
import { html, useEffect, useRef, useState } from "../vendor/preact.js";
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
    if (view.table.full) toast("The table is full, so you’re watching until a seat is free.");
    else if (wasFull.current && maySit(view))
      toast("A seat is free. Take it if you’d like to play.");
    else if (view.table.locked) toast("The table is locked, so you can only watch.");
    wasFull.current = !!view.table.full;
  }, [waiting, view?.table.full]);
}

/** @param {{refusal?: Refused, ended?: string, code?: string, rated?: boolean}} props */
export function JoinFailed({ refusal, ended, code, rated }) {
  const temporary = refusal?.code === "unavailable" || refusal?.code === "too_fast";
  useEffect(() => void (temporary || forgetSeat(code)), []);
  if (refusal?.code === "no_table")
    return html`
      <${MessagePage} title="No such table">
        <p>${refusal.reason}</p>
        <${CodeForm} typed=${code} />
        <a href="/">Back to the start</a>
      <//>
    `;
  return html`
    <${ErrorPage} title=${code ? "Not at this table" : "No table yet"} reason=${refusal?.reason ?? ended}>
      ${
        rated &&
        html`
          <a class="button" href="/quick">New match</a>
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
    <${MessagePage} title="You’re invited">
      <p>This is Racing Demon, a quick card race in which everyone plays at once.</p>
      ${
        full &&
        html`
          <p class="callout">The table is full. You can watch until a seat is free.</p>
        `
      }
      <p>What should the table call you?</p>
      <${NameForm} action=${full ? "Wait for a seat" : "Sit down"} primary focused />
      <a href="/t/${code}/watch">Just watch</a>
    <//>
  `;
}
