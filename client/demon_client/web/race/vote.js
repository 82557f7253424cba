// The vote that frees a table where nobody can move.

/** @import { View, VoteRequest } from "../protocol.js" */
import { Dialog } from "../ui/dialog.js";
import { attempt } from "../ui/toasts.js";
import { html } from "../vendor/preact.js";
import { listed, ownSeat, seatList } from "./players.js";

/** @type {{choice: VoteRequest["choice"], label: string, effect: string}[]} */
const CHOICES = [
  { choice: "shift", label: "Shift the stocks", effect: "Everyone’s stock turns up new cards." },
  { choice: "end", label: "End the round", effect: "It is scored as it stands." },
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
      title="Vote when stuck (V)"
      onClick=${onClick}
    >
      Stuck?${votes > 0 && ` ${votes}/${people.length}`}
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
    <${Dialog} title="Stuck?" onClose=${onClose}>
      <p>
        When nobody can move, the stocks shift by themselves. To hurry things along, everyone who is
        still playing must agree.
      </p>
      ${CHOICES.map(({ choice, label, effect }) => {
        const backers = voters(view).filter((seat) => seat.vote === choice);
        return html`
          <button class="button vote-choice" onClick=${vote(choice)}>
            ${label}
            <small>
              ${effect} ${backers.length > 0 && `For: ${listed(backers)}`}
            </small>
          </button>
        `;
      })}
      ${
        ownSeat(view)?.vote &&
        html`
          <button class="button quiet" onClick=${vote()}>Withdraw my vote</button>
        `
      }
    <//>
  `;
}
