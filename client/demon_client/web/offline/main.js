// The entry point of `offline.html`, which the service worker shows at any address.

import "../settings.js"; // It applies the player's theme.
import { html, render } from "../vendor/preact.js";
import { NoConnection } from "./screen.js";

// At its own address, it would reload for ever.
if (location.pathname === "/offline.html") location.replace("/");
else
  render(
    html`
      <${NoConnection} />
    `,
    document.body,
  );
