// Cards and piles: their names in the protocol, on the screen and for a screen reader.

/** @import { Card } from "../protocol.js" */

/** Stands for the top card of a pile that has none. */
export const EMPTY = "";
/** A card whose face the player has not been shown. */
export const FACE_DOWN = "?";
export const RANKS = "A23456789TJQK";
export const SUITS = "CDHS";

/** @type {Record<string, {symbol: string, name: string, colour: string}>} */
const SUIT_WORDS = {
  C: { symbol: "♣", name: "clubs", colour: "green" },
  D: { symbol: "♦", name: "diamonds", colour: "yellow" },
  H: { symbol: "♥", name: "hearts", colour: "red" },
  S: { symbol: "♠", name: "spades", colour: "blue" },
};
/** @type {Record<string, string>} */
const RANK_WORDS = { A: "Ace", J: "Jack", Q: "Queen", K: "King" };

export const isColumn = (/** @type {string} */ pile) => pile[0] === "t";
export const isReserve = (/** @type {string} */ pile) => pile[0] === "r";
export const isFoundation = (/** @type {string} */ pile) => pile[0] === "f";
export const isRed = (/** @type {Card} */ card) => "DH".includes(card[1]);
export const pileNumber = (/** @type {string} */ pile) => Number(pile.slice(1));
export const pileSize = (/** @type {[number, Card[]]} */ [hidden, cards]) => hidden + cards.length;

/** Every card, from the lowest rank up. @param {number} pack How many there are. */
export const packOf = (pack) =>
  Array.from({ length: pack }, (_, i) => RANKS[Math.floor(i / 4)] + SUITS[i % 4]);

/**
 * The rank as it is printed in a card's corner.
 * @param {string} rank
 */
export function rankIndex(rank, pack = 52) {
  if (rank === "T") return "10";
  return rank === "A" && pack === 40 ? "1" : rank;
}

/**
 * A card's short name: `7♥`, `10♠`, `Q♦`; in the 40-card pack `red 7`.
 * @param {Card} card
 */
export function cardName([rank, suit], pack = 52) {
  const { symbol, colour } = SUIT_WORDS[suit];
  return pack === 40 ? `${colour} ${rankIndex(rank, pack)}` : rankIndex(rank) + symbol;
}

/** @param {string} rank */
export function spokenRank(rank, pack = 52) {
  const index = rankIndex(rank, pack);
  return RANK_WORDS[index] ?? index;
}

/**
 * A card's name for a screen reader, which would garble a suit symbol: `Queen of hearts`.
 * @param {Card} card
 */
export function spokenCard(card, pack = 52) {
  if (card === FACE_DOWN) return "face down";
  return pack === 40
    ? cardName(card, pack)
    : `${spokenRank(card[0])} of ${SUIT_WORDS[card[1]].name}`;
}

/**
 * What marks a suit's empty places. The selector after a symbol keeps a phone from making it an emoji.
 * @param {string} suit
 */
export function suitMark(suit, pack = 52) {
  const { symbol, name, colour } = SUIT_WORDS[suit];
  return pack === 40 ? { mark: "●", name: colour } : { mark: `${symbol}\ufe0e`, name };
}

/** @param {string} pile */
export function pileName(pile) {
  const number = pile.slice(1);
  if (isColumn(pile)) return `Column ${number}`;
  if (isFoundation(pile)) return `Foundation ${number}`.trim();
  if (isReserve(pile)) return number ? `Fan ${number}` : "Reserve";
  return pile === "s" ? "Stock" : "Waste";
}
