// A decorative fan of cards.

/** @import { Card } from "../protocol.js" */
import { cardElement } from "../board/art/card.js";
import { html, useLayoutEffect, useRef } from "../vendor/preact.js";

/**
 * A few cards spread out, for ornament.
 * @param {{cards: Card[]} & Parameters<typeof cardElement>[1]} props
 */
export function CardFan({ cards, pack, faceStyle }) {
  const fan = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const drawn = cards.map((card) => cardElement(card, { pack, faceStyle }));
    for (const [i, { style }] of drawn.entries())
      style.setProperty("--place", `${i - (cards.length - 1) / 2}`);
    fan.current?.replaceChildren(...drawn);
  }, [cards.join(), pack, faceStyle]);
  return html`
    <div ref=${fan} class="fan" aria-hidden="true" />
  `;
}
