// The page for a refused request, which tells a busy or broken server from a real no.

/** @import { Refused } from "../protocol.js" */
import { isTemporary } from "../net/connection.js";
import { html } from "../vendor/preact.js";
import { ErrorPage, TryAgain } from "./page.js";

/** How soon to ask again, when the server is busy or its store is down. */
export const RETRY_MS = 3000;

/**
 * @param {{title?: string, refusal: Pick<Refused, "reason"> & {code?: string}}} props
 *   `title` says what is wrong for good, so a temporary refusal does not get it.
 */
export function RefusalPage({ title, refusal }) {
  return isTemporary(refusal)
    ? html`
        <${ErrorPage} reason=${refusal.reason}><${TryAgain} /><//>
      `
    : html`
        <${ErrorPage} title=${title} reason=${refusal.reason} />
      `;
}
