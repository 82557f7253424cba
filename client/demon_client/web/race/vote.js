// The vote that frees a table where nobody can move.

/** @import { View, VoteRequest } from "../protocol.js" */
import "../messages/race.ftl.js";
import { Dialog } from "../ui/dialog.js";
import { attempt } from "../ui/toasts.js";
import { html } from "../vendor/preact.js";
import { t } from "../words.js";
import { namesOf, ownSeat, seatList } from "./players.js";

/** @type {{choice: VoteRequest["choice"], label: string, effect: string}[]} */
const CHOICES = [
  { choice: "shift", label: t("race-vote-shift"), effect: t("race-vote-shift-effect") },
  { choice: "end", label: t("race-vote-end"), effect: t("race-vote-end-effect") },
];

/** @param {View} view */
const voters = (view) => seatList(view).filter(({ id }) => view.round?.voters?.includes(id));

/** @param {{view: View, onClick: () => void}} props */
export function VoteButton({ view, onClick }) {
  const people = voters(view);
  const votes = people.filter((seat) => seat.vote).length;
  return html`
    <button
      class="icon-button ${votes ? "lit" : ""}"
      title=${t("race-vote-shortcut")}
      onClick=${onClick}
    >
      ${t("race-stuck")}${votes > 0 && ` ${votes}/${people.length}`}
    </button>
  `;
}

/** @param {{view: View, onClose: () => void}} props */
export function VoteDialog({ view, onClose }) {
  /** @param {VoteRequest["choice"]} [choice] */
  const vote = (choice) => () => {
    void attempt({ type: "vote", round: view.round?.id ?? 0, choice });
    onClose();
  };
  return html`
    <${Dialog} title=${t("race-stuck")} onClose=${onClose}>
      <p>
        ${t("race-vote-explained")}
      </p>
      ${CHOICES.map(({ choice, label, effect }) => {
        const backers = voters(view).filter((seat) => seat.vote === choice);
        return html`
          <button class="button vote-choice" onClick=${vote(choice)}>
            ${label}
            <small>
              ${effect} ${backers.length > 0 && t("race-vote-backers", { names: namesOf(backers) })}
            </small>
          </button>
        `;
      })}
      ${
        ownSeat(view)?.vote &&
        html`
          <button class="button quiet" onClick=${vote()}>${t("race-vote-withdraw")}</button>
        `
      }
    <//>
  `;
}
