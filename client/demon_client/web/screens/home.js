// The first page.

/** @import { RuleValues, TableListing } from "../protocol.js" */
import { Today } from "../daily/today.js";
import { go } from "../navigation.js";
import { connection } from "../net/connection.js";
import { MAX_SEATS } from "../net/limits.js";
import { CodeForm } from "../race/code-form.js";
import { RulesDialog } from "../rules/form.js";
import { settings } from "../settings.js";
import { CardFan } from "../ui/card-fan.js";
import { Choose, IconButton, numbers } from "../ui/controls.js";
import { BOT_LEVELS, counted } from "../ui/format.js";
import { HomeLink } from "../ui/home-link.js";
import { useAnswer, useObservable, useTicks, useTitle } from "../ui/hooks.js";
import { OpenToNetwork } from "../ui/open-to-network.js";
import { Masthead, Panel } from "../ui/page.js";
import { loadStyles } from "../ui/styles.js";
import { html, useEffect, useState } from "../vendor/preact.js";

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
      title="Set up a race"
      action="Race"
      kind="race"
      game=${race.game}
      rules=${race.rules}
      onChoose=${start}
      onClose=${onClose}
    >
      <${Choose}
        label="Bots"
        value=${race.bots}
        choices=${numbers(1, MAX_SEATS - 1)}
        onChange=${(/** @type {number} */ bots) => setRace({ ...race, bots })}
      />
      <${Choose}
        label="Their level"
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
    useAnswer({ type: "ongoing" }, ticks),
    useAnswer({ type: "clubs" }, ticks),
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
      <a class="button brass" href="/learn">New here? Learn in a minute</a>
    `;
  return html`
    <div class="greeting">
      <div class=${hasGames ? "replaced" : ""}>
        <p>The card race also known as Nerts. Everyone plays at once, and the quickest hands win.</p>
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

function Hero() {
  const { race, solo } = useObservable(settings);
  const { welcome } = useObservable(connection);
  const [settingUp, setSettingUp] = useState(false);
  const rivals = counted(race.bots, `${BOT_LEVELS[race.level - 1].label.toLowerCase()} bot`);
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
          <h1>
            No turns.
            <br />
            <em>No mercy.</em>
          </h1>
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
                title="Join the party"
                text="Sit down with everyone here"
              />
            `
          }
          <div class="first-link">
            <${HomeLink} href="/race" icon="bolt" title="Race the bots" text="You against ${rivals}" />
            <${IconButton}
              icon="sliders"
              label="Set up a race"
              onClick=${() => setSettingUp(true)}
            />
          </div>
          <${HomeLink}
            href="/new"
            icon="people"
            title="Play with friends"
            text="Get a table and a link to share"
          />
          <${HomeLink}
            href="/solo/${solo.game}"
            icon="card"
            title="Play solo"
            text="${solo.title}, at your own pace"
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
    counted(people, "person", "people"),
    bots && counted(bots, "bot"),
    phase === "lobby" ? "waiting to start" : "under way",
    ...house_rules,
  ];
  return html`
    <li class="row">
      <span class="grow">
        <strong>
          ${title} with${" "}
          <bdi>${host}</bdi>
        </strong>
        <small>${facts.filter(Boolean).join(" · ")}</small>
      </span>
      <a class="button quiet" href="/t/${code}/watch">Watch</a>
      <a class="button" href="/t/${code}">Join</a>
    </li>
  `;
}

function OpenTables() {
  const { result: tables, refusal } = useAnswer({ type: "tables" }, useTicks(LISTING_REFRESH_MS));
  return html`
    <${Panel} title="Join a table">
      <${CodeForm} />
      <h3 class="eyebrow">Public tables</h3>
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
                  html`
                    None is open just now.${" "}
                    <a href="/new?public">Open one for anyone to join.</a>
                  `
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
    ? `A rated race · ${result.playing} playing, ${result.searching} searching`
    : "A rated race against people";
  return html`
    <${HomeLink} href="/quick" icon="play" title="Quick match" text=${text} />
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
            title="Start a club"
            text="One lasting link, with seasons and standings"
          />
          <${QuickMatchLink} />
          <${HomeLink}
            href="/leaderboard"
            icon="crown"
            title="Leaderboard"
            text="The best players here, and your own rank"
          />
          <${HomeLink}
            href="/me"
            icon="chart"
            title="Your matches"
            text="Your history, and playing on another device"
          />
          <${HomeLink} href="/statistics" icon="book" title="Past games" text="Your solo games and their figures" />
          <${HomeLink} href="/learn" icon="help" title="Guided round" text="Learn to race by playing" />
        </div>
      </div>
    </main>
    <footer class="measure small-print">
      <a href="/about">About this server, and what it stores</a>
    </footer>
  `;
}
