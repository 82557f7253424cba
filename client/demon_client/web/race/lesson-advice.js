// What the guide says next. It knows no rules: it picks among the moves that the view offers.

/** @import { Board } from "../board/board.js" */
/** @import { View } from "../protocol.js" */
import "../messages/board.ftl.js";
import "../messages/lesson.ftl.js";
import { cardPhrase } from "../board/cards.js";
import { possibleMoves } from "../board/offers.js";
import { t } from "../words.js";

/** @typedef {{title: string, text: string, pointer: Parameters<Board["point"]>[0]}} Advice */

/**
 * @param {View} view
 * @returns {Advice}
 */
export function advise(view) {
  const { hand, table } = view;
  if (!hand || table.phase === "scored" || table.phase === "finished" || view.round?.out) {
    return { title: t("board-round-over"), text: t("lesson-counting"), pointer: null };
  }
  if (table.phase !== "playing") {
    const text = t("lesson-reserve-text");
    return { title: t("lesson-reserve"), text, pointer: { pile: "r" } };
  }
  if (hand.can_call) {
    const text = t("lesson-call-text");
    return { title: t("lesson-call"), text, pointer: null };
  }
  const { piles } = view.layouts[hand.team];
  const moves = [...possibleMoves(view)];
  const isGap = (/** @type {string} */ pile) => piles[pile]?.[1].length === 0;

  const founding = moves.filter(({ target }) => target === "f");
  const found = founding.find(({ source }) => source === "r") ?? founding[0];
  if (found) {
    const card = cardPhrase(found.card);
    return found.card[0] === "A"
      ? {
          title: t("lesson-ace"),
          text: t("lesson-ace-text", { card }),
          pointer: found,
        }
      : {
          title: t("lesson-found"),
          text: t("lesson-found-text", { card }),
          pointer: found,
        };
  }

  // Other moves between columns only go round in circles.
  const build =
    moves.find(({ source }) => source === "r") ??
    moves.find(
      ({ card, source, target }) =>
        source[0] === "t" && piles[source][1][0] === card && !isGap(target),
    ) ??
    moves.find(({ source }) => source === "w");
  if (!build) {
    const text = t("lesson-turn-text");
    return { title: t("lesson-turn"), text, pointer: { pile: "s" } };
  }
  const card = cardPhrase(build.card);
  if (isGap(build.target)) {
    const text = t("lesson-fill-text", { card });
    return { title: t("lesson-fill"), text, pointer: build };
  }
  const onto = cardPhrase(piles[build.target][1].at(-1) ?? "");
  return build.source[0] !== "t"
    ? {
        title: t("lesson-build"),
        text: t("lesson-build-text", { card, onto }),
        pointer: build,
      }
    : { title: t("lesson-gap"), text: t("lesson-gap-text", { card, onto }), pointer: build };
}
