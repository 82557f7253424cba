// Every card of a pile that is too long for the board, and the moves that can be made from it.

/** @import { Move } from "../board/offers.js" */
/** @import { Card, View } from "../protocol.js" */
import "../messages/solo.ftl.js";
import { cardElement } from "../board/art/card.js";
import { cardPhrase, pileName, pileNumber, spokenCard } from "../board/cards.js";
import { ownPiles, possibleMoves } from "../board/offers.js";
import { Dialog } from "../ui/dialog.js";
import { attempt } from "../ui/toasts.js";
import { html, useLayoutEffect, useRef } from "../vendor/preact.js";
import { t } from "../words.js";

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
    const card = cardPhrase(move.card);
    const label =
      move.target === "f"
        ? t("solo-pile-to-foundation", { card })
        : t("solo-pile-to-column", { card, column: pileNumber(move.target) });
    return html`
      <button class="button" onClick=${make}>${label}</button>
    `;
  };
  const moves = possibleMoves(view).filter(({ source }) => source === pile);
  return html`
    <${Dialog} title=${pileName(pile)} wide onClose=${onClose}>
      <ol class="long-pile" tabindex="0" aria-label=${t("solo-pile-cards")}>
        ${cards.map(
          (card) => html`
            <${Face} card=${card} />
          `,
        )}
      </ol>
      <div class="actions">${moves.length ? moves.map(offer) : t("solo-pile-stuck")}</div>
    <//>
  `;
}
