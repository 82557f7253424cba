// The dialog that lists the other people at a table, and leads to what can be done about each.

/** @import { Person, View } from "../protocol.js" */
import "../messages/people.ftl.js";
import { Dialog } from "../ui/dialog.js";
import { useRefreshed, useTicks } from "../ui/hooks.js";
import { html, useEffect, useRef, useState } from "../vendor/preact.js";
import { t } from "../words.js";
import { PeopleList } from "./people-list.js";
import { PersonDialog } from "./person-dialog.js";

/** A spectator who takes another's place changes nothing in the view. */
const REFRESH_MS = 3000;

/** @param {{view: View, who?: string, onClose: () => void}} props With `who`, it opens at them. */
export function PeopleDialog({ view, who, onClose }) {
  const [reporting, setReporting] = useState(false);
  // Nothing may be left covering the cards when they are dealt, but a report may be finished first.
  const [openedIn] = useState(view.round?.id);
  const inTheWay = view.round?.id !== openedIn && !reporting;
  useEffect(() => void (inTheWay && onClose()), [inTheWay]);
  const [chosen, choose] = useState(who);
  const [changes, setChanges] = useState(0);
  const { result: people, refusal } = useRefreshed(
    { type: "people" },
    `${useTicks(REFRESH_MS)} ${changes}`,
  );
  // Someone who leaves while a report is being written must not take the form with them.
  const last = useRef(/** @type {Person | undefined} */ (undefined));
  const listed = people?.find((each) => each.who === chosen);
  const kept = last.current?.who === chosen ? last.current : undefined;
  last.current = listed ?? (kept && { ...kept, seat: undefined, watching: undefined });
  if (!people && !refusal) return null;
  if (last.current)
    return html`
      <${PersonDialog}
        person=${last.current}
        supervised=${view.table.supervised}
        reporting=${reporting}
        setReporting=${setReporting}
        onChange=${(/** @type {Partial<Person>} */ change) => {
          last.current = last.current && { ...last.current, ...change };
          setChanges(changes + 1);
        }}
        onClose=${who ? onClose : () => choose(undefined)}
      />
    `;
  return html`
    <${Dialog} title=${t("people-title")} onClose=${onClose}>
      <${PeopleList}
        people=${people}
        empty=${refusal?.reason ?? t("people-nobody-else")}
        atTable
        action=${() => t("people-options")}
        onChoose=${choose}
      />
    <//>
  `;
}
