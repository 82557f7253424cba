// Coming to a race table, or being told why not.

/** @import { Arrival } from "../net/sitting.js" */
/** @import { Refused, View } from "../protocol.js" */
import { settings } from "../settings.js";
import { useSitting } from "../table/stay.js";
import { toast } from "../ui/notices.js";
import { DeadEnd, Doorway, Loading, TryAgain } from "../ui/page.js";
import { NameForm } from "../ui/preferences.js";
import { html, useEffect, useRef, useState } from "../vendor/preact.js";
import { CodeForm } from "./code.js";
import { maySit } from "./teams.js";

/**
 * The way back to any other table, perhaps another tab's, is left alone.
 * @param {string} [code]
 */
export function forgetSeat(code) {
  if (settings.value.seatedAt === code?.toUpperCase()) settings.change({ seatedAt: "" });
}

/** @param {Arrival} arrival */
export function useArrival(arrival) {
  const stay = useSitting();
  const [refusal, setRefusal] = useState(/** @type {Refused | undefined} */ (undefined));
  useEffect(() => void stay.sitting.arrive(arrival).then(setRefusal), []);
  return { ...stay, refusal };
}

/**
 * Tells someone who came for a seat why they have none, and when there is one.
 * @param {Arrival} arrival
 * @param {View} [view]
 */
export function useSeatNews(arrival, view) {
  const waiting = arrival.type === "join" && !arrival.watch && !!view && !view.you;
  const wasFull = useRef(false);
  useEffect(() => {
    if (!waiting) return;
    if (view.table.full) toast("The table is full, so you’re watching until a seat is free.");
    else if (wasFull.current && maySit(view)) toast("A seat is free. Take it if you’d like to play.");
    else if (view.table.locked) toast("The table is locked, so you can only watch.");
    wasFull.current = !!view.table.full;
  }, [waiting, view?.table.full]);
}

/** @param {{refusal?: Refused, ended?: string, code?: string, rated?: boolean}} props */
export function TurnedAway({ refusal, ended, code, rated }) {
  const passing = refusal?.code === "unavailable" || refusal?.code === "too_fast";
  useEffect(() => void (passing || forgetSeat(code)), []);
  if (refusal?.code === "no_table")
    return html`
      <${Doorway} title="No such table">
        <p>${refusal.reason}</p>
        <${CodeForm} typed=${code} />
        <a href="/">Back to the start</a>
      <//>
    `;
  return html`
    <${DeadEnd} title="Not at this table" reason=${refusal?.reason ?? ended}>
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
 * It watches the table meanwhile, so that nobody types a name for one that would not have them.
 * @param {{code: string}} props
 */
export function Invitation({ code }) {
  const { view, ended, refusal } = useArrival({ type: "join", code, watch: true });
  // A table with no room for another spectator may still have a seat.
  if (ended || (refusal && refusal.code !== "full"))
    return html`
      <${TurnedAway} refusal=${refusal} ended=${ended} code=${code} />
    `;
  if (!view && !refusal)
    return html`
      <${Loading} />
    `;
  const full = view?.table.full;
  return html`
    <${Doorway} title="You’re invited">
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
