// The panels with a club's link, its house rules and its name, which organisers can change.

/** @import { ClubNotice, RuleValues } from "../protocol.js" */
import { go } from "../navigation.js";
import { Invitation } from "../race/invite.js";
import { RulesDialog } from "../rules/form.js";
import { HouseRules, withQuery } from "../rules/text.js";
import { confirmed } from "../ui/dialog.js";
import { Panel } from "../ui/page.js";
import { attempt, toast } from "../ui/toasts.js";
import { html, useState } from "../vendor/preact.js";
import { PARTY_CODE, playPath } from "./addresses.js";
import { NameDialog } from "./name-dialog.js";
import { namesOf } from "./people.js";
import { PlanDialog } from "./tables/host-controls.js";

/** @param {{club: ClubNotice}} props */
export function ClubInvitation({ club: { code, organiser } }) {
  const replace = async () => {
    const wording = {
      title: "Replace the link?",
      text:
        "The old link then works only for members, who are shown the new one. " +
        "So remove any stranger under Members first.",
      yes: "Replace it",
      no: "Keep it",
    };
    if (!(await confirmed(wording))) return;
    const { refusal } = await attempt({ type: "replace_link", club: code });
    if (!refusal) toast("The club has a new link.");
  };
  const aside =
    organiser &&
    code !== PARTY_CODE &&
    html`
      <button class="button quiet" onClick=${replace}>Replace the link</button>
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
      <button class="button quiet" onClick=${() => setChanging(true)}>Change rules</button>
    `;
  return html`
    <${Panel} title="House rules" aside=${change}>
      <p>
        <a href=${withQuery(`/rules/${game}`, rules)}>${title}</a>
        ${house_rules.length ? ", with these changes:" : ", by the standard rules."}
      </p>
      <${HouseRules} phrases=${house_rules} />
      ${
        changing &&
        organiser &&
        html`
          <${RulesDialog}
            title="The club’s rules"
            action="Use these rules"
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
  const heir = others.some(({ organiser }) => organiser)
    ? ""
    : " Another member becomes its organiser.";
  const text = others.length
    ? `Your results stay, and are yours again if you come back by the club’s link.${heir}`
    : "You are its last member, so the club closes for good, with all its results.";
  if (!(await confirmed({ title: "Leave the club?", text, yes: "Leave", no: "Stay" }))) return;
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
    ? "Whoever is at the machine that serves the party runs it."
    : `Organised by ${namesOf(club, organisers)}.`;
  /** @type {[shown: unknown, label: string, onClick: () => unknown][]} */
  const buttons = [
    [organiser && !tournament && seated > 1, "Start a tournament", () => setOpen("tournament")],
    [organiser && !isParty, "Rename the club", () => setOpen("name")],
    [you && !isParty, "Leave the club", () => leave(club)],
  ];
  return html`
    <${Panel} title=${isParty ? "The party" : "The club"}>
      <p class="soft">
        ${runBy}
        ${organiser && !tournament && seated < 2 && " You can start a tournament once two have sat down."}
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
            title="Rename the club"
            label="The club’s name"
            action="Rename"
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
