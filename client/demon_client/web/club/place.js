// A one-time link, which gives a member on a new device their place in a club.

import { go } from "../navigation.js";
import { connection } from "../net/connection.js";
import { useAnswer } from "../ui/hooks.js";
import { ErrorPage, Loading, MessagePage } from "../ui/page.js";
import { attempt, toast } from "../ui/toasts.js";
import { html, useState } from "../vendor/preact.js";
import { pagePath } from "./addresses.js";

/** @param {{secret: string}} props */
export function ClaimPlace({ secret }) {
  const { result: place, refusal } = useAnswer({ type: "check_place", secret });
  const [claiming, setClaiming] = useState(false);
  if (refusal)
    return html`
      <${ErrorPage} title="This link does not work" reason=${refusal.reason} />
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
    toast("Your place in the club is on this device now.");
  };
  return html`
    <${MessagePage} title="Welcome back">
      <p>
        This link gives you the place of <strong><bdi>${place.name}</bdi></strong> in${" "}
        <strong><bdi>${place.club}</bdi></strong>, with all its results. It works once, and the
        device that had the place loses it.
      </p>
      ${
        place.joined_as &&
        html`
          <p class="callout">
            You have already joined as <bdi>${place.joined_as}</bdi>. The two records become one.
          </p>
        `
      }
      <button class="button primary" disabled=${claiming} onClick=${claim}>Take my place</button>
      <a href="/">That’s not me</a>
    <//>
  `;
}
