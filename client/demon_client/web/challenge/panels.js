// The panels about challenges that several screens show.

import { connection } from "../net/connection.js";
import { counted } from "../ui/format.js";
import { useAnswer, useObservable, useTicks } from "../ui/hooks.js";
import { Icon } from "../ui/icons.js";
import { NameForm } from "../ui/name-form.js";
import { Panel } from "../ui/page.js";
import { CopyLink } from "../ui/sharing.js";
import { html } from "../vendor/preact.js";
/** @import { Challenge } from "../protocol.js" */
import { t } from "../words.js";
import { challengePath } from "./addresses.js";
import { Results } from "./board.js";
import { outcomeOf, timeLeft } from "./wording.js";

const REFRESH_MS = 15_000;
const CLUB_ROWS = 10;

/**
 * A challenge, which follows new results and the player's name.
 * @param {Omit<import("../protocol.js").GetChallengeRequest, "type">} which
 */
export function useChallenge(which) {
  const { welcome } = useObservable(connection);
  return useAnswer({ type: "challenge", ...which }, `${useTicks(REFRESH_MS)} ${welcome?.name}`);
}

/** @param {{challenge: Challenge}} props */
export function Invite({ challenge }) {
  const { welcome } = useObservable(connection);
  const { daily, id, own, yours, closes_in_ms } = challenge;
  if (!closes_in_ms) return null;
  return html`
    <${Panel} title="Challenge a friend">
      <p class="soft">
        ${
          daily
            ? `They get these cards and these bots, for another ${timeLeft(challenge)}.`
            : `Whoever has this link can race these cards once, within ${timeLeft(challenge)}.`
        }
      </p>
      <${CopyLink} label="The challenge’s link" path=${challengePath(id)} />
      ${
        (own || yours) &&
        welcome &&
        !welcome.named &&
        html`
          <p class="soft">${`Others see you as ${welcome.name}, until you choose a name.`}</p>
          <${NameForm} action=${t("common-save")} />
        `
      }
    <//>
  `;
}

/** @param {{challenge: Challenge}} props */
function Listed({ challenge }) {
  const { id, yours, by, title, players, state } = challenge;
  const yetToRace = state === "racing" ? "Your race is under way." : "You have yet to race.";
  const others = players - Number(!!challenge.own?.rank);
  return html`
    <li>
      <a class="row" href=${challengePath(id)}>
        <span class="grow">
          <strong>${title}, from ${yours ? "you" : html`<bdi>${by}</bdi>`}</strong>
          <small>
            ${`${outcomeOf(challenge) || yetToRace} ${others ? "" : "Nobody else has raced. "}`}
            ${`${timeLeft(challenge)} left.`}
          </small>
        </span>
        <${Icon} name="next" />
      </a>
    </li>
  `;
}

/** The player's latest challenges by link, if they have any. */
export function OwnChallenges() {
  const { result } = useAnswer({ type: "challenges" });
  if (!result?.length) return null;
  return html`
    <${Panel} title="Your challenges">
      <ul class="challenge-list">
        ${result.map(
          (challenge) => html`
            <${Listed} key=${challenge.id} challenge=${challenge} />
          `,
        )}
      </ul>
    <//>
  `;
}

/** @param {{code: string}} props A club's. */
export function ClubDailyRace({ code }) {
  const { result: today, refusal } = useChallenge({ club: code, rows: CLUB_ROWS });
  const link = html`
    <a class="button quiet" href="/daily-race">
      ${today?.state === "open" ? "Race now" : "Whole board"}
    </a>
  `;
  return html`
    <${Panel} title="Daily race" aside=${link}>
      ${refusal?.reason}
      ${
        today &&
        html`
          <${Results} challenge=${today} empty="No member has raced today’s cards yet." />
          ${
            today.players > CLUB_ROWS &&
            html`
              <small>${`${counted(today.players, "member")} have raced.`}</small>
            `
          }
        `
      }
    <//>
  `;
}
