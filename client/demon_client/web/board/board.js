// The card table. It knows no rules: it draws views, and turns taps, drags and keys into requests.

/** @import { Happening, Request, View } from "../protocol.js" */
/** @import { Pointed } from "./highlights.js" */
/** @import { Move } from "./offers.js" */
/** @import { Wish } from "./plays.js" */
import { markLoaded } from "./art/card.js";
import { density } from "./art/density.js";
import { RANKS, isFoundation, pileName, spokenCard } from "./cards.js";
import { fountain } from "./celebration.js";
import { Chores } from "./chores.js";
import { Commentary } from "./commentary.js";
import { add, caption, place } from "./elements.js";
import { inset } from "./geometry/spots.js";
import { layOut, nearTeam } from "./geometry/table.js";
import { OwnHand } from "./hands.js";
import { Herald } from "./herald.js";
import { Highlights } from "./highlights.js";
import { Keys, keyHint } from "./keys.js";
import { shake } from "./motion.js";
import { loadNumbers } from "./paint/numbers.js";
import { Plays } from "./plays.js";
import { Pointer } from "./pointer.js";
import { Scene } from "./scene.js";
import { Sound } from "./sound.js";

export { cardName } from "./cards.js";
export { KEYS } from "./keys.js";
export { possibleMoves } from "./offers.js";

/** @typedef {{largePrint: boolean, leftHanded: boolean, sound: boolean, vibration: boolean}} Settings */

/**
 * @typedef {object} Player What the pointer and the keys may do.
 * @property {() => Scene | undefined} scene Nothing, unless the player may play now.
 * @property {() => View | undefined} view
 * @property {(wish: Wish) => void} wish
 * @property {(pile: string) => void} use As its key would.
 * @property {() => void} call
 * @property {(pile?: string) => void} reach
 * @property {(words: string) => void} say
 * @property {() => void} redraw
 */

export class Board {
  #root;
  #now;
  #mode;
  #settings;
  #plays;
  #herald;
  #commentary;
  #ownHand;
  #pointer;
  #keys;
  #callButton;
  #chores = new Chores(() => this.#awaitFrame());
  #sound = new Sound(this.#chores.later);
  #highlights = new Highlights();
  #ending = new AbortController();
  #resizes;
  #themes = new MutationObserver(() => this.#scene?.reprint());
  #size;
  #frame = 0;
  /** Whether the next frame has more to do than to move cards on. */
  #changed = false;
  /** Whether it shows what became of a tap or a key. */
  #answering = false;
  /** @type {Scene | undefined} */
  #scene;
  /** Everything that the scene was laid out for. */
  #sceneKey = "";
  /** @type {"still" | "moving" | "dealing"} */
  #manner = "still";
  /** @type {Pointed} */
  #pointed = null;

