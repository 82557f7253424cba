// A club's tab for one season, with the buttons that export it and close it.

/** @import { ClubNotice, SeasonView } from "../../protocol.js" */
/** @import { TabProps } from "../page.js" */
import "../../messages/season.ftl.js";
import { Icon } from "../../ui/icons.js";
import { Panel } from "../../ui/page.js";
import { download } from "../../ui/sharing.js";
import { attempt } from "../../ui/toasts.js";
import { html, useState } from "../../vendor/preact.js";
import { t } from "../../words.js";
import { day } from "../dates.js";
import { useSeason } from "../following.js";
import { NameDialog } from "../name-dialog.js";
import { namesOf } from "../people.js";
import { Evenings } from "./evenings.js";
import { FORM_EVENINGS, FormChart } from "./form-chart.js";
import { AllSeasons, Bests, Champion } from "./honours.js";
import { NoMatches, SeasonStandings } from "./standings.js";

const ROWS_AT_FIRST = 12;
/** The leaders whose form is drawn beside the player's own. More lines cannot be followed. */
const CHARTED = 5;

/** @typedef {{club: ClubNotice, season: SeasonView}} SeasonProps */

/** @param {SeasonProps & {sheet: "standings" | "matches"}} props */
function ExportButton({ club, season, sheet }) {
  const save = async () => {
    const about = { club: club.code, season: season.season, sheet };
    // Without the byte order mark, Excel misreads every name that is not ASCII.
    let text = "\ufeff";
    for (let part = 1, more = true; more; part++) {
      const { result } = await attempt({ type: "export_season", ...about, part });
      if (!result) return;
      text += result.text;
      more = result.more;
    }
    const file = t("season-export-file", { club: club.name, season: season.name, sheet });
    download(`${file}.csv`, "text/csv", text);
  };
  return html`
    <button class="button" onClick=${save}>
      <${Icon} name="download" />
      ${t("season-export", { sheet })}
    </button>
  `;
}

/** @param {SeasonProps & {onClosed: () => void}} props */
function CloseButton({ club, season, onClosed }) {
  const [open, setOpen] = useState(false);
  const leaders = season.standings.filter(({ place }) => place === 1);
  const about = { club: club.code, season: season.season };
  /** A season that is given no name keeps its number, in each reader's language. @param {string} name */
  const request = (name) => ({
    type: "close_season",
    ...about,
    ...(name !== season.name && { name }),
  });
  return html`
    <button class="button" onClick=${() => setOpen(true)}>${t("season-close")}</button>
    ${
      open &&
      html`
        <${NameDialog}
          title=${t("season-close-title")}
          label=${t("season-name")}
          action=${t("season-close-yes")}
          name=${season.name}
          request=${request}
          onDone=${onClosed}
          onClose=${() => setOpen(false)}
        >
          <p>${t("season-close-text", { names: namesOf(club, leaders), count: leaders.length })}</p>
        <//>
      `
    }
  `;
}

/** @param {SeasonProps & {onClosed: () => void}} props */
function Heading({ onClosed, ...props }) {
  const { name, started_at, closed_at, matches, evenings } = props.season;
  const [start, count] = [day(started_at), evenings.length];
  const facts = closed_at
    ? t("season-facts-closed", { start, end: day(closed_at), evenings: count, matches })
    : t("season-facts-open", { start, evenings: count, matches });
  return html`
    <header class="season-head">
      <div>
        <h2><bdi>${name}</bdi></h2>
        <p class="soft">${facts}</p>
      </div>
      ${
        matches > 0 &&
        html`
          <div class="actions">
            <${ExportButton} ...${props} sheet="standings" />
            <${ExportButton} ...${props} sheet="matches" />
            ${
              props.club.organiser &&
              !closed_at &&
              html`
                <${CloseButton} ...${props} onClosed=${onClosed} />
              `
            }
          </div>
        `
      }
    </header>
  `;
}

/** @param {SeasonProps} props */
function StandingsPanel({ club, season }) {
  const [most, setMost] = useState(ROWS_AT_FIRST);
  if (!season.matches)
    return html`
      <${Panel} title=${t("season-standings")}><${NoMatches} /><//>
    `;
  const column = html`
    <span class="eyebrow">${t("season-average")}</span>
  `;
  return html`
    <${Panel} title=${t("season-standings")} aside=${column}>
      <${SeasonStandings} club=${club} season=${season} most=${most} />
      ${
        season.standings.length > most &&
        html`
          <button class="button" onClick=${() => setMost(Infinity)}>
            ${t("season-show-all", { count: season.standings.length })}
          </button>
        `
      }
      <small>${season.method} ${t("season-choose-member")}</small>
    <//>
  `;
}

/** @param {SeasonProps} props */
function FormPanel({ club, season }) {
  if (season.evenings.length < 2) return null;
  const rows = season.standings.filter(
    ({ member }, i) => i < CHARTED || (member && member === club.you),
  );
  return html`
    <${Panel} title=${t("season-form")}>
      <${FormChart} club=${club} season=${season} rows=${rows} />
      <small>${t("season-form-hint", { evenings: FORM_EVENINGS })}</small>
    <//>
  `;
}

/** @param {TabProps} props */
export function Season({ club, season: wanted, show }) {
  const { result: season, refusal } = useSeason(club, wanted);
  if (!season)
    return html`
      <p aria-busy=${!refusal}>${refusal?.reason}</p>
    `;
  const props = { club, season, key: season.season };
  return html`
    <${Champion} club=${club} season=${season} />
    <${Heading} ...${props} onClosed=${() => show("season", season.season)} />
    <div class="halves club-columns">
      <div class="stack">
        <${StandingsPanel} ...${props} />
        <${Bests} club=${club} bests=${season.bests} />
        <${AllSeasons}
          club=${club}
          shown=${season.season}
          onChoose=${(/** @type {number} */ other) => show("season", other)}
        />
      </div>
      <div class="stack">
        <${FormPanel} club=${club} season=${season} />
        ${
          season.matches > 0 &&
          html`
            <${Evenings} ...${props} />
          `
        }
      </div>
    </div>
  `;
}
