// Announces messages and headlines: on the board, and to a screen reader.

/** @import { Box } from "./geometry/spots.js" */
import { prefersReducedMotion } from "./animation.js";
import { add, place, setText } from "./dom.js";

/** A message stays long enough to be read at an easy pace. */
const MESSAGE_MS = 1300;
const MS_PER_LETTER = 40;

export class Announcer {
  #headline;
  #message;
  #corner;
  #spoken;
  #later;
  #timer = 0;
  /** The prompt, which shows whenever there is no other message. */
  #prompt = "";

  /** @param {Element} parent @param {(job: () => void) => void} later */
  constructor(parent, later) {
    this.#later = later;
    this.#headline = add(parent, "headline");
    this.#corner = add(parent, "message-corner");
    this.#message = add(this.#corner, "message", "p");
    for (const element of [this.#headline, this.#corner])
      element.setAttribute("aria-hidden", "true");
    this.#spoken = add(parent, "visually-hidden");
    this.#spoken.setAttribute("role", "log");
    this.#spoken.setAttribute("aria-live", "polite");
  }

  /** @param {Box} middle @param {Box} corner */
  arrange(middle, corner) {
    place(this.#headline, middle);
    place(this.#corner, corner);
  }

  /**
   * Tells a screen reader only. Each call adds a line, so that repeated words are read again.
   * @param {string} words
   */
  say(words) {
    this.#later(() => {
      add(this.#spoken, "", "p").textContent = words;
      if (this.#spoken.childElementCount > 3) this.#spoken.firstChild?.remove();
    });
  }

  /** @param {string} words @param {"plain" | "bad" | "good"} tone */
  show(words, tone = "plain") {
    this.say(words);
    this.#put(words, tone);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(
      () => {
        this.#timer = 0;
        this.#put(this.#prompt, "plain");
      },
      MESSAGE_MS + words.length * MS_PER_LETTER,
    );
  }

  /** @param {string} words */
  setPrompt(words) {
    if (words === this.#prompt) return;
    this.#prompt = words;
    if (words) this.say(words);
    if (!this.#timer) this.#put(words, "plain");
  }

  /**
   * Shows one large word in the middle, which fades by itself.
   * @param {string} word
   */
  showHeadline(word, duration = 1000) {
    this.say(word);
    this.#headline.replaceChildren();
    const element = add(this.#headline, word.length > 3 ? "long" : "", "bdi");
    element.textContent = word;
    const transform = prefersReducedMotion()
      ? "none"
      : ["scale(1.4)", "none", "none", "none", "none", "scale(.9)"];
    element.animate({ opacity: [0, 1, 1, 1, 1, 0], transform }, duration).onfinish = () =>
      element.remove();
  }

  /** @param {string} words @param {string} tone */
  #put(words, tone) {
    setText(this.#message, words);
    this.#message.dataset.tone = tone;
  }
}
