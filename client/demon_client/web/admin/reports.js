// The reports on the operator's page.

/** @import { Complaint, ComplaintPage } from "../protocol.js" */
import { Panel } from "../ui/page.js";
import { html, useState } from "../vendor/preact.js";
import { act, date, useLiveListing } from "./operator.js";
import { PlayerRow } from "./players.js";

/** @type {Record<Complaint["reason"], string>} */
const HEADINGS = {
  chat: "Rude chat",
  name: "A rude name",
  cheating: "Cheating",
  other: "Something else",
};

/** @param {{report: Complaint}} props Anyone can take another's name, so ids decide the marks. */
function Transcript({ report: { chat, about } }) {
  return html`
    <div class="transcript" role="group" aria-label="Chat" tabindex="0">
      ${chat.map(({ id, name, text }) => {
        const line = html`
          <strong><bdi>${name}</bdi></strong>
          ${" "}
          <bdi>${text}</bdi>
        `;
        return id === about.id
          ? html`
              <p><mark>${line}</mark></p>
            `
          : html`
              <p>${line}</p>
            `;
      })}
    </div>
  `;
}

/** @param {{report: Complaint}} props */
function Report({ report }) {
  const { id, at, reason, about, named_then, by, note, table, replay, chat, closed } = report;
  const close = () => act({ action: "close-report", subject: id }, "The report is closed.");
  return html`
    <article class="report stack" aria-label="Report about ${about.name}">
      <div>
        <h3>${HEADINGS[reason]}</h3>
        <small>
          ${[date(at), table && `Table ${table}`, !by && "Filed by the server"].filter(Boolean).join(" · ")}
        </small>
      </div>
      <ul class="rows">
        <${PlayerRow} player=${about} role="Reported" />
        ${
          by &&
          html`
            <${PlayerRow} player=${by} role="Reporter" />
          `
        }
      </ul>
      ${
        named_then &&
        html`
          <p>The reported name was <strong><bdi>${named_then}</bdi></strong>.</p>
        `
      }
      ${
        note &&
        html`
          <p class="note"><bdi>${note}</bdi></p>
        `
      }
      ${
        chat.length > 0 &&
        html`
          <${Transcript} report=${report} />
        `
      }
      <div class="actions">
        ${
          replay &&
          html`
            <a class="button" href="${replay}?operator=1" target="_blank">Replay the round</a>
          `
        }
        ${
          !closed &&
          html`
            <button class="button primary" onClick=${close}>Close report</button>
          `
        }
      </div>
    </article>
  `;
}

/** @param {{closed: boolean}} props */
function Listing({ closed }) {
  const [wanted, setWanted] = useState(1);
  const answer = useLiveListing({ action: closed ? "closed-reports" : "reports", page: wanted });
  /** @type {ComplaintPage | undefined} */
  const listing = answer.result;
  const none = closed ? "None has been closed in the last 30 days." : "No report is open.";
  if (!listing?.total)
    return html`
      <p class="soft">${answer.refusal?.reason ?? (listing ? none : "Looking…")}</p>
    `;
  const { reports, page, pages } = listing;
  return html`
    ${reports.map(
      (report) => html`
        <${Report} key=${report.id} report=${report} />
      `,
    )}
    ${
      pages > 1 &&
      html`
        <nav class="actions" aria-label="Pages of reports">
          <small class="grow">Page ${page} of ${pages}</small>
          <button class="button" disabled=${page === 1} onClick=${() => setWanted(page - 1)}>
            Later
          </button>
          <button class="button" disabled=${page === pages} onClick=${() => setWanted(page + 1)}>
            Earlier
          </button>
        </nav>
      `
    }
  `;
}

export function Reports() {
  const [closed, setClosed] = useState(false);
  const other = html`
    <button class="button quiet" onClick=${() => setClosed(!closed)}>
      ${closed ? "Show open" : "Show closed"}
    </button>
  `;
  return html`
    <${Panel} title=${closed ? "Closed reports" : "Reports"} aside=${other}>
      <${Listing} key=${`${closed}`} closed=${closed} />
    <//>
  `;
}
