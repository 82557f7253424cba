// The screen after a race with set cards: the round's scores, any board, and what to do next.

/** @import { View } from "../protocol.js" */
import "../messages/challenge.ftl.js";
import "../messages/sheet.ftl.js";
import { Scores } from "../race/score-sheet.js";
import { standingsOf } from "../race/standings.js";
import { clock, points } from "../ui/format.js";
import { Icon } from "../ui/icons.js";
import { Banner } from "../ui/page.js";
import { html } from "../vendor/preact.js";
import { t } from "../words.js";
import { challengePath, isDay } from "./addresses.js";
import { Board } from "./board.js";
import { Invite, useChallenge } from "./panels.js";

const ROWS = 10;

/** @param {View} view */
function headline(view) {
  const [row] = view.sheet;
  const standings = standingsOf(view);
  const own = standings.find(({ players }) => players.some(({ person }) => person));
  const out = standings.find(({ team }) => team === row.out);
  const who = out ? (out === own ? "you" : "other") : "nobody";
  const ending = t("challenge-went-out", {
    who,
    name: out?.name ?? "",
    time: clock(row.duration_ms),
  });
  const count = own?.total ?? 0;
  const practice = view.table.attempt === "practice" && view.table.challenge;
  return {
    title: t("challenge-scored-title", { count, points: points(count) }),
    lead: practice ? `${ending} ${t("challenge-was-practice")}` : ending,
  };
}

/** @param {{view: View, id: string}} props */
function WithBoard({ view, id }) {
  const { result: challenge, refusal } = useChallenge({ id, rows: ROWS });
  // After practice, the player's own result is that of an earlier race.
  const note = refusal?.reason ?? (view.table.attempt !== "practice" && challenge?.own?.unranked);
  return html`
    <div class="stack">
      ${
        note &&
        html`
          <p class="callout">${note}</p>
        `
      }
      ${
        challenge &&
        html`
          <${Board} challenge=${challenge} />
        `
      }
    </div>
    <div class="stack">
      <${Scores} view=${view} />
      ${
        challenge &&
        html`
          <${Invite} challenge=${challenge} />
        `
      }
    </div>
  `;
}

/** @param {{view: View}} props */
export function AttemptSheet({ view }) {
  const { code, challenge } = view.table;
  const round = `${code}/${view.sheet[0].round}`;
  return html`
    <${Banner} ...${headline(view)}>
      <a class="button brass" href="/review/${round}"><${Icon} name="bulb" />${t("sheet-review")}</a>
      <a class="button brass" href="/replay/${round}"><${Icon} name="play" />${t("challenge-replay")}</a>
    <//>
    <div class="measure page-body results challenge-columns ${challenge ? "halves" : ""}">
      ${
        challenge
          ? html`
              <${WithBoard} view=${view} id=${challenge} />
            `
          : html`
              <div class="ranking"><${Scores} view=${view} /></div>
            `
      }
    </div>
    <div class="ready-bar">
      <div class="measure">
        <p class="soft" />
        <div class="actions">
          <a class="button" href=${challenge ? challengePath(challenge) : `/challenge/${round}`}>
            ${challenge ? (isDay(challenge) ? t("challenge-whole-board") : t("challenge-open")) : t("sheet-challenge")}
          </a>
          <a class="button primary" href="/again/${round}">${t("challenge-race-again")}</a>
        </div>
      </div>
    </div>
  `;
}