  /**
   * @param {HTMLElement} root
   * @param {{send: (request: Request) => number, now: () => number, settings: Settings,
   *   mode: "play" | "replay" | "television"}} options `now` is the table's clock.
   */
  constructor(root, { send, now, settings, mode }) {
    this.#root = add(root, "board");
    this.#root.setAttribute("role", "group");
    this.#root.setAttribute("aria-label", "Card table");
    this.#now = now;
    this.#mode = mode;
    this.#settings = settings;
    this.#sound.configure(settings);
    this.#plays = new Plays(send, (wish, outcome) => this.#acknowledge(wish, outcome));
    this.#callButton = Object.assign(add(this.#root, "call", "button"), {
      textContent: "Call!",
      hidden: true,
    });
    this.#herald = new Herald(this.#root, this.#chores.later);
    this.#commentary = new Commentary(this.#herald, this.#sound);
    this.#ownHand = new OwnHand((pile) =>
      this.#chores.later(() => send({ type: "reach", pile: pile ?? null })),
    );

    /** @type {Player} */
    const player = {
      scene: () => (this.#mayPlay ? this.#scene : undefined),
      view: () => this.#plays.view,
      wish: (wish) => this.#mayPlay && (this.#plays.wish(wish), this.#redraw()),
      use: (pile) => this.#keys.use(pile, false),
      call: () => this.#mayPlay && (this.#plays.call(), this.#redraw()),
      reach: (pile) => this.#mayPlay && !this.#scene?.solo && this.#ownHand.reach(pile),
      say: (words) => this.#herald.say(words),
      redraw: () => this.#redraw(),
    };
    const { signal } = this.#ending;
    for (const type of ["touchend", "click", "keydown"])
      document.addEventListener(type, () => this.#sound.wake(), { signal });
    if (navigator.userActivation?.hasBeenActive) this.#sound.wake();
    this.#pointer = new Pointer(this.#root, player, signal);
    this.#keys = new Keys(this.#root, player, signal);
    this.#callButton.addEventListener("click", player.call);

    this.#size = { width: root.clientWidth, height: root.clientHeight };
    this.#resizes = new ResizeObserver(([{ contentRect }]) => {
      this.#size = { width: Math.round(contentRect.width), height: Math.round(contentRect.height) };
      this.#redraw();
    });
    this.#resizes.observe(this.#root);
    this.#themes.observe(document.documentElement, { attributeFilter: ["data-theme"] });
    density.addEventListener("change", () => this.#redraw(), { signal });
    for (const loaded of [markLoaded, loadNumbers()])
      void loaded.then(() => this.#scene?.reprint());
  }

  /** A snapshot. @param {View} view @param {number} ack The last of our commands that it includes. */
  show(view, ack) {
    this.#plays.confirm(view, (n) => n <= ack);
    const justDealt = view.table.phase === "countdown" || view.solo?.moves === 0;
    this.#manner = justDealt && !this.#scene ? "dealing" : "still";
    this.#redraw();
  }

  /** @param {View} view @param {Happening[]} happened @param {number} [ack] */
  update(view, happened, ack) {
    const before = this.#plays.view;
    this.#plays.confirm(view, (n) => n === ack);
    this.#commentary.follow(before, view, happened);
    if (view.hand && view.round?.out === view.hand.team && !before?.round?.out) this.#toss();
    if (happened.some(({ kind }) => kind === "dealt")) this.#manner = "dealing";
    this.#redraw();
  }

  /** @param {number} n @param {{code: string, reason: string}} [refusal] */
  answered(n, refusal) {
    if (refusal && this.#plays.awaits(n) && this.#mayPlay) this.#commentary.refused(refusal);
    this.#plays.answered(n);
    this.#redraw();
  }

  /** @param {string} seat @param {string} [pile] */
  reached(seat, pile) {
    const { seats, you } = this.#plays.view ?? {};
    const team = seats?.[seat]?.team;
    if (!team || seat === you?.seat) return;
    this.#scene?.reach(seat, team, pile);
    this.#awaitFrame();
  }

  /** @param {Settings} settings */
  configure(settings) {
    this.#settings = settings;
    this.#sound.configure(settings);
    this.#redraw();
  }

  /** Highlights a move or a pile. @param {Pointed} pointed */
  point(pointed) {
    this.#pointed = pointed;
    this.#redraw();
  }

  /** Whether every play has been answered. */
  get settled() {
    return this.#plays.settled;
  }

  celebrate(words = "You won!") {
    this.#sound.play("win");
    this.#herald.proclaim(words, 1800);
    this.#toss();
  }

  destroy() {
    this.#ending.abort();
    this.#resizes.disconnect();
    this.#ownHand.stop();
    this.#themes.disconnect();
    cancelAnimationFrame(this.#frame);
    this.#scene?.destroy();
    this.#scene = undefined;
    this.#root.remove();
  }

  get #mayPlay() {
    const { view } = this.#plays;
    return this.#mode === "play" && !!view?.hand && view.table.phase === "playing";
  }

  #toss() {
    this.#draw();
    const pack = this.#plays.view?.round?.pack;
    if (this.#scene && pack) fountain(this.#root, this.#scene, pack);
  }

  /** @param {Wish} wish @param {Move | "turned" | "nowhere"} outcome */
  #acknowledge({ source, card, target }, outcome) {
    this.#answering = true;
    if (outcome === "turned") return this.#sound.play("turn");
    if (outcome !== "nowhere")
      return outcome.target === "f"
        ? this.#sound.play("found", RANKS.indexOf(outcome.card[0]))
        : this.#sound.play("lay");
    this.#sound.play("nowhere");
    if (target) return;
    const pile = this.#scene?.pile(source);
    const lying = pile?.cards.filter((other) => !card || other.card === card).at(-1);
    if (lying) pile?.handle(lying, { motion: shake() });
    this.#herald.say(
      `${card ? spokenCard(card, this.#plays.view?.round?.pack) : pileName(source)} has no play.`,
    );
  }

  /** However much happens in a frame, it is drawn once. */
  #redraw() {
    this.#root.dataset.settled = "false";
    this.#changed = true;
    this.#awaitFrame();
  }

  #awaitFrame() {
    if (!this.#frame) this.#root.dataset.still = "false";
    this.#frame ||= requestAnimationFrame((now) => this.#showFrame(now));
  }

  /** @param {number} now */
  #showFrame(now) {
    this.#frame = 0;
    const calm = !this.#changed;
    if (!calm) this.#draw();
    this.#chores.run(calm);
    if (this.#scene?.paint(now, this.#answering)) this.#awaitFrame();
    this.#answering = false;
    if (!this.#frame) this.#root.dataset.still = "true";
  }

  #draw() {
    this.#changed = false;
    const { view, waiting, settled } = this.#plays;
    if (!view || !this.#size.width || !this.#size.height) return;
    const scene = this.#sceneFor(view);
    if (!this.#mayPlay) this.#keys.picked = undefined;
    scene?.draw(view, this.#manner, this.#chores.later);
    this.#manner = "moving";
    this.#pointer.settle();
    const raised = this.#keys.picked ? [...waiting, this.#keys.picked] : waiting;
    if (scene) this.#highlights.draw(scene, view, this.#pointed, raised);
    this.#commentary.tick(view, this.#now());
    this.#callButton.toggleAttribute("hidden", !(this.#mayPlay && view.hand?.can_call));
    if (this.#root.dataset.phase !== view.table.phase) this.#root.dataset.phase = view.table.phase;
    if (view.table.phase === "countdown") {
      scene?.prepare();
      this.#redraw();
    }
    this.#root.dataset.settled = String(settled);
  }

  /** @param {View} view */
  #sceneFor(view) {
    const { round, layouts, table } = view;
    const { largePrint, leftHanded } = this.#settings;
    const television = this.#mode === "television";
    const near = nearTeam(view, television);
    const piles = Object.keys(layouts[near ?? ""]?.piles ?? {}).length;
    const key = String([
      table.code,
      round?.id,
      near,
      piles,
      this.#size.width,
      this.#size.height,
      devicePixelRatio,
      largePrint,
      leftHanded,
    ]);
    if (key === this.#sceneKey) return this.#scene;
    this.#sceneKey = key;
    const focused = this.#scene?.piles.find(
      ({ element }) => element === document.activeElement,
    )?.name;
    this.#scene?.destroy();
    if (!round) return (this.#scene = undefined);

    if (this.#manner === "moving") this.#manner = "still";
    const solo = table.kind === "solo";
    const geometry = layOut(view, { ...this.#size, television, leftHanded });
    const how = { near, solo, pack: round.pack, largePrint };
    const scene = (this.#scene = new Scene(this.#root, geometry, how, this.#size));
    this.#root.dataset.kind = table.kind;
    this.#herald.arrange(solo ? scene.quietCorner : geometry.middle, scene.quietCorner);
    const reserve = scene.pile("r");
    if (reserve)
      place(this.#callButton, inset(reserve.spot, -2)).style.fontSize =
        `${reserve.spot.card * 0.3}px`;
    for (const { own, name, element } of this.#mode === "play" ? scene.piles : []) {
      if (!own && !(solo && isFoundation(name))) continue;
      element.tabIndex = 0;
      element.setAttribute("role", "button");
      if (own) caption(element, "key", keyHint(name));
      if (name === focused) element.focus();
    }
    return scene;
  }
}
