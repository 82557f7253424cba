// Expands a terse play, which is an array of small numbers, into an ordinary update.

/** @import { Carried, Notice } from "../protocol.js" */

const CARDS = ["", ...[..."CDHS"].flatMap((suit) => [..."A23456789TJQK"].map((r) => r + suit))];

/** @param {number[]} numbers */
const cards = (numbers) => numbers.map((number) => CARDS[number]);

/** @param {number} number */
function pileName(number) {
  if (number > 30) return `f${number - 30}`;
  if (number > 10) return `t${number - 10}`;
  return "swr"[number] ?? `r${number - 2}`;
}

/** @param {any[]} terse */
function offer([card, foundation, column, under, full]) {
  return {
    card: CARDS[card],
    foundation: cards(foundation),
    column: cards(column),
    ...(under && { under: cards(under) }),
    ...(full && { full: full.map(pileName) }),
  };
}

/** @param {any[]} terse */
function hand([offers, waste, can_turn, next, can_call]) {
  /** @type {Record<string, any>} */
  const parts = { offers: {} };
  for (const [pile, ...made] of offers) parts.offers[pileName(pile)] = made.map(offer);
  if (waste) parts.waste = cards(waste);
  if (can_turn !== null) parts.can_turn = can_turn;
  if (next) parts.next = cards(next);
  if (can_call !== null) parts.can_call = can_call;
  return parts;
}

/**
 * @param {any[]} play
 * @returns {Notice}
 */
export function expand([seq, seatNumber, teamNumber, steps, ack, ...own]) {
  const [seat, team] = [`${seatNumber}`, `${teamNumber}`];
  /** @type {Record<string, any>} */
  const layout = { piles: {} };
  /** @type {Record<string, any>} */
  const patch = { layouts: { [team]: layout } };
  /** @type {Carried[]} */
  const happened = [];
  for (const [from, to, count, card, left, landed] of steps) {
    const [source, target] = [pileName(from), pileName(to)];
    happened.push({
      kind: "carried",
      seat,
      team,
      source,
      target,
      count,
      ...(card && { card: CARDS[card] }),
    });
    layout.piles[source] = [left[0], cards(left.slice(1))];
    if (target[0] === "f") {
      const [size, top, at, founded] = landed;
      patch.foundations ??= {};
      patch.foundations[target] = { top: CARDS[top], size, team, at };
      layout.founded = founded;
    } else {
      layout.piles[target] = [landed[0], cards(landed.slice(1))];
    }
  }
  if (own.length) patch.hand = hand(own);
  if (own[5]) patch.solo = own[5];
  return { type: "update", seq, patch, happened, ...(ack && { ack }) };
}
