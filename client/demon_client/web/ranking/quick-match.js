// The quick match page, which looks for rivals.

import { connection } from "../net/connection.js";
import { BotRace, Race } from "../screens/race.js";
import { clock, counted } from "../ui/format.js";
import { useObservable } from "../ui/hooks.js";
import { NameForm } from "../ui/name-form.js";
import { ErrorPage, Loading, MessagePage, TryAgain } from "../ui/page.js";
import { toast } from "../ui/toasts.js";
import { html, useEffect, useState } from "../vendor/preact.js";
import { t } from "../words.js";
import { RivalCall } from "./rival-call.js";
import { useSearch } from "./use-search.js";

/** Whoever has turned a name down is not asked again before each match. */
let contentUnnamed = false;

function Searching() {
  const [racing, setRacing] = useState(false);
  const [queued, setQueued] = useState(true);
  const [answered, setAnswered] = useState(false);
  const { search, refused } = useSearch(queued, racing && !answered);
  const { lost } = useObservable(connection);
  const called = queued && !!search?.called;
  useEffect(() => {
    if (!racing || called || search?.code) return;
    if (answered && queued) toast("Your rival has gone. You are still in the queue.");
    setAnswered(false);
  }, [called]);
  useEffect(() => void (racing && refused && toast(refused)), [refused]);
  const others = search?.others ? `${counted(search.others, "other")} looking` : "no rival yet";
  const news =
    lost || search?.stalled ? "waiting for the server" : called ? "calling a rival" : others;
  const leave = () => setQueued(false);
  if (racing && !(queued && search?.code))
    return html`
      ${
        queued &&
        !refused &&
        html`
          <p class="queue-strip">
            <span>In the queue · ${news}</span>
            <button onClick=${leave}>Leave the queue</button>
          </p>
        `
      }
      <${BotRace} key="bots" query=${new URLSearchParams()} />
      ${
        called &&
        html`
          <${RivalCall} answered=${answered} onAnswer=${() => setAnswered(true)} onLeave=${leave} />
        `
      }
    `;
  if (refused)
    return html`
      <${ErrorPage} title="No quick match" reason=${refused}><${TryAgain} /><//>
    `;
  if (search?.code)
    return html`
      <${Race} request=${{ type: "join", code: search.code }} />
    `;
  return html`
    <${MessagePage} title="Finding rivals">
      <p>A rated match of Nerts, for two to four people of about your level.</p>
      <p class="searching callout">
        <span class="spinner" />
        <span>
          <strong>${clock(search?.waited_ms ?? 0)}</strong>
          ${search && ` · ${news}`}
        </span>
      </p>
      <div role="status">
        ${
          search?.offer_bots &&
          html`
            <p>It’s quiet just now. Race the bots while you wait, and you’ll be called when a rival comes.</p>
          `
        }
      </div>
      <div class="actions">
        <a class="button" href="/">${t("common-cancel")}</a>
        <button class="button primary" onClick=${() => setRacing(true)}>Race bots meanwhile</button>
      </div>
    <//>
  `;
}

export function QuickMatch() {
  const { welcome } = useObservable(connection);
  const [unnamed, setUnnamed] = useState(contentUnnamed);
  const stayUnnamed = () => {
    contentUnnamed = true;
    setUnnamed(true);
  };
  if (!welcome)
    return html`
      <${Loading} />
    `;
  if (welcome.named || unnamed)
    return html`
      <${Searching} />
    `;
  return html`
    <${MessagePage} title="Quick match">
      <p>What should your rivals and the leaderboard call you?</p>
      <${NameForm} action="Find rivals" primary focused />
      <button class="button quiet" onClick=${stayUnnamed}>
        Play as ${welcome.name}
      </button>
    <//>
  `;
}
