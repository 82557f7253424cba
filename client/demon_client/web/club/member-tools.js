// What an organiser can do for one member.

/** @import { ClubNotice, MemberView, PlaceOffer, SetMemberRequest } from "../protocol.js" */
import { MAX_NAME_LENGTH } from "../net/limits.js";
import { LineForm, Switch } from "../ui/controls.js";
import { confirmed, Dialog } from "../ui/dialog.js";
import { CopyLink, usePublicLink } from "../ui/sharing.js";
import { attempt, toast } from "../ui/toasts.js";
import { html, useState } from "../vendor/preact.js";
import { PARTY_CODE } from "./addresses.js";
import { day } from "./dates.js";
import { nameOf } from "./namesakes.js";

/** @param {{offer: PlaceOffer}} props */
function OneTimeLink({ offer: { secret, expires_at } }) {
  const path = `/place/${secret}`;
  const link = usePublicLink(path);
  return html`
    <div class="invite">
      <img src="/qr.svg?text=${encodeURIComponent(link)}" alt="QR code of the one-time link" />
      <small>
        ${`It works once, until ${day(expires_at)}. `}
        Whoever opens it takes this place, so send it to them alone.
      </small>
    </div>
    <${CopyLink} label="One-time link" path=${path} />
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
  const rename = async (name) => (await set({ name })).refusal || toast("The name is saved.");
  const makeLink = async () => setOffer((await attempt({ type: "offer_place", ...about })).result);
  /** @param {boolean} organiser */
  const appoint = async (organiser) => {
    const text = "Only another organiser can make you one again.";
    const wording = { title: "Stop organising?", text, yes: "Stop", no: "Carry on" };
    if (organiser || !own || (await confirmed(wording))) await set({ organiser });
    // A switch that was refused, or not confirmed, goes back.
    redraw({});
  };
  const remove = async () => {
    const text = `${name} loses any seat, and cannot come back until an organiser readmits them.`;
    if (await confirmed({ title: "Remove this member?", text, yes: "Remove", no: "Keep" }))
      if (!(await set({ removed: true })).refusal) onClose();
  };
  return html`
    <${Dialog} title=${name} onClose=${onClose}>
      <h3 class="eyebrow">Name in the club</h3>
      <${LineForm}
        key=${member.name}
        label="Name in the club"
        action="Rename"
        defaultValue=${member.name}
        maxlength=${MAX_NAME_LENGTH}
        dir="auto"
        onSubmit=${rename}
      />
      ${
        member.renamed &&
        html`
          <button class="button" onClick=${() => rename("")}>Use their own name</button>
        `
      }
      ${
        club.code !== PARTY_CODE &&
        html`
          <${Switch}
            label="Organiser"
            hint="Can do all that you can, so the club never depends on one phone."
            on=${member.organiser}
            onChange=${appoint}
          />
        `
      }
      <h3 class="eyebrow">On a new device</h3>
      ${
        offer
          ? html`
              <${OneTimeLink} offer=${offer} />
            `
          : html`
              <small>A one-time link moves this place, with its results, to the device that opens it.</small>
              <button class="button" onClick=${makeLink}>Make a one-time link</button>
            `
      }
      ${
        !own &&
        html`
          <button class="button quiet" onClick=${remove}>Remove from the club</button>
        `
      }
    <//>
  `;
}
