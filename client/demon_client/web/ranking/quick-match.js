// The quick match page, which looks for rivals.

/** @import { Search } from "../protocol.js" */
import { connection } from "../net/connection.js";
import { Race } from "../screens/race.js";
import { clock, counted } from "../ui/format.js";
import { useObservable } from "../ui/hooks.js";
import { NameForm } from "../ui/name-form.js";
import { ErrorPage, Loading, MessagePage, TryAgain } from "../ui/page.js";
import { html, useEffect, useState } from "../vendor/preact.js";

const RETRY_MS = 1000;

/** Whoever has turned a name down is not asked again before each match. */
let contentUnnamed = false;

/** Polls for a match. The server holds each request for a moment, so no pause is needed. */
function useSearch() {
  const [state, setState] = useState(/** @type {{search?: Search, refused?: string}} */ ({}));
  useEffect(() => {
    let searching = true;
    const ask = async () => {
      if (!searching) return;
      const { result, refusal } = await connection.ask({ type: "quick_match" });
      if (refusal?.code === "unavailable") {
        setState({ search: { waited_ms: 0, others: 0, offer_bots: false, stalled: true } });
        return void setTimeout(ask, RETRY_MS);
      }
      setState({ search: result, refused: refusal?.reason });
      if (result && !result.code) void ask();
    };
    void ask();
    return () => {
      searching = false;
      void connection.ask({ type: "stop_search" });
    };
  }, []);
  return state;
}

function Searching() {
  const { search, refused } = useSearch();
  const { lost } = useObservable(connection);
  if (refused)
    return html`
      <${ErrorPage} title="No quick match" reason=${refused}><${TryAgain} /><//>
    `;
  if (search?.code)
    return html`
      <${Race} request=${{ type: "join", code: search.code }} />
    `;
  const others = search?.others
    ? `${counted(search.others, "other")} looking`
    : "nobody else is looking yet";
  const news = lost || search?.stalled ? "waiting for the server" : others;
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
            <p>It’s quiet just now. Keep waiting, or race the bots: that is not rated.</p>
          `
        }
      </div>
      <div class="actions">
        <a class="button" href="/">Cancel</a>
        ${
          search?.offer_bots &&
          html`
            <a class="button primary" href="/race">Race the bots</a>
          `
        }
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
