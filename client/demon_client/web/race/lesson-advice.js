// What the guide says next. It knows no rules: it picks among the moves that the view offers.

/** @import { Board } from "../board/board.js" */
/** @import { View } from "../protocol.js" */
import { cardName } from "../board/cards.js";
import { possibleMoves } from "../board/offers.js";

/** @typedef {{title: string, text: string, pointer: Parameters<Board["point"]>[0]}} Advice */

/**
 * @param {View} view
 * @returns {Advice}
 */
export function advise(view) {
  const { hand, table } = view;
  if (!hand || table.phase === "scored" || table.phase === "finished" || view.round?.out) {
    return { title: "The round is over", text: "Now the cards are counted.", pointer: null };
  }
  if (table.phase !== "playing") {
    const text = "It is the marked pile. Get ready!";
    return { title: "Empty your reserve", text, pointer: { pile: "r" } };
  }
  if (hand.can_call) {
    const text = "Call now to end the round, before your rival can score any more.";
    return { title: "Your reserve is empty!", text, pointer: null };
  }
  const { piles } = view.layouts[hand.team];
  const moves = [...possibleMoves(view)];
  const isGap = (/** @type {string} */ pile) => piles[pile]?.[1].length === 0;

  const founding = moves.filter(({ target }) => target === "f");
  const found = founding.find(({ source }) => source === "r") ?? founding[0];
  if (found) {
    const tap = `Tap the ${cardName(found.card)}.`;
    return found.card[0] === "A"
      ? {
          title: "Aces go to the middle",
          text: `${tap} Each card that you play there scores a point.`,
          pointer: found,
        }
      : {
          title: "Build up in suit",
          text: `${tap} The middle is shared, so play on anyone’s pile.`,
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
    const text =
      "Nothing useful to play? Tap the face-down stock to turn three cards. You may play the top one.";
    return { title: "Turn the stock", text, pointer: { pile: "s" } };
  }
  const card = cardName(build.card);
  if (isGap(build.target)) {
    const text = `An empty column takes any card. Drag the ${card} there, or just tap it.`;
    return { title: "Fill the gap", text, pointer: build };
  }
  const move = `Drag the ${card} onto the ${cardName(piles[build.target][1].at(-1) ?? "")}`;
  return build.source[0] !== "t"
    ? {
        title: "Columns build down",
        text: `${move}: one lower, and the other colour.`,
        pointer: build,
      }
    : { title: "Make a gap", text: `${move}, to free a column for your reserve.`, pointer: build };
}
