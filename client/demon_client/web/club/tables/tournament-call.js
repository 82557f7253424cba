// Tells a guest who is on another page, such as the guided round, that a tournament has begun.

import "../../messages/tournament-call.ftl.js";
import { connection } from "../../net/connection.js";
import { confirmed } from "../../ui/dialog.js";
import { useAnswer, useObservable, useTicks } from "../../ui/hooks.js";
import { html, useEffect } from "../../vendor/preact.js";
import { t } from "../../words.js";

/** How often to ask the server: well within the shortest break. */
const ASK_EVERY_MS = 2000;

/** Whoever has declined is not asked again on each page that they open. */
let declined = false;

async function call() {
  const wording = {
    title: t("tournament-call-title"),
    text: t("tournament-call-text"),
    yes: t("tournament-call-join"),
    no: t("common-not-now"),
  };
  // A page load leaves any table here without a second question.
  if (await confirmed(wording)) location.assign("/party");
  else declined = true;
}

function Listener() {
  const { result } = useAnswer({ type: "get_call" }, useTicks(ASK_EVERY_MS));
  const called = result?.called;
  useEffect(() => {
    if (called === false) declined = false;
    else if (called && !declined) void call();
  }, [called]);
  return null;
}

export function TournamentCall() {
  const { welcome } = useObservable(connection);
  if (!welcome?.party || /^\/(party|tv|c\/party\/(play|tv))\b/i.test(location.pathname))
    return null;
  return html`
    <${Listener} />
  `;
}
