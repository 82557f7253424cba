// A club's tab for one season, with the buttons that export it and close it.

/** @import { ClubNotice, SeasonView } from "../../protocol.js" */
/** @import { TabProps } from "../page.js" */
import { counted } from "../../ui/format.js";
import { Icon } from "../../ui/icons.js";
import { Panel } from "../../ui/page.js";
import { download } from "../../ui/sharing.js";
import { attempt } from "../../ui/toasts.js";
import { html, useState } from "../../vendor/preact.js";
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

/** @param {SeasonProps & {sheet: "standings" | "matches", label: string}} props */
function ExportButton({ club, season, sheet, label }) {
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
    download(`${club.name} ${season.name} ${sheet}.csv`, "text/csv", text);
  };
  return html`
    <button class="button" onClick=${save}>
      <${Icon} name="download" />
      ${`${label} (CSV)`}
    </button>
  `;
}

/** @param {SeasonProps & {onClosed: () => void}} props */
function CloseButton({ club, season, onClosed }) {
  const [open, setOpen] = useState(false);
  const leaders = season.standings.filter(({ place }) => place === 1);
  const about = { club: club.code, season: season.season };
  return html`
    <button class="button" onClick=${() => setOpen(true)}>Close the season</button>
    ${
      open &&
      html`
        <${NameDialog}
          title="Close the season?"
          label="The season’s name"
          action="Close it"
          name=${season.name}
          request=${(/** @type {string} */ name) => ({ type: "close_season", ...about, name })}
          onDone=${onClosed}
          onClose=${() => setOpen(false)}
        >
          <p>
            ${`${namesOf(club, leaders)} ${leaders.length > 1 ? "share" : "takes"} the title. `}
            The season is kept under this name, and everyone starts the next one level. This cannot
            be undone.
          </p>
        <//>
      `
    }
  `;
}

/** @param {SeasonProps & {onClosed: () => void}} props */
function Heading({ onClosed, ...props }) {
  const { name, started_at, closed_at, matches, evenings } = props.season;
  const facts = [
    closed_at ? `${day(started_at)} to ${day(closed_at)}` : `Since ${day(started_at)}`,
    counted(evenings.length, "evening"),
    counted(matches, "match", "matches"),
  ];
  return html`
    <header class="season-head">
      <div>
        <h2><bdi>${name}</bdi></h2>
        <p class="soft">${facts.join(" · ")}</p>
      </div>
      ${
        matches > 0 &&
        html`
          <div class="actions">
            <${ExportButton} ...${props} sheet="standings" label="Standings" />
            <${ExportButton} ...${props} sheet="matches" label="Matches" />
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
      <${Panel} title="Standings"><${NoMatches} /><//>
    `;
  const column = html`
    <span class="eyebrow">Average</span>
  `;
  return html`
    <${Panel} title="Standings" aside=${column}>
      <${SeasonStandings} club=${club} season=${season} most=${most} />
      ${
        season.standings.length > most &&
        html`
          <button class="button" onClick=${() => setMost(Infinity)}>
            Show all ${season.standings.length}
          </button>
        `
      }
      <small>${season.method} Choose a member for their head-to-head record.</small>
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
    <${Panel} title="Form">
      <${FormChart} club=${club} season=${season} rows=${rows} />
      <small>Each dot is the average of a member’s last ${FORM_EVENINGS} evenings.</small>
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
