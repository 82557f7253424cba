// Turns what happens at the table into sounds and words.

/** @import { Beaten, Carried, Happening, View } from "../protocol.js" */
/** @import { Announcer } from "./announcer.js" */
/** @import { Sound } from "./sound.js" */
import "../messages/board.ftl.js";
import { phrase, t } from "../words.js";
import { isColumn, isFoundation, isReserve, spokenPhrase } from "./cards.js";
import { isChoosingBase } from "./pile-contents.js";

/** More steps than this at once, as when a game is finished off, are not worth reading out. */
const MOST_STEPS_SPOKEN = 8;
/** A refusal this soon after a lost contest is about that contest, and is not shown too. */
const SAME_CONTEST_MS = 500;

export class Commentary {
  #announcer;
  #sound;
  #secondsLeft = 0;
  #beatenAt = -Infinity;

  /** @param {Announcer} announcer @param {Sound} sound */
  constructor(announcer, sound) {
    this.#announcer = announcer;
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
        else if (happening.by === seat) this.#announcer.show(contestWords(view, happening), "good");
      } else if (happening.kind === "shifted") {
        this.#sound.play("shift");
        this.#announcer.show(t("board-shifted"));
      } else if (view.solo) {
        steps.push(t("board-new-deal"));
      }
    }
    if (steps.length)
      this.#announcer.say(
        steps.length > MOST_STEPS_SPOKEN
          ? t("board-many-moves", { count: steps.length })
          : steps.join(" "),
      );

    if (seat && view.seats[seat]?.forfeits_at && !before?.seats[seat]?.forfeits_at)
      this.#sound.play("out");

    const out = view.round?.out;
    if (out && before?.round && !before.round.out) {
      const names = Object.values(view.seats).flatMap(({ team, name }) =>
        team === out ? [name] : [],
      );
      this.#sound.play("out");
      this.#announcer.showHeadline(
        view.you && out === view.hand?.team
          ? t("board-you-out")
          : t("board-out", { team: names.join(" & "), count: names.length }),
        1600,
      );
    }
    // A match that is won by forfeit ends with its round unscored.
    const scored = view.round && view.sheet.at(-1)?.round === view.round.id;
    if (scored && !out && before?.table.phase === "playing")
      this.#announcer.showHeadline(t("board-round-over"), 1600);
    if (before?.table.phase === "countdown" && view.table.phase === "playing") {
      this.#sound.play("go");
      this.#announcer.showHeadline(t("board-go"), 450);
    }
  }

  /** @param {{code: string, reason: string}} refusal */
  refused({ code, reason }) {
    if (code !== "beaten") this.#announcer.show(reason);
    else if (performance.now() - this.#beatenAt > SAME_CONTEST_MS) this.#lose(reason);
  }

  /** Call it in every frame. @param {View} view @param {number} now */
  tick(view, now) {
    const counting = view.table.phase === "countdown" && view.round;
    const seconds = counting ? Math.max(0, Math.ceil((counting.starts_at - now) / 1000)) : 0;
    if (seconds && seconds !== this.#secondsLeft) {
      this.#sound.play("tick");
      this.#announcer.showHeadline(String(seconds));
    }
    this.#secondsLeft = seconds;
    this.#announcer.setPrompt(isChoosingBase(view) ? t("board-choose-base") : "");
  }

  /** @param {string} words */
  #lose(words) {
    this.#beatenAt = performance.now();
    this.#sound.play("beaten");
    this.#announcer.show(words, "bad");
  }
}

/** @param {View} view @param {Carried} carried */
function carriedWords({ round, hand }, { card, source, target, count }) {
  const spoken = (/** @type {string} */ named) => spokenPhrase(named, round?.pack);
  const top = hand?.waste.at(-1);
  if (source === "s") return top ? t("board-turned-up", { card: spoken(top) }) : t("board-turned");
  if (target === "s") return t("board-waste-returned");
  const other = isReserve(target) ? "reserve" : "waste";
  return t("board-carried", {
    card: card ? spoken(card) : phrase("board-some-card"),
    more: count - 1,
    target: isFoundation(target) ? "foundation" : isColumn(target) ? "column" : other,
    number: target.slice(1),
  });
}

/** @param {View} view @param {Beaten} beaten */
function contestWords({ seats, you }, { seat, by, margin_ms }) {
  const margin =
    margin_ms < 1000
      ? phrase("board-milliseconds", { ms: Math.max(1, Math.round(margin_ms)) })
      : phrase("board-seconds", { seconds: margin_ms / 1000 });
  // Unicode isolates keep a right-to-left name from reversing the sentence.
  const name = (/** @type {string} */ whose) => `\u2068${seats[whose]?.name}\u2069`;
  return seat === you?.seat
    ? t("board-contest-lost", { name: name(by), margin })
    : t("board-contest-won", { name: name(seat), margin });
}
