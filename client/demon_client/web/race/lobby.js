// A race table before its first deal.

/** @import { TableSession } from "../net/table-session.js" */
/** @import { View } from "../protocol.js" */
import "../messages/lobby.ftl.js";
import "../messages/race.ftl.js";
import { connection } from "../net/connection.js";
import { settings } from "../settings.js";
import { useObservable } from "../ui/hooks.js";
import { NameForm } from "../ui/name-form.js";
import { Banner, Panel } from "../ui/page.js";
import { html } from "../vendor/preact.js";
import { rich, t } from "../words.js";
import { Chat } from "./chat.js";
import { Invite } from "./invite.js";
import { LessonOffer } from "./lesson.js";
import { isHost, isolated, ownSeat } from "./players.js";
import { ReadyBar } from "./ready-bar.js";
import { Rulings } from "./rulings.js";
import { Seats } from "./seats.js";
import { TableRules } from "./table-rules.js";

/** An estimate of time: `about 25 minutes`, or `about 2½ hours`. @param {number} minutes */
function about(minutes) {
  if (minutes < 90) return t("lobby-about-minutes", { minutes });
  const halves = Math.round(minutes / 30);
  return t("lobby-about-hours", { hours: `${Math.floor(halves / 2)}${halves % 2 ? "½" : ""}` });
}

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
      ? t("lobby-best-over", { rounds: rules.rounds })
      : t("lobby-first-to", { target: Number(rules.target) });
  const lead = [
    goal,
    minutes && about(minutes),
    t("lobby-house-rules", { count: house_rules.length }),
  ];
  const owner = view.table.owner ?? view.table.host;
  const host = view.seats[owner ?? ""]?.name;
  const heading =
    own && owner === view.you?.seat
      ? t("lobby-your-table")
      : host
        ? rich("lobby-hosts-table", { host, name: isolated })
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
              <${NameForm} action=${t("lobby-save-name")} />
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
        <${Panel} title=${t("race-chat")}><${Chat} session=${session} view=${view} /><//>
      </div>
    </div>
    <${ReadyBar} session=${session} view=${view} action=${t("lobby-start")} />
  `;
}
