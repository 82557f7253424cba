// A team's nameplate, where the count of its reserve is the largest thing.

/** @import { View } from "../protocol.js" */
/** @import { Geometry } from "./geometry/board.js" */
/** @import { Canvas } from "./paint/canvas.js" */
import "../messages/board.ftl.js";
import { t } from "../words.js";
import { pileSize } from "./cards.js";
import { add, place, setTeamColour, setText } from "./dom.js";
import { textDrawable } from "./paint/counts.js";

/** With this few cards in its reserve, a team's count changes colour. */
const NEARLY_OUT = 2;

export class Nameplate {
  /** Whether it must be painted again. */
  stale = false;
  #element;
  #name;
  #boxes;
  #nameSize;
  #drawn = "";
  #counts = { reserve: 0, founded: 0 };

  /** @param {Element} parent @param {Geometry["nameplates"][number]} where */
  constructor(parent, { team, panel, nameplate }) {
    this.team = team;
    this.box = nameplate;
    const { x, y, w, h } = nameplate;
    const element = add(parent, panel ? "nameplate" : "nameplate own");
    this.#element = element;
    place(element, nameplate).dataset.nameplate = team;
    element.setAttribute("role", "img");
    const size = Math.max(11, h * 0.4);
    this.#nameSize = size;
    if (!panel) {
      this.#boxes = { founded: { x, y: y + h * 0.42, w, h: Math.max(16, h * 0.58) } };
      return;
    }
    setTeamColour(place(parent.insertBefore(add(parent, "rival-panel"), element), panel), team);
    const roomy = w >= h * 4.4;
    const foundedWidth = roomy ? size * 2.3 : 0;
    this.#boxes = {
      reserve: { x: Math.round(x), y: Math.round(y), w: Math.round(h * 1.2), h: Math.round(h) },
      founded: roomy ? { x: x + w - foundedWidth, y, w: foundedWidth, h } : undefined,
    };
    element.style.fontSize = `${size}px`;
    element.style.padding = `0 ${foundedWidth}px 0 ${h * 1.4}px`;
    this.#name = add(element, "nameplate-name", "bdi");
  }

  /** @param {View} view */
  draw({ seats, layouts }) {
    const players = Object.values(seats).filter(({ team }) => team === this.team);
    const name = players
      .map(({ name, program }) => (program ? t("board-program", { name }) : name))
      .join(" & ");
    const { piles, founded } = layouts[this.team];
    const reserve = pileSize(piles.r);
    const away = players.every((player) => player.away && !player.bot);
    const absence = players.every((player) => player.left) ? "left" : "away";
    const presence = away ? absence : "here";
    const drawn = `${name} ${presence} ${reserve} ${founded}`;
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    const label = t("board-nameplate", { name, presence, reserve, founded });
    this.#element.setAttribute("aria-label", label);
    this.#element.classList.toggle("away", away);
    if (this.#name) setText(this.#name, name);
    this.#counts = { reserve, founded };
    this.stale = true;
  }

  /** @param {Canvas} canvas */
  paint(canvas) {
    const { reserve, founded } = this.#counts;
    const drawables = [];
    if (this.#boxes.reserve) {
      const size = this.box.h * 0.74;
      const rim = `team-${this.team}`;
      const [ink, fill] = reserve > NEARLY_OUT ? ["on-team", rim] : [rim, "on-team"];
      const badge = { fill, rim, rimWidth: 2, radius: Math.min(7, size * 0.3) };
      drawables.push(textDrawable(reserve, this.#boxes.reserve, { size, weight: 800, ink, badge }));
    }
    if (this.#boxes.founded) {
      const type = this.#name
        ? { size: this.#nameSize }
        : { size: Math.max(15, this.#nameSize), typeface: "font-display" };
      const textStyle = { ...type, weight: 600, ink: "brass" };
      drawables.push(textDrawable(`+${founded}`, this.#boxes.founded, textStyle));
    }
    canvas.put(this, drawables);
    this.stale = false;
  }
}
