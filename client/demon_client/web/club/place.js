// A one-time link, which gives a member on a new device their place in a club.

import "../messages/club.ftl.js";
import { go } from "../navigation.js";
import { connection } from "../net/connection.js";
import { useAnswer } from "../ui/hooks.js";
import { Loading, MessagePage } from "../ui/page.js";
import { RefusalPage } from "../ui/refusal-page.js";
import { attempt, toast } from "../ui/toasts.js";
import { html, useState } from "../vendor/preact.js";
import { rich, t } from "../words.js";
import { pagePath } from "./addresses.js";

/** @param {string} name */
const b = (name) => html`<strong><bdi>${name}</bdi></strong>`;

/** @param {{secret: string}} props */
export function ClaimPlace({ secret }) {
  const { result: place, refusal } = useAnswer({ type: "check_place", secret });
  const [claiming, setClaiming] = useState(false);
  if (refusal)
    return html`
      <${RefusalPage} title=${t("club-place-broken")} refusal=${refusal} />
    `;
  if (!place)
    return html`
      <${Loading} />
    `;
  const claim = async () => {
    setClaiming(true);
    const { result } = await attempt({ type: "claim_place", secret });
    if (!result) return setClaiming(false);
    if (!connection.value.welcome?.named) await connection.rename(place.name);
    go(pagePath(result.code));
    toast(t("club-place-taken"));
  };
  return html`
    <${MessagePage} title=${t("club-place-title")}>
      <p>${rich("club-place-offer", { name: place.name, club: place.club, b })}</p>
      ${
        place.joined_as &&
        html`
          <p class="callout">
            ${rich("club-place-joined-as", { name: place.joined_as, bdi: (name) => html`<bdi>${name}</bdi>` })}
          </p>
        `
      }
      <button class="button primary" disabled=${claiming} onClick=${claim}>${t("club-place-take")}</button>
      <a href="/">${t("club-place-not-me")}</a>
    <//>
  `;
}
