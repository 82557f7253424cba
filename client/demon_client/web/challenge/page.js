// The page of a challenge or of a daily race, and the routes that come from a finished round.

/** @import { Challenge } from "../protocol.js" */
import { replaceAddress } from "../navigation.js";
import { HouseRules } from "../rules/text.js";
import { Race } from "../screens/race.js";
import { settings } from "../settings.js";
import { CardFan } from "../ui/card-fan.js";
import { useAnswer, useTitle } from "../ui/hooks.js";
import { Icon } from "../ui/icons.js";
import { ErrorPage, Loading, Masthead, Panel, TryAgain } from "../ui/page.js";
import { html, useEffect, useRef, useState } from "../vendor/preact.js";
import { challengePath } from "./addresses.js";
import { Board } from "./board.js";
import { Invite, OwnChallenges, useChallenge } from "./panels.js";
import { dayOf, outcomeOf, pointsOf, rivalsOf, timeLeft } from "./wording.js";

/** @param {Challenge} challenge */
function headingOf({ daily, yours, by }) {
  if (daily) return ["The daily", "race."];
  return yours ? ["Your", "challenge."] : [html`<bdi>${by}</bdi>`, "challenges you."];
}

/** @param {Challenge} challenge */
function leadOf(challenge) {
  const { state, daily, yours, title, bots, challenger } = challenge;
  const round = `One round of ${title}${bots.length ? ` against ${rivalsOf(challenge)}` : ""}`;
  if (state === "racing") return "Your race is under way, and the bots are not waiting.";
  if (state === "raced") return outcomeOf(challenge);
  if (state === "closed") return "This day is over, but you can race its cards for practice.";
  if (daily) return `${round}, with the same cards for everyone. Your first attempt counts.`;
  if (yours) return `Race these cards against ${rivalsOf(challenge)}, to set the score to beat.`;
  return `${round}, with the same cards. ${challenger ? `Can you beat ${pointsOf(challenger)}?` : ""}`;
}

/** @param {{challenge: Challenge, onRace: (practice: boolean) => void}} props */
function Hero({ challenge, onRace }) {
  const { daily, state, title, closes_in_ms } = challenge;
  const [first, second] = headingOf(challenge);
  const counts = state === "open" || state === "racing";
  const action = state === "racing" ? "Back to your race" : "Deal my cards";
  return html`
    <div class="hero on-felt challenge-hero">
      <div class="measure">
        <div class="pitch">
          <span class="eyebrow">${daily ? dayOf(challenge) : `${title} challenge`}</span>
          <h1>${first}<br /><em>${second}</em></h1>
          <p>${leadOf(challenge)}</p>
          <div class="actions">
            <button class="button ${counts ? "primary" : "brass"}" onClick=${() => onRace(!counts)}>
              <${Icon} name=${counts ? "bolt" : "restart"} />
              ${counts ? action : "Race for practice"}
            </button>
            ${
              state === "open" &&
              !settings.value.taught &&
              html`
                <a class="button brass" href="/learn">Learn first</a>
              `
            }
            ${
              daily &&
              !closes_in_ms &&
              html`
                <a class="button primary" href="/daily-race">Today’s race</a>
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
      <a class="button quiet" href=${challengePath(earlier)}>The day before</a>
    `;
  return html`
    <${Panel} title="How it works" aside=${before}>
      <ul class="challenge-terms">
        <li>Your attempt counts once it is dealt. There is no pause, and the bots play on if you leave.</li>
        <li>Most points wins, and then the shorter round. Your rating stays as it is.</li>
        ${
          daily &&
          closes_in_ms > 0 &&
          html`
            <li>${`New cards come in ${timeLeft(challenge)}, at midnight UTC.`}</li>
          `
        }
      </ul>
      <${HouseRules} phrases=${house_rules} />
    <//>
  `;
}

/** @param {{id?: string}} props */
export function ChallengePage({ id = "daily" }) {
  const { result, refusal } = useChallenge({ id });
  const [wanted, setWanted] = useState(/** @type {object | null} */ (null));
  // A refresh that fails leaves the page as it was.
  const latest = useRef(result);
  const challenge = (refusal?.code !== "no_table" && (result ?? latest.current)) || undefined;
  latest.current = challenge;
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
  useTitle(challenge.daily ? "The daily race" : "A challenge");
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
    <${ErrorPage} reason=${refusal.reason}>
      ${
        (refusal.code === "unavailable" || refusal.code === "too_fast") &&
        html`
          <${TryAgain} />
        `
      }
    <//>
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
