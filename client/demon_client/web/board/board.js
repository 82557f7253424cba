// The board, which shows the cards. It knows no rules: it draws views, and turns taps, drags and keys into requests.

/** @import { Happening, Request, View } from "../protocol.js" */
/** @import { Pointed } from "./highlights.js" */
/** @import { Move } from "./offers.js" */
/** @import { Intent, SendRequest } from "./pending-plays.js" */
import "../messages/board.ftl.js";
import { t } from "../words.js";
import { shake } from "./animation.js";
import { Announcer } from "./announcer.js";
import { logoLoaded } from "./art/card.js";
import { pixelRatio } from "./art/pixel-ratio.js";
import { isFoundation, pileName, pilePhrase, RANKS, spokenPhrase } from "./cards.js";
import { fountain } from "./celebration.js";
import { Commentary } from "./commentary.js";
import { OwnCursor } from "./cursors.js";
import { add, place, setCaption } from "./dom.js";
import { layOut, nearTeam } from "./geometry/board.js";
import { inset } from "./geometry/spots.js";
import { Highlights } from "./highlights.js";
import { IdleQueue } from "./idle-queue.js";
import { Keys, keyHint } from "./keys.js";
import { loadFonts } from "./paint/counts.js";
import { PendingPlays } from "./pending-plays.js";
import { Pointer } from "./pointer.js";
import { Scene } from "./scene.js";
import { Sound } from "./sound.js";

/**
 * @typedef {{largePrint: boolean, leftHanded: boolean, markPlayable: boolean, groupSuits: boolean,
 *   sound: boolean, vibration: boolean}} Settings
 */

/**
 * @typedef {object} Controls What the pointer and the keys may do.
 * @property {() => Scene | undefined} scene Undefined unless the player may play now.
 * @property {() => View | undefined} view
 * @property {(intent: Intent) => void} play
 * @property {(pile: string) => void} use Plays a pile as its key would.
 * @property {() => void} call
 * @property {(pile?: string) => void} moveCursor
 * @property {(words: string) => void} say
 * @property {() => void} redraw
 */

