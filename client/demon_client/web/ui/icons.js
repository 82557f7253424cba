// The icons, as SVG paths.

import { html } from "../vendor/preact.js";

/** Strokes on a grid of 24. */
const PATHS = {
  back: "M15 5l-7 7 7 7",
  bolt: "M13 3L5 14h6l-1 7 9-11h-6z",
  book: "M12 7c-2-2-5-2-8-2v13c3 0 6 0 8 2 2-2 5-2 8-2V5c-3 0-6 0-8 2zv13",
  bot: "M5 9h14v10H5zM12 9V5M9.5 13v2M14.5 13v2M2 13v2M22 13v2",
  bulb: "M9.5 17c0-3-3.5-4-3.5-8a6 6 0 1112 0c0 4-3.5 5-3.5 8zM10 20.5h4",
  calendar: "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5",
  card: "M6 3h12v18H6zM12 8.5l2.5 3.5-2.5 3.5L9.5 12z",
  chart: "M5 20v-7M12 20V4M19 20V9",
  chat: "M4 5h16v11h-9l-4 4v-4H4z",
  check: "M5 13l4 4L19 7",
  close: "M6 6l12 12M18 6L6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  crown: "M5 18L3.5 7 9 11l3-6 3 6 5.5-4L19 18z",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 10a2 2 0 100 4 2 2 0 000-4",
  help: "M12 3a9 9 0 100 18 9 9 0 000-18M9.5 9.5c0-3 5-3 5 0 0 2-2.5 1.5-2.5 4M12 17v0",
  menu: "M4 7h16M4 12h16M4 17h16",
  next: "M9 5l7 7-7 7",
  pause: "M9 5v14M15 5v14",
  people: "M9 5a3 3 0 100 6 3 3 0 000-6M3 20c0-7 12-7 12 0M16 5c4 1 4 5 0 6M18 15c2 1 3 3 3 5",
  play: "M8 5l11 7-11 7z",
  plus: "M12 5v14M5 12h14",
  redo: "M15 5l5 5-5 5M20 10H9a5 5 0 000 10h3",
  restart: "M4 4v5h5M4.5 9A8 8 0 114 13",
  sliders: "M4 7h8M18 7h2M4 17h2M12 17h8M15 4a3 3 0 100 6 3 3 0 000-6M9 14a3 3 0 100 6 3 3 0 000-6",
  undo: "M9 5l-5 5 5 5M4 10h11a5 5 0 010 10h-3",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {{name: IconName}} props */
export function Icon({ name }) {
  return html`
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d=${PATHS[name]} />
    </svg>
  `;
}
