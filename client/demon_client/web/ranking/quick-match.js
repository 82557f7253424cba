// The quick match page, which looks for rivals.

import "../messages/queue.ftl.js";
import { connection } from "../net/connection.js";
import { BotRace, Race } from "../screens/race.js";
import { clock } from "../ui/format.js";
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

/** @param {{table: string | null}} props The race against bots that a reload has interrupted. */
function Searching({ table }) {
  const [racing, setRacing] = useState(!!table);
  const [queued, setQueued] = useState(true);
  const [answered, setAnswered] = useState(false);
  const { search, refused } = useSearch(queued, racing && !answered);
  const { lost } = useObservable(connection);
  const called = queued && !!search?.called;
  useEffect(() => {
    if (!racing || called || search?.code) return;
    if (answered && queued) toast(t("queue-rival-gone"));
    setAnswered(false);
  }, [called]);
  useEffect(() => void (racing && refused && toast(refused)), [refused]);
  const others = t("queue-others", { count: search?.others ?? 0 });
  const news = lost || search?.stalled ? t("queue-stalled") : called ? t("queue-calling") : others;
  const leave = () => setQueued(false);
  const within = queued && !refused ? "/quick" : undefined;
  if (racing && !(queued && search?.code))
    return html`
      ${
        within &&
        html`
          <p class="queue-strip">
            <span>${t("queue-strip", { news })}</span>
            <button onClick=${leave}>${t("queue-leave")}</button>
          </p>
        `
      }
      ${
        table
          ? html`
              <${Race} key="bots" request=${{ type: "join", code: table }} within=${within} />
            `
          : html`
              <${BotRace} key="bots" query=${new URLSearchParams()} within=${within} />
            `
      }
      ${
        called &&
        html`
          <${RivalCall} answered=${answered} onAnswer=${() => setAnswered(true)} onLeave=${leave} />
        `
      }
    `;
  if (refused)
    return html`
      <${ErrorPage} title=${t("queue-refused")} reason=${refused}><${TryAgain} /><//>
    `;
  if (search?.code)
    return html`
      <${Race} request=${{ type: "join", code: search.code }} />
    `;
  return html`
    <${MessagePage} title=${t("queue-finding")}>
      <p>${t("queue-about")}</p>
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
            <p>${t("queue-quiet")}</p>
          `
        }
      </div>
      <div class="actions">
        <a class="button" href="/">${t("common-cancel")}</a>
        <button class="button primary" onClick=${() => setRacing(true)}>${t("queue-race-bots")}</button>
      </div>
    <//>
  `;
}

/** @param {{query: URLSearchParams}} props */
export function QuickMatch({ query }) {
  const table = query.get("table");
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
  if (welcome.named || unnamed || table)
    return html`
      <${Searching} table=${table} />
    `;
  return html`
    <${MessagePage} title=${t("queue-title")}>
      <p>${t("queue-ask-name")}</p>
      <${NameForm} action=${t("queue-find")} primary focused />
      <button class="button quiet" onClick=${stayUnnamed}>
        ${t("queue-play-as", { name: welcome.name })}
      </button>
    <//>
  `;
}
