// The page of a challenge or of a daily race, and the routes that come from a finished round.

/** @import { Challenge } from "../protocol.js" */
import "../messages/challenge.ftl.js";
import "../messages/game.ftl.js";
import { replaceAddress } from "../navigation.js";
import { HouseRules } from "../rules/text.js";
import { Race } from "../screens/race.js";
import { settings } from "../settings.js";
import { CardFan } from "../ui/card-fan.js";
import { points } from "../ui/format.js";
import { useAnswer, useTitle } from "../ui/hooks.js";
import { Icon } from "../ui/icons.js";
import { Loading, Masthead, Panel } from "../ui/page.js";
import { RefusalPage } from "../ui/refusal-page.js";
import { html, useEffect, useState } from "../vendor/preact.js";
import { rich, t } from "../words.js";
import { challengePath } from "./addresses.js";
import { Board } from "./board.js";
import { Invite, OwnChallenges, useChallenge } from "./panels.js";
import { dayOf, outcomeOf, rivalsOf, timeLeft } from "./wording.js";

/** A challenger's name with more letters than this is set in smaller type. */
const LONG_NAME = 12;

/** @param {Challenge} challenge */
function headingOf({ daily, yours, by = "" }) {
  /** @param {string} text */
  const em = (text) => html`<br /><em>${text}</em>`;
  if (daily) return rich("challenge-heading-daily", { em });
  if (yours) return rich("challenge-heading-yours", { em });
  return rich("challenge-heading-by", { name: by, bdi: (name) => html`<bdi>${name}</bdi>`, em });
}

/** @param {Challenge} challenge */
function leadOf(challenge) {
  const { state, daily, yours, title: game, challenger } = challenge;
  const [bots, rivals] = [challenge.bots.length, rivalsOf(challenge)];
  if (state === "racing") return t("challenge-lead-racing");
  if (state === "raced") return outcomeOf(challenge);
  if (state === "closed") return t("challenge-lead-closed");
  if (daily) return t("challenge-lead-daily", { game, rivals });
  if (yours) return t("challenge-lead-yours", { bots, rivals });
  if (!challenger) return t("challenge-lead", { game, bots, rivals });
  const count = challenger.points;
  return t("challenge-lead-to-beat", { game, bots, rivals, count, points: points(count) });
}

/** @param {{challenge: Challenge, onRace: (practice: boolean) => void}} props */
function Hero({ challenge, onRace }) {
  const { id, daily, yours, by = "", state, title, closes_in_ms } = challenge;
  const counts = state === "open" || state === "racing";
  const action = state === "racing" ? t("challenge-back") : t("challenge-deal");
  return html`
    <div class="hero on-felt challenge-hero">
      <div class="measure">
        <div class="pitch">
          <span class="eyebrow">${daily ? dayOf(challenge) : t("game-attempt", { kind: "challenge", game: title })}</span>
          <h1 class=${!yours && by.length > LONG_NAME ? "long" : ""}>${headingOf(challenge)}</h1>
          <p>${leadOf(challenge)}</p>
          <div class="actions">
            <button class="button ${counts ? "primary" : "brass"}" onClick=${() => onRace(!counts)}>
              <${Icon} name=${counts ? "bolt" : "restart"} />
              ${counts ? action : t("challenge-practise")}
            </button>
            ${
              state === "open" &&
              !settings.value.taught &&
              html`
                <a class="button brass" href="/learn?challenge=${id}">${t("challenge-learn")}</a>
              `
            }
            ${
              daily &&
              !closes_in_ms &&
              html`
                <a class="button primary" href="/daily-race">${t("challenge-today")}</a>
              `
            }
          </div>
        </div>
        <${CardFan} cards=${["?", "?", "?", "?", "AS"]} />
      </div>
    </div>
  `;
}

/** @param {{challenge: Challenge}} props */
function Terms({ challenge }) {
  const { daily, earlier, house_rules, closes_in_ms } = challenge;
  const before =
    earlier &&
    html`
      <a class="button quiet" href=${challengePath(earlier)}>${t("challenge-day-before")}</a>
    `;
  return html`
    <${Panel} title=${t("challenge-terms")} aside=${before}>
      <ul class="challenge-terms">
        <li>${t("challenge-terms-attempt")}</li>
        <li>${t("challenge-terms-winning")}</li>
        ${
          daily &&
          closes_in_ms > 0 &&
          html`
            <li>${t("challenge-terms-new-cards", { left: timeLeft(challenge) })}</li>
          `
        }
      </ul>
      <${HouseRules} phrases=${house_rules} />
    <//>
  `;
}

/** @param {{id?: string}} props */
export function ChallengePage({ id = "daily" }) {
  const { result: challenge, refusal } = useChallenge({ id });
  const [wanted, setWanted] = useState(/** @type {object | null} */ (null));
  if (wanted)
    return html`
      <${Race} request=${{ type: "race_challenge", ...wanted }} />
    `;
  if (challenge)
    return html`
      <${Shown}
        challenge=${challenge}
        onRace=${(/** @type {boolean} */ practice) => setWanted({ id: challenge.id, practice })}
      />
    `;
  return html`
    <${NotReady} refusal=${refusal} />
  `;
}

/** @param {{challenge: Challenge, onRace: (practice: boolean) => void}} props */
function Shown({ challenge, onRace }) {
  useTitle(t("challenge-title", { daily: challenge.daily }));
  const invite = html`
    <${Invite} challenge=${challenge} />
  `;
  // Whoever has just made a challenge has come for its link.
  const sending = challenge.yours && challenge.players < 2;
  return html`
    <${Masthead} />
    <main>
      <${Hero} challenge=${challenge} onRace=${onRace} />
      <div class="measure page-body halves challenge-columns">
        <div class="stack">${sending && invite}<${Board} challenge=${challenge} /></div>
        <div class="stack">
          ${!sending && invite}
          <${Terms} challenge=${challenge} />
          ${
            challenge.daily &&
            html`
              <${OwnChallenges} />
            `
          }
        </div>
      </div>
    </main>
  `;
}

/** @param {{refusal?: import("../protocol.js").Refused}} props */
function NotReady({ refusal }) {
  if (!refusal)
    return html`
      <${Loading} />
    `;
  return html`
    <${RefusalPage} refusal=${refusal} />
  `;
}

/** @param {{code: string, round: string}} props */
export function NewChallenge({ code, round }) {
  const { result: id, refusal } = useAnswer({ type: "make_challenge", code, round: +round || 0 });
  useEffect(() => void (id && replaceAddress(challengePath(id))), [id]);
  return id
    ? html`
        <${ChallengePage} id=${id} />
      `
    : html`
        <${NotReady} refusal=${refusal} />
      `;
}

/** @param {{code: string, round: string}} props */
export function RaceAgain({ code, round }) {
  return html`
    <${Race} request=${{ type: "race_again", code, round: +round || 0 }} />
  `;
}
