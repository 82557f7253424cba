// What an organiser can do for one member.

/** @import { ClubNotice, MemberView, PlaceOffer, SetMemberRequest } from "../protocol.js" */
import "../messages/club.ftl.js";
import "../messages/party.ftl.js";
import { MAX_NAME_LENGTH } from "../net/limits.js";
import { LineForm, Switch } from "../ui/controls.js";
import { confirmed, Dialog } from "../ui/dialog.js";
import { Reachable } from "../ui/reach.js";
import { CopyLink, usePublicLink } from "../ui/sharing.js";
import { attempt, toast } from "../ui/toasts.js";
import { html, useState } from "../vendor/preact.js";
import { t } from "../words.js";
import { PARTY_CODE } from "./addresses.js";
import { day } from "./dates.js";
import { nameOf } from "./namesakes.js";

/** @param {{offer: PlaceOffer}} props */
function OneTimeLink({ offer: { secret, expires_at } }) {
  const path = `/place/${secret}`;
  const link = usePublicLink(path);
  return html`
    <div class="invite">
      <img src="/qr.svg?text=${encodeURIComponent(link)}" alt=${t("club-one-time-qr")} />
      <small>${t("club-one-time-terms", { day: day(expires_at) })}</small>
    </div>
    <${CopyLink} label=${t("club-one-time-link")} path=${path} />
  `;
}

/** @param {{club: ClubNotice, member: MemberView, onClose: () => void}} props */
export function MemberTools({ club, member, onClose }) {
  const [offer, setOffer] = useState(/** @type {PlaceOffer | undefined} */ (undefined));
  const [, redraw] = useState({});
  const about = { club: club.code, member: member.member };
  const [name, own] = [nameOf(club, member), member.member === club.you];
  /** @param {Omit<SetMemberRequest, "type" | "club" | "member">} change */
  const set = (change) => attempt({ type: "set_member", ...about, ...change });
  /** @param {string} name */
  const rename = async (name) => (await set({ name })).refusal || toast(t("club-name-saved"));
  const makeLink = async () => setOffer((await attempt({ type: "offer_place", ...about })).result);
  /** @param {boolean} organiser */
  const appoint = async (organiser) => {
    const text = t("club-resign-text");
    const wording = {
      title: t("club-resign-title"),
      text,
      yes: t("club-resign-yes"),
      no: t("club-resign-no"),
    };
    if (organiser || !own || (await confirmed(wording))) await set({ organiser });
    // A switch that was refused, or not confirmed, goes back.
    redraw({});
  };
  const remove = async () => {
    const text = t("club-remove-text", { name });
    if (
      await confirmed({
        title: t("club-remove-title"),
        text,
        yes: t("party-remove"),
        no: t("party-keep"),
      })
    )
      if (!(await set({ removed: true })).refusal) onClose();
  };
  return html`
    <${Dialog} title=${name} onClose=${onClose}>
      <h3 class="eyebrow">${t("club-member-name")}</h3>
      <${LineForm}
        key=${member.name}
        label=${t("club-member-name")}
        action=${t("club-rename")}
        defaultValue=${member.name}
        maxlength=${MAX_NAME_LENGTH}
        dir="auto"
        onSubmit=${rename}
      />
      ${
        member.renamed &&
        html`
          <button class="button" onClick=${() => rename("")}>${t("club-own-name")}</button>
        `
      }
      ${
        club.code !== PARTY_CODE &&
        html`
          <${Switch}
            label=${t("club-organiser")}
            hint=${t("club-organiser-hint")}
            on=${member.organiser}
            onChange=${appoint}
          />
        `
      }
      <h3 class="eyebrow">${t("club-new-device")}</h3>
      ${
        offer
          ? html`
              <${Reachable}><${OneTimeLink} offer=${offer} /><//>
            `
          : html`
              <small>${t("club-new-device-hint")}</small>
              <button class="button" onClick=${makeLink}>${t("club-make-link")}</button>
            `
      }
      ${
        !own &&
        html`
          <button class="button quiet" onClick=${remove}>${t("club-remove")}</button>
        `
      }
    <//>
  `;
}
