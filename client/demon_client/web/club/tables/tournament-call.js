// Tells a guest who is on another page, such as the guided round, that a tournament has begun.

import { connection } from "../../net/connection.js";
import { confirmed } from "../../ui/dialog.js";
import { useAnswer, useObservable, useTicks } from "../../ui/hooks.js";
import { html, useEffect } from "../../vendor/preact.js";

/** How often to ask the server: well within the shortest break. */
const ASK_EVERY_MS = 2000;

/** Whoever has declined is not asked again on each page that they open. */
let declined = false;

async function call() {
  const wording = {
    title: "The tournament has started",
    text: "The party is playing a tournament. You earn no points in the rounds that you miss.",
    yes: "Join it",
    no: "Not now",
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
