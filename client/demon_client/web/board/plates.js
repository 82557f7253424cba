// A team's name plate, where the count of its reserve is the largest thing.

/** @import { View } from "../protocol.js" */
/** @import { Geometry } from "./geometry/table.js" */
import { pileSize } from "./cards.js";
import { add, colour, place, write } from "./elements.js";

export class Plate {
  #element;
  #reserve;
  #name;
  #founded;

  /** @param {Element} parent @param {Geometry["plates"][number]} where */
  constructor(parent, { team, panel, plate }) {
    this.team = team;
    this.box = plate;
    if (panel) colour(place(add(parent, "rival-panel"), panel), team);
    const element = (this.#element = place(add(parent, panel ? "plate" : "plate own"), plate));
    element.dataset.plate = team;
    element.setAttribute("role", "img");
    element.classList.toggle("narrow", plate.w < plate.h * 4.4);
    element.style.setProperty("--height", `${Math.round(plate.h)}px`);
    colour(element, team);
    this.#reserve = add(element, "plate-reserve", "span");
    this.#name = add(element, "plate-name", "bdi");
    this.#founded = add(element, "plate-founded", "span");
  }

  /** @param {View} view */
  draw({ seats, layouts }) {
    const players = Object.values(seats).filter(({ team }) => team === this.team);
    const name = players.map((player) => player.name).join(" & ");
    const { piles, founded } = layouts[this.team];
    const reserve = pileSize(piles.r);
    const away = players.every((player) => player.away && !player.bot);
    const label = `${name}${away ? " (away)" : ""}: ${reserve} in the reserve, ${founded} founded`;
    if (label === this.#element.getAttribute("aria-label")) return;
    this.#element.setAttribute("aria-label", label);
    this.#element.classList.toggle("away", away);
    this.#element.classList.toggle("nearly-out", reserve <= 2);
    write(this.#reserve, reserve);
    write(this.#name, name);
    write(this.#founded, `+${founded}`);
  }
}
