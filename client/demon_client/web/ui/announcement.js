// The operator's notice to all players: a line on each page, and a toast at a card table.

import "../messages/page.ftl.js";
import { connection } from "../net/connection.js";
import { html, useEffect } from "../vendor/preact.js";
import { t } from "../words.js";
import { useObservable } from "./hooks.js";
import { toast } from "./toasts.js";

/** The last notice that this page has shown. @type {string | undefined} */
let shown;

export function Announcement() {
  const text = useObservable(connection).welcome?.announcement;
  shown = text;
  if (!text) return null;
  return html`
    <p class="announcement" role="status" dir="auto">${text}</p>
  `;
}

/** For a screen that has no room for the line. Its menu has it. */
export function AnnouncementToast() {
  const text = useObservable(connection).welcome?.announcement;
  useEffect(() => {
    if (text && text !== shown) toast(t("page-notice", { text }));
    shown = text;
  }, [text]);
  return null;
}
