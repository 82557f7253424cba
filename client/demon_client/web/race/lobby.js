// A race table before its first deal.

/** @import { TableSession } from "../net/table-session.js" */
/** @import { View } from "../protocol.js" */
import { connection } from "../net/connection.js";
import { settings } from "../settings.js";
import { about, counted } from "../ui/format.js";
import { useObservable } from "../ui/hooks.js";
import { NameForm } from "../ui/name-form.js";
import { Banner, Panel } from "../ui/page.js";
import { html } from "../vendor/preact.js";
import { Chat } from "./chat.js";
import { Invite } from "./invite.js";
import { LessonOffer } from "./lesson.js";
import { isHost, ownSeat } from "./players.js";
import { ReadyBar } from "./ready-bar.js";
import { Rulings } from "./rulings.js";
import { Seats } from "./seats.js";
import { TableRules } from "./table-rules.js";

/** @param {{view: View}} props */
export function TablePanels({ view }) {
  return html`
    <${Seats} view=${view} />
    <${Invite} view=${view} />
    <${TableRules} view=${view} />
  `;
}

/** @param {{session: TableSession, view: View}} props */
export function Lobby({ session, view }) {
  const { welcome } = useObservable(connection);
  const { taught } = useObservable(settings);
  const { title, rules, house_rules, minutes } = view.table;
  const own = ownSeat(view);
  const goal =
    typeof rules.rounds === "number"
      ? `Best score over ${counted(rules.rounds, "round")}`
      : `First to ${rules.target} points`;
  const lead = [
    goal,
    minutes && about(minutes),
    house_rules.length ? counted(house_rules.length, "house rule") : "standard rules",
  ];
  const owner = view.table.owner ?? view.table.host;
  const host = view.seats[owner ?? ""]?.name;
  const heading =
    own && owner === view.you?.seat
      ? "Your table"
      : host
        ? html`
          <bdi>${host}</bdi>
          ’s table
        `
        : title;
  return html`
    <${Banner} title=${heading} lead=${lead.filter(Boolean).join(" · ")}>
      ${
        own &&
        (welcome?.named
          ? !taught &&
            !isHost(view) &&
            html`
              <${LessonOffer} view=${view} />
            `
          : html`
              <${NameForm} action="Save name" />
            `)
      }
    <//>
    <div class="measure page-body halves lobby ${isHost(view) ? "hosting" : ""}">
      <div class="stack">
        <${Rulings} view=${view} />
        <${Seats} view=${view} />
        <${TableRules} view=${view} />
      </div>
      <div class="stack">
        <${Invite} view=${view} />
        <${Panel} title="Chat"><${Chat} session=${session} view=${view} /><//>
      </div>
    </div>
    <${ReadyBar} session=${session} view=${view} action="Start the race" />
  `;
}
