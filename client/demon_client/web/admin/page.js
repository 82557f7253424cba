// The operator's page: signing in, the server at a glance, and its switches.

/** @import { Status } from "../protocol.js" */
import { LineForm, Switch } from "../ui/controls.js";
import { Tallies } from "../ui/figures.js";
import { useObservable } from "../ui/hooks.js";
import { Loading, MessagePage, Page, Panel } from "../ui/page.js";
import { html, useState } from "../vendor/preact.js";
import { act, operator, signIn, signOut, useStatus } from "./operator.js";
import { Bans, Find } from "./players.js";
import { Reports } from "./reports.js";
import { InvitationPanel, NoticePanel } from "./site.js";
import { Space, size } from "./space.js";
import { Tables } from "./tables.js";

/** Old replays make way before this, so a store that is fuller needs the operator. */
const TOO_FULL = 0.9;

/** @type {[name: Status["switched_off"][number], label: string, hint: string][]} */
const SWITCHES = [
  ["chat", "Chat", "Reactions stay on without it."],
  ["public-tables", "Public tables", "Without them, people need a table’s link."],
];

function SignIn() {
  const [fault, setFault] = useState("");
  const submit = async (/** @type {string} */ code) => setFault((await signIn(code))?.reason ?? "");
  return html`
    <${MessagePage} title="For the operator">
      <p>On the server, this gives you a code:</p>
      <code class="callout" translate="no">racing-demon admin sign-in</code>
      <${LineForm}
        label="Code"
        action="Sign in"
        primary
        focused
        maxlength="64"
        autocapitalize="characters"
        spellcheck=${false}
        onSubmit=${submit}
      />
      <p class="fault" role="alert">${fault}</p>
      <a href="/">Back to the start</a>
    <//>
  `;
}

/** @param {{status: Status}} props */
function Glance({ status: { players, matches, open_reports, store_bytes, store_limit_bytes } }) {
  const share = store_limit_bytes ? store_bytes / store_limit_bytes : 0;
  const store = store_limit_bytes
    ? {
        [`Store: ${size(store_bytes)} of ${size(store_limit_bytes)}`]: `${Math.round(share * 100)}%`,
      }
    : { "Store, with no limit": size(store_bytes) };
  return html`
    <${Tallies}
      tallies=${{
        "Players online": players.toLocaleString("en"),
        "Matches under way": matches.toLocaleString("en"),
        "Open reports": open_reports.toLocaleString("en"),
        ...store,
      }}
    />
    ${
      share >= TOO_FULL &&
      html`
        <p class="callout fault" role="alert">
          ${share < 1 ? "The store is nearly full. Give it more room, or play will stop." : "The store is full, so play has stopped. Give it more room."}
        </p>
      `
    }
  `;
}

/** @param {{off: Status["switched_off"]}} props */
function Switches({ off }) {
  return html`
    <${Panel} title="Switches">
      <div>
        ${SWITCHES.map(
          ([subject, label, hint]) => html`
            <${Switch}
              label=${label}
              hint=${hint}
              on=${!off.includes(subject)}
              onChange=${(/** @type {boolean} */ on) => act({ action: on ? "switch-on" : "switch-off", subject })}
            />
          `,
        )}
      </div>
    <//>
  `;
}

function Dashboard() {
  const { result: status, refusal } = useStatus();
  if (!status && (!refusal || refusal.code === "not_host"))
    return html`
      <${Loading} />
    `;
  const actions = html`
    <button class="button" onClick=${signOut}>Sign out</button>
  `;
  return html`
    <${Page} title="Operator" lead="The whole server, as it is now." actions=${actions}>
      ${
        status
          ? html`
              <${Glance} status=${status} />
            `
          : html`
              <p class="callout fault" role="alert">${refusal?.reason}</p>
            `
      }
      <div class="halves admin" lang="en">
        <${Reports} />
        <div class="stack">
          <${Find} />
          <${Bans} />
          ${
            status &&
            html`
              <${Switches} off=${status.switched_off} />
            `
          }
          <${NoticePanel} />
          <${InvitationPanel} />
          <${Tables} />
          <${Space} />
        </div>
      </div>
    <//>
  `;
}

export function OperatorPage() {
  const { key } = useObservable(operator);
  return html`
    <link rel="stylesheet" href="/admin/admin.css" />
    <${key ? Dashboard : SignIn} key=${key} />
  `;
}
