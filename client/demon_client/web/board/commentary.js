// Turns what happens at the table into sounds and words.

/** @import { Happening, View } from "../protocol.js" */
/** @import { Herald } from "./herald.js" */
/** @import { Sound } from "./sound.js" */
import { isFoundation } from "./cards.js";
import { carriedWords, contestWords } from "./herald.js";
import { isChoosingBase } from "./looks.js";

/** More steps than this at once, as when a game is finished off, are not worth reading out. */
const MOST_STEPS_SPOKEN = 8;
/** The refusal of a beaten card says less than the happening that comes with it. */
const SAME_CONTEST_MS = 500;

export class Commentary {
  #herald;
  #sound;
  #secondsLeft = 0;
  #beatenAt = -Infinity;

  /** @param {Herald} herald @param {Sound} sound */
  constructor(herald, sound) {
    this.#herald = herald;
    this.#sound = sound;
  }

  /** @param {View | undefined} before @param {View} view @param {Happening[]} happened */
  follow(before, view, happened) {
    const seat = view.you?.seat;
    const steps = [];
    for (const happening of happened) {
      if (happening.kind === "carried") {
        if (view.solo) steps.push(carriedWords(view, happening));
        else if (happening.seat !== seat && isFoundation(happening.target))
          this.#sound.play("rival");
      } else if (happening.kind === "beaten") {
        if (happening.seat === seat) this.#lose(contestWords(view, happening));
        else if (happening.by === seat) this.#herald.show(contestWords(view, happening), "good");
      } else if (happening.kind === "shifted") {
        this.#sound.play("shift");
        this.#herald.show("Stuck! Every stock shifts by one card.");
      } else if (view.solo) {
        steps.push("A new deal.");
      }
    }
    if (steps.length)
      this.#herald.say(
        steps.length > MOST_STEPS_SPOKEN ? `${steps.length} moves.` : steps.join(" "),
      );

    if (seat && view.seats[seat]?.forfeits_at && !before?.seats[seat]?.forfeits_at)
      this.#sound.play("out");

    const out = view.round?.out;
    if (out && before?.round && !before.round.out) {
      const names = Object.values(view.seats).flatMap(({ team, name }) =>
        team === out ? [name] : [],
      );
      this.#sound.play("out");
      this.#herald.proclaim(
        out === view.hand?.team ? "You’re out first!" : `${names.join(" & ")} went out!`,
        1600,
      );
    }
    // A match that is won by forfeit ends with its round unscored.
    const scored = view.round && view.sheet.at(-1)?.round === view.round.id;
    if (scored && !out && before?.table.phase === "playing")
      this.#herald.proclaim("Stuck: the round is over", 1600);
    if (before?.table.phase === "countdown" && view.table.phase === "playing") {
      this.#sound.play("go");
      this.#herald.proclaim("Go!", 450);
    }
  }

  /** @param {{code: string, reason: string}} refusal */
  refused({ code, reason }) {
    if (code !== "beaten") this.#herald.show(reason);
    else if (performance.now() - this.#beatenAt > SAME_CONTEST_MS) this.#lose(reason);
  }

  /** Call it in every frame. @param {View} view @param {number} now */
  tick(view, now) {
    const counting = view.table.phase === "countdown" && view.round;
    const seconds = counting ? Math.max(0, Math.ceil((counting.starts_at - now) / 1000)) : 0;
    if (seconds && seconds !== this.#secondsLeft) {
      this.#sound.play("tick");
      this.#herald.proclaim(String(seconds));
    }
    this.#secondsLeft = seconds;
    this.#herald.stand(isChoosingBase(view) ? "Choose a card to start the foundations." : "");
  }

  /** @param {string} words */
  #lose(words) {
    this.#beatenAt = performance.now();
    this.#sound.play("beaten");
    this.#herald.show(words, "bad");
  }
}
