// The panels about challenges that several screens show.

import "../messages/challenge.ftl.js";
import "../messages/home.ftl.js";
import "../messages/sheet.ftl.js";
import { connection } from "../net/connection.js";
import { useAnswer, useObservable, useRefreshed, useTicks } from "../ui/hooks.js";
import { Icon } from "../ui/icons.js";
import { NameForm } from "../ui/name-form.js";
import { Panel } from "../ui/page.js";
import { Reachable } from "../ui/reach.js";
import { CopyLink } from "../ui/sharing.js";
import { html, useRef } from "../vendor/preact.js";
import { rich, t } from "../words.js";
/** @import { Challenge } from "../protocol.js" */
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
  const ticks = useTicks(REFRESH_MS);
  const [refresh, gone] = [useRef(""), useRef(false)];
  // Asking for one that has gone counts as a wrong code, against everyone at this address.
  if (!gone.current) refresh.current = `${ticks} ${welcome?.name}`;
  const answer = useRefreshed({ type: "challenge", ...which }, refresh.current);
  gone.current = answer.refusal?.code === "no_table";
  return answer;
}

/** @param {{challenge: Challenge}} props */
export function Invite({ challenge }) {
  const { welcome } = useObservable(connection);
  const { daily, id, own, yours, closes_in_ms } = challenge;
  if (!closes_in_ms) return null;
  return html`
    <${Panel} title=${t("sheet-challenge")}>
      <p class="soft">${t("challenge-invite", { daily, left: timeLeft(challenge) })}</p>
      <${Reachable}><${CopyLink} label=${t("challenge-link")} path=${challengePath(id)} /><//>
      ${
        (own || yours) &&
        welcome &&
        !welcome.named &&
        html`
          <p class="soft">${t("challenge-unnamed", { name: welcome.name })}</p>
          <${NameForm} action=${t("common-save")} />
        `
      }
    <//>
  `;
}

/** @param {{challenge: Challenge}} props */
function Listed({ challenge }) {
  const { id, yours, by = "", title: game, players, state } = challenge;
  const yetToRace = state === "racing" ? t("challenge-under-way") : t("challenge-yet-to-race");
  const others = players - Number(!!challenge.own?.rank);
  const heading = yours
    ? t("challenge-from-you", { game })
    : rich("challenge-from", { game, name: by, bdi: (name) => html`<bdi>${name}</bdi>` });
  const sentences = [
    outcomeOf(challenge) || yetToRace,
    !others && t("challenge-nobody-else"),
    t("challenge-time-left", { left: timeLeft(challenge) }),
  ];
  return html`
    <li>
      <a class="row" href=${challengePath(id)}>
        <span class="grow">
          <strong>${heading}</strong>
          <small>${sentences.filter(Boolean).join(" ")}</small>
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
    <${Panel} title=${t("challenge-list")}>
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
      ${today?.state === "open" ? t("challenge-race-now") : t("challenge-whole-board")}
    </a>
  `;
  return html`
    <${Panel} title=${t("home-daily-race")} aside=${link}>
      ${refusal?.reason}
      ${
        today &&
        html`
          <${Results} challenge=${today} empty=${t("challenge-club-empty")} />
          ${
            today.players > CLUB_ROWS &&
            html`
              <small>${t("challenge-club-raced", { count: today.players })}</small>
            `
          }
        `
      }
    <//>
  `;
}
