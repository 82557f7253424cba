import { meantAddress } from "./links.js";
import { journey, relabel } from "./navigation.js";
import { TournamentCall } from "./party/call.js";
import { route } from "./routes.js";
import { surviveTranslation } from "./translation.js";
import { followChangesOfPlayer } from "./ui/change-of-player.js";
import { Question } from "./ui/dialog.js";
import { guardDoubleTaps } from "./ui/double-taps.js";
import { useWatched } from "./ui/hooks.js";
import { Notices } from "./ui/notices.js";
import { DeadEnd, Loading, TryAgain } from "./ui/page.js";
import { html, render, useEffect, useState } from "./vendor/preact.js";

function Screen() {
  const [screen, show] = useState(html`
    <${Loading} />
  `);
  useEffect(() => {
    const { path, query } = meantAddress(location);
    const found = route(path);
    scrollTo(0, 0);
    if (!found)
      return show(html`
        <${DeadEnd} reason="There is no page at this address." />
      `);
    relabel(`${encodeURI(path)}?${query}`.replace(/\?$/, ""));
    found.load().then(
      (Found) =>
        show(html`
          <${Found} ...${found.parts} query=${query} />
        `),
      (error) => {
        console.error(error);
        // Browsers remember a failed import, so only a reload can fetch it again.
        show(html`
          <${DeadEnd} reason="This page could not be fetched from the server.">
            <${TryAgain} />
          <//>
        `);
      },
    );
  }, []);
  return screen;
}

function App() {
  const { steps } = useWatched(journey);
  return html`
    <${Screen} key=${steps} />
    <${TournamentCall} key="call ${steps}" />
    <${Question} />
    <${Notices} />
  `;
}

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
guardDoubleTaps();
followChangesOfPlayer();
surviveTranslation(root);
render(
  html`
    <${App} />
  `,
  root,
);
