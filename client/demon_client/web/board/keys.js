// The keyboard: one key plays a pile, and with Shift it picks the pile up to choose a place.

/** @import { Card } from "../protocol.js" */
/** @import { Controls } from "./board.js" */
/** @import { Pile } from "./pile.js" */
import "../messages/board.ftl.js";
import { keyName } from "../ui/key-names.js";
import { t } from "../words.js";
import { FACE_DOWN, isColumn, isFoundation, pileName, pilePhrase, spokenPhrase } from "./cards.js";

/** The keys, as the help lists them. With `only`, a key works just in races, or just where the reserve is in fans. */
export const KEYS = [
  { keys: t("board-key-space"), does: t("board-does-turn") },
  { keys: "R", does: t("board-does-reserve") },
  { keys: "W", does: t("board-does-waste") },
  { keys: t("board-key-digits"), does: t("board-does-column") },
  { keys: "A S D F", does: t("board-does-fan"), only: "fans" },
  {
    keys: t("board-key-shift"),
    does: t("board-does-pick"),
  },
  { keys: "↑ ↓", does: t("board-does-depth") },
  { keys: t("board-key-arrows"), does: t("board-does-walk") },
  { keys: "C", does: t("board-does-call"), only: "race" },
];

/** The pile of each key. @type {Record<string, string>} */
const PILES = {
  ...{ r: "r", w: "w", a: "r1", s: "r2", d: "r3", f: "r4" },
  ...Object.fromEntries([..."1234567890"].map((key, i) => [key, `t${i + 1}`])),
};

/** What is printed above a pile, where there is a keyboard. @param {string} pile */
export function keyHint(pile) {
  const key = Object.keys(PILES).find((other) => PILES[other] === pile) ?? "";
  return isColumn(pile) ? key : `${pileName(pile)} · ${pile === "s" ? t("board-key-space") : key}`;
}

export class Keys {
  /** What is picked up. With no card, it is whichever fits. @type {{source: string, card?: Card} | undefined} */
  picked;
  #root;
  #controls;
  /** The control that a closing dialog gave the focus back to. @type {EventTarget | null} */
  #returnedTo = null;

  /** @param {HTMLElement} root @param {Controls} controls @param {AbortSignal} signal */
  constructor(root, controls, signal) {
    this.#root = root;
    this.#controls = controls;
    document.addEventListener(
      "keydown",
      (event) => this.#pressed(event) && event.preventDefault(),
      { signal },
    );
    document.addEventListener(
      "focusin",
      ({ target, relatedTarget: from }) => {
        this.#returnedTo = from instanceof Element && from.closest("dialog") ? target : null;
      },
      { signal },
    );
    root.addEventListener("pointerdown", () => this.#pick(undefined), { signal });
  }

  /** @param {KeyboardEvent} event @returns {boolean} Whether the key was one of ours. */
  #pressed(event) {
    const scene = this.#controls.scene();
    const focus = /** @type {HTMLElement} */ (event.target);
    if (!scene || event.ctrlKey || event.metaKey || event.altKey) return false;
    if (focus.closest("input, select, textarea") || document.querySelector("dialog[open]"))
      return false;
    const key = keyName(event);
    const stops = scene.piles.filter(({ element }) => element.tabIndex >= 0);
    const focused = stops.find(({ element }) => element === focus);

    if (key === "arrowleft" || key === "arrowright") {
      if (!focused && focus !== document.body && focus !== this.#root) return false;
      const next = focused ? stops.indexOf(focused) + (key === "arrowright" ? 1 : -1) : 0;
      stops.at(next % stops.length)?.element.focus();
    } else if (this.picked && (key === "arrowup" || key === "arrowdown")) {
      this.#changeDepth(
        /** @type {Pile} */ (scene.pile(this.picked.source)),
        key === "arrowup" ? -1 : 1,
      );
    } else if (this.picked && key === "escape") {
      this.#pick(undefined, t("board-put-back"));
    } else if (key === "c") {
      this.#controls.call();
    } else {
      // After a menu, Space is for the stock again, and must not open the menu once more.
      const onButton = focus !== this.#returnedTo && focus.closest("button, a, summary");
      /** @type {Record<string, string | false | undefined>} */
      const others = {
        enter: focused?.name,
        " ": !onButton && "s",
        // A button that has the focus takes Space, so S turns too, unless a fan needs it.
        s: !scene.pile(PILES.s) && "s",
        f: this.picked && "f",
      };
      const name = others[key] || PILES[key];
      if (!name || !(name === "f" || scene.pile(name))) return false;
      if (!event.repeat) this.use(name, event.shiftKey);
    }
    return true;
  }

  /**
   * Plays a pile or picks it up, or puts down on it what was picked up.
   * @param {string} name
   * @param {boolean} picking
   */
  use(name, picking) {
    const { picked } = this;
    this.#pick(undefined, picked?.source === name ? t("board-put-back") : "");
    if (picked?.source === name) return;
    if (picked && (isColumn(name) || isFoundation(name))) {
      return this.#controls.play({ ...picked, target: isFoundation(name) ? "f" : name });
    }
    if (isFoundation(name)) return;
    const top = this.#controls.scene()?.pile(name)?.cards.at(-1)?.card;
    this.#controls.moveCursor(name);
    if (name === "s") this.#controls.play({ source: name });
    else if (!top || top === FACE_DOWN)
      this.#controls.say(t("board-nothing-to-play", { pile: pilePhrase(name) }));
    else if (picking)
      this.#pick({ source: name }, t("board-picked-up", { pile: pilePhrase(name) }));
    else this.#controls.play({ source: name, card: isColumn(name) ? undefined : top });
  }

  /** @param {Pile | undefined} pile @param {number} step */
  #changeDepth(pile, step) {
    if (!pile || !isColumn(pile.name)) return;
    const cards = pile.cards.map(({ card }) => card);
    const at = this.picked?.card
      ? cards.lastIndexOf(this.picked.card)
      : step > 0
        ? -1
        : cards.length;
    const card = cards[at + step];
    if (card)
      this.#pick(
        { source: pile.name, card },
        t("board-picked-from", { card: spokenPhrase(card, this.#controls.view()?.round?.pack) }),
      );
  }

  /** @param {Keys["picked"]} picked */
  #pick(picked, words = "") {
    this.picked = picked;
    if (words) this.#controls.say(words);
    this.#controls.redraw();
  }
}