export class Board {
  #root;
  #now;
  #mode;
  #settings;
  #plays;
  #announcer;
  #commentary;
  #ownCursor;
  #pointer;
  #keys;
  #callButton;
  #idleQueue = new IdleQueue(() => this.#awaitFrame());
  #sound = new Sound(this.#idleQueue.later);
  #highlights = new Highlights();
  #listeners = new AbortController();
  #resizes;
  #themes = new MutationObserver(() => this.#scene?.repaint());
  #size;
  #frame = 0;
  /** Whether the next frame must redraw the view, and not only advance animations. */
  #changed = false;
  /** Whether the next frame answers a tap or a key. */
  #answering = false;
  /** @type {Scene | undefined} */
  #scene;
  /** The inputs of the scene's geometry. When they change, the scene is rebuilt. */
  #sceneKey = "";
  /** @type {"still" | "moving" | "dealing"} */
  #transition = "still";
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
    this.#root.setAttribute("aria-label", t("board-table"));
    setCaption(this.#root, "reserve", pileName("r"));
    setCaption(this.#root, "waste", pileName("w"));
    this.#now = now;
    this.#mode = mode;
    this.#settings = settings;
    this.#sound.configure(settings);
    this.#plays = new PendingPlays(send, (intent, outcome) => this.#acknowledge(intent, outcome));
    this.#callButton = Object.assign(add(this.#root, "call", "button"), {
      textContent: t("board-call"),
      hidden: true,
    });
    this.#announcer = new Announcer(this.#root, this.#idleQueue.later);
    this.#commentary = new Commentary(this.#announcer, this.#sound);
    this.#ownCursor = new OwnCursor((pile) =>
      this.#idleQueue.later(() => send({ type: "reach", pile: pile ?? null })),
    );

    /** @type {Controls} */
    const controls = {
      scene: () => (this.#mayPlay ? this.#scene : undefined),
      view: () => this.#plays.view,
      play: (intent) => {
        if (!this.#mayPlay) return;
        this.#plays.play(intent);
        this.#redraw();
      },
      use: (pile) => this.#keys.use(pile, false),
      call: () => {
        if (!this.#mayPlay) return;
        this.#plays.call();
        this.#redraw();
      },
      moveCursor: (pile) => this.#mayPlay && !this.#scene?.solo && this.#ownCursor.moveTo(pile),
      say: (words) => this.#announcer.say(words),
      redraw: () => this.#redraw(),
    };
    const { signal } = this.#listeners;
    for (const type of ["touchend", "click", "keydown"])
      document.addEventListener(type, () => this.#sound.wake(), { signal });
    if (navigator.userActivation?.hasBeenActive) this.#sound.wake();
    this.#pointer = new Pointer(this.#root, controls, signal);
    this.#keys = new Keys(this.#root, controls, signal);
    this.#callButton.addEventListener("click", controls.call);

    this.#size = { width: root.clientWidth, height: root.clientHeight };
    this.#resizes = new ResizeObserver(([{ contentRect }]) => {
      this.#size = { width: Math.round(contentRect.width), height: Math.round(contentRect.height) };
      this.#redraw();
    });
    this.#resizes.observe(this.#root);
    this.#themes.observe(document.documentElement, { attributeFilter: ["data-theme"] });
    pixelRatio.addEventListener("change", () => this.#redraw(), { signal });
    for (const loaded of [logoLoaded, loadFonts()]) void loaded.then(() => this.#scene?.repaint());
  }

  /**
   * Shows a snapshot.
   * @param {View} view @param {number} ack The last of our commands that it includes.
   */
  show(view, ack) {
    this.#plays.confirm(view, (n) => n <= ack);
    const justDealt = view.table.phase === "countdown" || view.solo?.moves === 0;
    this.#transition = justDealt && !this.#scene ? "dealing" : "still";
    this.#redraw();
  }

  /** @param {View} view @param {Happening[]} happened @param {number} [ack] */
  update(view, happened, ack) {
    const before = this.#plays.view;
    this.#plays.confirm(view, (n) => n === ack);
    this.#commentary.follow(before, view, happened);
    if (view.hand && view.round?.out === view.hand.team && !before?.round?.out)
      this.#launchFountain();
    if (happened.some(({ kind }) => kind === "dealt")) this.#transition = "dealing";
    this.#redraw();
  }

  /** @param {number} n @param {{code: string, reason: string}} [refusal] */
  answered(n, refusal) {
    if (refusal && this.#plays.awaits(n) && this.#mayPlay) this.#commentary.refused(refusal);
    this.#plays.answered(n);
    this.#redraw();
  }

  /** Sends a request behind the plays made so far. @param {SendRequest} send @param {boolean} movesCards */
  afterPlays(send, movesCards) {
    /** @type {SendRequest} */
    const sendAndRedraw = (answered) =>
      send(() => {
        answered();
        if (this.#root.isConnected) this.#redraw();
      });
    this.#plays.request(sendAndRedraw, movesCards);
  }

  /** @param {string} seat @param {string} [pile] */
  reached(seat, pile) {
    const { seats, you } = this.#plays.view ?? {};
    const team = seats?.[seat]?.team;
    if (!team || seat === you?.seat) return;
    this.#scene?.moveCursor(seat, team, pile);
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

  celebrate(words = t("board-you-won")) {
    this.#sound.play("win");
    this.#announcer.showHeadline(words, 1800);
    this.#launchFountain();
  }

  destroy() {
    this.#plays.close();
    this.#listeners.abort();
    this.#resizes.disconnect();
    this.#ownCursor.stop();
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

  #launchFountain() {
    this.#draw();
    const pack = this.#plays.view?.round?.pack;
    if (this.#scene && pack) fountain(this.#root, this.#scene, pack);
  }

  /** @param {Intent} intent @param {Move | "turned" | "nowhere"} outcome */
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
    const pileCard = pile?.cards.filter((other) => !card || other.card === card).at(-1);
    if (pileCard) pile?.setState(pileCard, { animation: shake() });
    const what = card ? spokenPhrase(card, this.#plays.view?.round?.pack) : pilePhrase(source);
    this.#announcer.say(t("board-no-play", { what }));
  }

  /** Asks for a redraw. All the requests of one frame share one. */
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
    const idle = !this.#changed;
    if (!idle) this.#draw();
    this.#idleQueue.run(idle);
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
    scene?.draw(view, this.#transition, this.#idleQueue.later);
    this.#transition = "moving";
    this.#pointer.settle();
    const raised = this.#keys.picked ? [...waiting, this.#keys.picked] : waiting;
    if (scene) this.#highlights.draw(scene, view, this.#pointed, raised);
    const marks = this.#settings.markPlayable && this.#mayPlay && !view.table.no_marking;
    if (scene) this.#highlights.markPlayable(scene, view, marks);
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
    const { largePrint, leftHanded, groupSuits } = this.#settings;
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
      groupSuits,
    ]);
    if (key === this.#sceneKey) return this.#scene;
    this.#sceneKey = key;
    const focused = this.#scene?.piles.find(
      ({ element }) => element === document.activeElement,
    )?.name;
    this.#scene?.destroy();
    this.#scene = undefined;
    if (!round) return undefined;

    if (this.#transition === "moving") this.#transition = "still";
    const solo = table.kind === "solo";
    const geometry = layOut(view, { ...this.#size, television, leftHanded, groupSuits });
    const how = { near, solo, pack: round.pack, largePrint };
    const scene = new Scene(this.#root, geometry, how, this.#size);
    this.#scene = scene;
    this.#root.dataset.kind = table.kind;
    this.#announcer.arrange(solo ? scene.messageBox : geometry.middle, scene.messageBox);
    const reserve = scene.pile("r");
    if (reserve)
      place(this.#callButton, inset(reserve.spot, -2)).style.fontSize =
        `${reserve.spot.card * 0.3}px`;
    for (const { own, name, element } of this.#mode === "play" ? scene.piles : []) {
      if (!own && !(solo && isFoundation(name))) continue;
      element.tabIndex = 0;
      element.setAttribute("role", "button");
      if (own) setCaption(element, "key", keyHint(name));
      if (name === focused) element.focus();
    }
    return scene;
  }
}
