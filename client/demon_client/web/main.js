// The page's entry point: it renders the screen that the address leads to.

import "./messages/page.ftl.js";
import { TournamentCall } from "./club/tables/tournament-call.js";
import { meantAddress } from "./links.js";
import { navigation, replaceAddress } from "./navigation.js";
import { isReachable } from "./offline/reload.js";
import { NoConnection } from "./offline/screen.js";
import { route } from "./routes.js";
import { surviveTranslation } from "./ui/browser-translate.js";
import { followChangesOfPlayer } from "./ui/change-of-player.js";
import { ConfirmDialog } from "./ui/dialog.js";
import { guardDoubleTaps } from "./ui/double-taps.js";
import { useObservable } from "./ui/hooks.js";
import { InvitationGate } from "./ui/invitation-gate.js";
import { ErrorPage, Loading, TryAgain } from "./ui/page.js";
import { Toasts } from "./ui/toasts.js";
import { html, render, useEffect, useState } from "./vendor/preact.js";
import { keepLanguage } from "./words/choice.js";
import { t } from "./words.js";

function Screen() {
  const [screen, show] = useState(html`
    <${Loading} />
  `);
  useEffect(() => {
    const { path, query } = meantAddress(location);
    const found = route(path);
    query.delete("invite"); // People share the address that they see.
    scrollTo(0, 0);
    if (!found)
      return show(html`
        <${ErrorPage} reason=${t("page-not-found")} />
      `);
    replaceAddress(`${encodeURI(path)}?${query}`.replace(/\?$/, ""));
    found.load().then(
      (Found) =>
        show(html`
          <${Found} ...${found.parts} query=${query} />
        `),
      async (error) => {
        console.error(error);
        // Browsers remember a failed import, so only a reload can fetch it again.
        if (!(await isReachable()))
          return show(html`
            <${NoConnection} />
          `);
        show(html`
          <${ErrorPage} reason=${t("page-not-fetched")}>
            <${TryAgain} />
          <//>
        `);
      },
    );
  }, []);
  return screen;
}

function App() {
  const { count } = useObservable(navigation);
  return html`
    <${Screen} key=${count} />
    <${TournamentCall} key="call ${count}" />
    <${ConfirmDialog} />
    <${InvitationGate} />
    <${Toasts} />
  `;
}

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
keepLanguage();
guardDoubleTaps();
followChangesOfPlayer();
surviveTranslation(root);
render(
  html`
    <${App} />
  `,
  root,
);
// Browsers offer workers only to securely served pages, and some refuse them even so.
addEventListener("load", () => {
  navigator.serviceWorker?.register("/service-worker.js").catch(console.error);
});
