// Every card of a pile that is too long for the board, and the moves that can be made from it.

/** @import { Move } from "../board/offers.js" */
/** @import { Card, View } from "../protocol.js" */
import { cardElement } from "../board/art/card.js";
import { cardName, pileName, spokenCard } from "../board/cards.js";
import { ownPiles, possibleMoves } from "../board/offers.js";
import { Dialog } from "../ui/dialog.js";
import { attempt } from "../ui/toasts.js";
import { html, useLayoutEffect, useRef } from "../vendor/preact.js";

/** @param {{card: Card}} props */
function Face({ card }) {
  const holder = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(
    () => holder.current?.replaceChildren(cardElement(card, { faceStyle: "token" })),
    [card],
  );
  return html`
    <li><div ref=${holder} role="img" aria-label=${spokenCard(card)} /></li>
  `;
}

/** @param {{view: View, pile: string, onClose: () => void}} props */
export function LongPileDialog({ view, pile, onClose }) {
  const cards = ownPiles(view)[pile]?.[1] ?? [];
  /** @param {Move} move */
  const offer = (move) => {
    const make = () => {
      onClose();
      void attempt({ type: "move", round: view.round?.id ?? 0, ...move });
    };
    const place = move.target === "f" ? "a foundation" : pileName(move.target).toLowerCase();
    return html`
      <button class="button" onClick=${make}>${cardName(move.card)} to ${place}</button>
    `;
  };
  const moves = possibleMoves(view).filter(({ source }) => source === pile);
  return html`
    <${Dialog} title=${pileName(pile)} wide onClose=${onClose}>
      <ol class="long-pile" tabindex="0" aria-label="Its cards, from the first to the last">
        ${cards.map(
          (card) => html`
            <${Face} card=${card} />
          `,
        )}
      </ol>
      <div class="actions">${moves.length ? moves.map(offer) : "None of these cards can move."}</div>
    <//>
  `;
}
