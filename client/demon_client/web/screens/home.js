// The first page.

/** @import { Results, RuleValues, TableListing } from "../protocol.js" */
import "../messages/home.ftl.js";
import { Today } from "../daily/today.js";
import { go } from "../navigation.js";
import { connection } from "../net/connection.js";
import { MAX_SEATS } from "../net/limits.js";
import { CodeForm } from "../race/code-form.js";
import { RulesDialog } from "../rules/form.js";
import { settings } from "../settings.js";
import { CardFan } from "../ui/card-fan.js";
import { Choose, IconButton, numbers } from "../ui/controls.js";
import { BOT_LEVELS } from "../ui/format.js";
import { HomeLink } from "../ui/home-link.js";
import { useAnswer, useObservable, useRefreshed, useTicks, useTitle } from "../ui/hooks.js";
import { OpenToNetwork } from "../ui/open-to-network.js";
import { Masthead, Panel } from "../ui/page.js";
import { loadStyles } from "../ui/styles.js";
import { html, useEffect, useState } from "../vendor/preact.js";
import { language } from "../words/language.js";
import { rich, t } from "../words.js";

const LISTING_REFRESH_MS = 5000;
const ONGOING_REFRESH_MS = 15_000;

/** @param {{onClose: () => void}} props */
function BotRaceDialog({ onClose }) {
  const [race, setRace] = useState(settings.value.race);
  /** @type {(game: string, rules: RuleValues) => void} */
  const start = (game, rules) => {
    settings.change({ race: { ...race, game, rules } });
    go("/race");
  };
  return html`
    <${RulesDialog}
      title=${t("home-set-up")}
      action=${t("home-set-up-start")}
      kind="race"
      game=${race.game}
      rules=${race.rules}
      onChoose=${start}
      onClose=${onClose}
    >
      <${Choose}
        label=${t("home-set-up-bots")}
        value=${race.bots}
        choices=${numbers(1, MAX_SEATS - 1)}
        onChange=${(/** @type {number} */ bots) => setRace({ ...race, bots })}
      />
      <${Choose}
        label=${t("home-set-up-level")}
        value=${race.level}
        choices=${BOT_LEVELS}
        onChange=${(/** @type {number} */ level) => setRace({ ...race, level })}
      />
    <//>
  `;
}

/** A newcomer's greeting. What a player has going takes its place, so nothing else moves. */
function Greeting() {
  const { taught, hadGames } = useObservable(settings);
  const ticks = useTicks(ONGOING_REFRESH_MS);
  const [games, clubs] = [
    useRefreshed({ type: "ongoing" }, ticks),
    useRefreshed({ type: "clubs" }, ticks),
  ];
  const answered = [games, clubs].every(({ result, refusal }) => result ?? refusal);
  const result = answered && { matches: [], solo: [], ...games.result, clubs: clubs.result ?? [] };
  const [list, setList] = useState(/** @type {typeof import("./ongoing.js") | null} */ (null));
  const hasGames = result ? Object.values(result).flat().length > 0 : hadGames;
  useEffect(() => {
    if (result) settings.change({ hadGames: hasGames });
    if (!hasGames) return;
    const loading = Promise.all([import("./ongoing.js"), loadStyles("screens/ongoing.css")]);
    void loading.then(([loaded]) => setList(loaded));
  }, [hasGames]);
  const lesson =
    !taught &&
    html`
      <a class="button brass" href="/learn">${t("home-learn")}</a>
    `;
  return html`
    <div class="greeting">
      <div class=${hasGames ? "replaced" : ""}>
        <p>${t("home-greeting")}</p>
        ${lesson}
      </div>
      ${
        hasGames &&
        result &&
        list &&
        html`
          <${list.OngoingLinks} ongoing=${result}>${lesson}<//>
        `
      }
    </div>
  `;
}

/** The solo game that was played last. After a change of language, its title is asked for again. */
function useLastSolo() {
  const { solo } = useObservable(settings);
  useEffect(() => {
    if (solo.language === language) return;
    const { game } = solo;
    const n = connection.send({ type: "describe", game }, ({ result }) => {
      const page = /** @type {Results["describe"] | undefined} */ (result);
      if (page) settings.change({ solo: { game, title: page.title, language } });
    });
    return () => connection.forget(n);
  }, [solo.game]);
  return solo;
}

