// One card, face up or face down: painted on any canvas, or as an element of the page.

/** @import { Card } from "../../protocol.js" */
/** @import { Context } from "./drawing.js" */
/** @import { FaceStyle } from "./faces.js" */
import { FACE_DOWN } from "../cards.js";
import { add } from "../dom.js";
import { ASPECT } from "../geometry/spots.js";
import {
  drawPath,
  ellipsePath,
  fillRounded,
  setColour,
  themeValue,
  transformed,
} from "./drawing.js";
import { face } from "./faces.js";
import { pixelRatio } from "./pixel-ratio.js";

/** @typedef {{pack?: number, faceStyle?: FaceStyle, team?: string}} CardStyle A back takes its team's colour. */

const logo = Object.assign(new Image(), { src: "/mark.svg" });
/** Resolves once the logo has loaded. Backs that were painted earlier lack it. */
export const logoLoaded = new Promise((loaded) => (logo.onload = loaded));

/** @param {Context} ctx @param {string} [team] */
function back(ctx, team) {
  setColour(ctx, themeValue(team ? `team-${team}` : "ember"));
  fillRounded(ctx, 4.5, 4.5, 91, 131, 4);
  ctx.clip();
  setColour(ctx, "rgb(16 26 23 / 20%)");
  for (let x = -100; x < 100; x += 10) drawPath(ctx, `M${x} 0l98 140M${100 - x} 0l-98 140`, 1.2);
  setColour(ctx, "#10261f");
  drawPath(ctx, ellipsePath(50, 70, 31.5));
  setColour(ctx, themeValue("brass"));
  drawPath(ctx, ellipsePath(50, 70, 31.5), 2.5);
  if (logo.naturalWidth) ctx.drawImage(logo, 31, 50, 38, 38);
}

/**
 * Paints all of a card but its paper, with the top left corner at the origin.
 * @param {Context} ctx @param {Card} card @param {number} width @param {CardStyle} style
 */
export function paintCard(ctx, card, width, { pack = 52, faceStyle = "classic", team }) {
  transformed(ctx, [0, 0, width / 100], () =>
    card === FACE_DOWN ? back(ctx, team) : face(ctx, card, pack, faceStyle),
  );
}

/**
 * A card as an element that is as wide as `--card-width`.
 * @param {Card} card @param {CardStyle} style
 */
export function cardElement(card, style) {
  const element = Object.assign(document.createElement("span"), { className: "playing-card" });
  const canvas = add(element, "", "canvas");
  const draw = () => {
    canvas.width = Math.round(element.clientWidth * devicePixelRatio);
    canvas.height = Math.round(canvas.width * ASPECT);
    paintCard(/** @type {Context} */ (canvas.getContext("2d")), card, canvas.width, style);
  };
  // Removal from the page also counts as a resize. The listener must then go, or it would leak.
  new ResizeObserver(() => {
    draw();
    if (element.isConnected) pixelRatio.addEventListener("change", draw);
    else pixelRatio.removeEventListener("change", draw);
  }).observe(element);
  canvas.addEventListener("contextrestored", draw);
  if (card === FACE_DOWN) void logoLoaded.then(draw);
  return element;
}
