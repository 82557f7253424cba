// The animation of a win: the pack leaps from the foundations like a fountain.

/** @import { Scene } from "./scene.js" */
import { prefersReducedMotion } from "./animation.js";
import { cardElement } from "./art/card.js";
import { packOf } from "./cards.js";
import { add } from "./dom.js";

const LEAP_MS = 1900;
const STAGGER_MS = 32;
/** Enough straight pieces to pass for a curve. */
const ARC_STEPS = 16;

/** @param {HTMLElement} root @param {Scene} scene @param {number} pack */
export function fountain(root, scene, pack) {
  if (prefersReducedMotion()) return;
  const { clientWidth: width, clientHeight: height } = root;
  const springs = scene.piles.filter(({ team, size }) => !team && size).map(({ spot }) => spot);
  if (!springs.length) return;
  const layer = add(root, "fountain");
  layer.setAttribute("aria-hidden", "true");
  layer.style.setProperty("--card-width", `${springs[0].card}px`);
  const cards = packOf(pack).reverse();
  const leaps = cards.map((face, i) => {
    const { x, y } = springs[i % springs.length];
    const card = layer.appendChild(cardElement(face, { pack }));
    const [drift, rise, spin] = [
      Math.random() * width * 1.2 - width * 0.1 - x,
      height * (0.4 + Math.random()),
      Math.random() * 720 - 360,
    ];
    const transform = Array.from({ length: ARC_STEPS + 1 }, (_, step) => {
      const t = step / ARC_STEPS;
      return `translate(${x + drift * t}px, ${y - rise * t + (rise + height * 1.1) * t * t}px) rotate(${spin * t}deg)`;
    });
    return card.animate(
      { transform, opacity: [1, 1] },
      { duration: LEAP_MS, delay: i * STAGGER_MS },
    );
  });
  leaps[pack - 1].onfinish = () => layer.remove();
}