function Hero() {
  const { race } = useObservable(settings);
  const solo = useLastSolo();
  const { welcome } = useObservable(connection);
  const [settingUp, setSettingUp] = useState(false);
  const rivals = t("home-bots-hint", { count: race.bots, level: race.level });
  return html`
    <div class="hero on-felt">
      <div class="measure">
        <div class="pitch">
          ${
            welcome?.server_name &&
            html`
              <a class="server-name" href="/about" dir="auto">${welcome.server_name}</a>
            `
          }
          <h1 class="headline">${rich("home-headline", { br: () => html`<br />`, em: (text) => html`<em>${text}</em>` })}</h1>
          <${Greeting} />
        </div>
        <${CardFan} cards=${["?", "AS", "7H", "JC", "QH"]} />
        <div class="home-links">
          ${
            welcome?.party &&
            html`
              <${HomeLink}
                href="/party"
                icon="people"
                title=${t("home-party")}
                text=${t("home-party-hint")}
              />
            `
          }
          <div class="first-link">
            <${HomeLink} href="/race" icon="bolt" title=${t("home-bots")} text=${rivals} />
            <${IconButton}
              icon="sliders"
              label=${t("home-set-up")}
              onClick=${() => setSettingUp(true)}
            />
          </div>
          <${HomeLink}
            href="/new"
            icon="people"
            title=${t("home-friends")}
            text=${t("home-friends-hint")}
          />
          <${HomeLink}
            href="/solo/${solo.game}"
            icon="card"
            title=${t("home-solo")}
            text=${t("home-solo-hint", { game: solo.title })}
          />
        </div>
      </div>
    </div>
    ${
      settingUp &&
      html`
        <${BotRaceDialog} onClose=${() => setSettingUp(false)} />
      `
    }
  `;
}

/** @param {{table: TableListing}} props */
function Listing({ table: { code, title, host, phase, people, bots, house_rules } }) {
  const facts = [
    t("home-table-people", { count: people }),
    bots && t("home-table-bots", { count: bots }),
    phase === "lobby" ? t("home-table-waiting") : t("home-table-under-way"),
    ...house_rules,
  ];
  return html`
    <li class="row listing">
      <span class="grow">
        <strong>${rich("home-table", { game: title, host, bdi: (text) => html`<bdi>${text}</bdi>` })}</strong>
        <small>${facts.filter(Boolean).join(" · ")}</small>
      </span>
      <span class="actions">
        <a class="button quiet" href="/t/${code}/watch">${t("home-watch")}</a>
        <a class="button" href="/t/${code}">${t("home-join")}</a>
      </span>
    </li>
  `;
}

function OpenTables() {
  const { result: tables, refusal } = useAnswer({ type: "tables" }, useTicks(LISTING_REFRESH_MS));
  return html`
    <${Panel} title=${t("home-join-table")}>
      <${CodeForm} />
      <h3 class="eyebrow">${t("home-public-tables")}</h3>
      ${
        tables?.length
          ? html`
              <ul class="rows">
                ${tables.map(
                  (table) => html`
                    <${Listing} key=${table.code} table=${table} />
                  `,
                )}
              </ul>
            `
          : html`
              <p class="soft">
                ${
                  refusal?.reason ??
                  rich("home-no-tables", { a: (text) => html`<a href="/new?public">${text}</a>` })
                }
              </p>
            `
      }
    <//>
  `;
}

function QuickMatchLink() {
  const { result } = useAnswer({ type: "activity" }, useTicks(LISTING_REFRESH_MS));
  const text = result
    ? t("home-activity-hint", { playing: result.playing, searching: result.searching })
    : t("home-quick-match-hint");
  return html`
    <${HomeLink} href="/quick" icon="play" title=${t("home-quick-match")} text=${text} />
  `;
}

export function Home() {
  useTitle();
  // Most people race next, and then need not wait for its files.
  useEffect(() => void import("./race.js"), []);
  return html`
    <${Masthead} />
    <main>
      <${Hero} />
      <div class="measure page-body halves">
        <${OpenToNetwork} />
        <${Today} />
        <${OpenTables} />
        <div class="panel more-links">
          <${HomeLink}
            href="/club"
            icon="people"
            title=${t("home-club")}
            text=${t("home-club-hint")}
          />
          <${QuickMatchLink} />
          <${HomeLink}
            href="/leaderboard"
            icon="crown"
            title=${t("home-leaderboard")}
            text=${t("home-leaderboard-hint")}
          />
          <${HomeLink}
            href="/me"
            icon="chart"
            title=${t("home-matches")}
            text=${t("home-matches-hint")}
          />
          <${HomeLink} href="/statistics" icon="book" title=${t("home-past-games")} text=${t("home-past-games-hint")} />
          <${HomeLink} href="/learn" icon="help" title=${t("home-guided")} text=${t("home-guided-hint")} />
        </div>
      </div>
    </main>
    <footer class="measure small-print">
      <a href="/about">${t("home-about")}</a>
    </footer>
  `;
}
