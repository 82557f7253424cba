// The panels with a club's link, its house rules and its name, which organisers can change.

/** @import { ClubNotice, RuleValues } from "../protocol.js" */
import "../messages/club.ftl.js";
import "../messages/game.ftl.js";
import "../messages/party.ftl.js";
import "../messages/race.ftl.js";
import "../messages/setup.ftl.js";
import { go } from "../navigation.js";
import { Invitation } from "../race/invite.js";
import { RulesDialog } from "../rules/form.js";
import { HouseRules, withQuery } from "../rules/text.js";
import { confirmed } from "../ui/dialog.js";
import { Panel } from "../ui/page.js";
import { attempt, toast } from "../ui/toasts.js";
import { html, useState } from "../vendor/preact.js";
import { rich, t } from "../words.js";
import { PARTY_CODE, playPath } from "./addresses.js";
import { NameDialog } from "./name-dialog.js";
import { namesOf } from "./people.js";
import { PlanDialog } from "./tables/host-controls.js";

/** @param {{club: ClubNotice}} props */
export function ClubInvitation({ club: { code, organiser } }) {
  const replace = async () => {
    const wording = {
      title: t("club-replace-link-title"),
      text: t("club-replace-link-text"),
      yes: t("club-replace-link-yes"),
      no: t("club-replace-link-no"),
    };
    if (!(await confirmed(wording))) return;
    const { refusal } = await attempt({ type: "replace_link", club: code });
    if (!refusal) toast(t("club-link-replaced"));
  };
  const aside =
    organiser &&
    code !== PARTY_CODE &&
    html`
      <button class="button quiet" onClick=${replace}>${t("club-replace-link")}</button>
    `;
  return html`
    <${Invitation} club=${code} aside=${aside} />
  `;
}

/** @param {{club: ClubNotice}} props */
export function ClubRules({ club: { code, game, title, rules, house_rules, organiser } }) {
  const [changing, setChanging] = useState(false);
  /** @type {(game: string, rules: RuleValues) => Promise<void>} */
  const save = async (game, rules) =>
    setChanging(!!(await attempt({ type: "configure_club", club: code, game, rules })).refusal);
  const change =
    organiser &&
    html`
      <button class="button quiet" onClick=${() => setChanging(true)}>${t("game-change-rules")}</button>
    `;
  /** @param {string} text */
  const a = (text) => html`<a href=${withQuery(`/rules/${game}`, rules)}>${text}</a>`;
  return html`
    <${Panel} title=${t("setup-house-rules")} aside=${change}>
      <p>${rich("club-game", { game: title, changed: house_rules.length > 0, a })}</p>
      <${HouseRules} phrases=${house_rules} />
      ${
        changing &&
        organiser &&
        html`
          <${RulesDialog}
            title=${t("club-rules-title")}
            action=${t("setup-use")}
            kind="race"
            game=${game}
            rules=${rules}
            onChoose=${save}
            onClose=${() => setChanging(false)}
          />
        `
      }
    <//>
  `;
}

/** @param {ClubNotice} club */
async function leave({ code, members, you }) {
  const others = members.filter(({ member }) => member !== you);
  const stays = others.some(({ organiser }) => organiser)
    ? t("club-leave-text")
    : t("club-leave-last-organiser");
  const text = others.length ? stays : t("club-leave-last-member");
  if (
    !(await confirmed({
      title: t("club-leave-title"),
      text,
      yes: t("race-leave"),
      no: t("race-stay"),
    }))
  )
    return;
  if (!(await attempt({ type: "leave_club", club: code })).refusal) go("/");
}

/** @param {{club: ClubNotice}} props */
export function Membership({ club }) {
  const [open, setOpen] = useState("");
  const close = () => setOpen("");
  const { code, name, organiser, you, members, tournament } = club;
  const isParty = code === PARTY_CODE;
  const organisers = members.filter((member) => member.organiser);
  const seated = members.filter(({ here }) => here === "table").length;
  const runBy = isParty
    ? t("club-party-run-by")
    : t("club-run-by", { names: namesOf(club, organisers) });
  /** @type {[shown: unknown, label: string, onClick: () => unknown][]} */
  const buttons = [
    [
      organiser && !tournament && seated > 1,
      t("party-start-tournament"),
      () => setOpen("tournament"),
    ],
    [organiser && !isParty, t("club-rename-club"), () => setOpen("name")],
    [you && !isParty, t("club-leave"), () => leave(club)],
  ];
  return html`
    <${Panel} title=${t("club-about", { party: isParty })}>
      <p class="soft">
        ${runBy}
        ${organiser && !tournament && seated < 2 && ` ${t("club-tournament-needs-two")}`}
      </p>
      <div class="actions">
        ${buttons.map(
          ([shown, label, onClick]) =>
            shown &&
            html`
              <button class="button" onClick=${onClick}>${label}</button>
            `,
        )}
      </div>
      ${
        open === "name" &&
        html`
          <${NameDialog}
            title=${t("club-rename-club")}
            label=${t("club-name")}
            action=${t("club-rename")}
            name=${name}
            request=${(/** @type {string} */ name) => ({ type: "configure_club", club: code, name })}
            onClose=${close}
          />
        `
      }
      ${
        open === "tournament" &&
        html`
          <${PlanDialog}
            club=${code}
            game=${club.game}
            rules=${club.rules}
            tables=${club.tables}
            onStarted=${() => go(playPath(code))}
            onClose=${close}
          />
        `
      }
    <//>
  `;
}
