// Cards and piles: their names in the protocol, on the screen and for a screen reader.

/** @import { Card } from "../protocol.js" */
import "../messages/card.ftl.js";
import { phrase } from "../words.js";

/** Stands for the top card of a pile that has none. */
export const EMPTY = "";
/** A card whose face the player has not been shown. */
export const FACE_DOWN = "?";
export const RANKS = "A23456789TJQK";
export const SUITS = "CDHS";

/** @type {Record<string, {symbol: string, suit: string, colour: string}>} */
const SUIT_NAMES = {
  C: { symbol: "♣", suit: "clubs", colour: "green" },
  D: { symbol: "♦", suit: "diamonds", colour: "yellow" },
  H: { symbol: "♥", suit: "hearts", colour: "red" },
  S: { symbol: "♠", suit: "spades", colour: "blue" },
};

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
 * A card's short name, as a message's argument: `7♥`, `10♠`, `Q♦`; in the 40-card pack `red 7`.
 * @param {Card} card
 */
export function cardPhrase(card, pack = 52) {
  const [rank, { symbol, suit }] = [rankIndex(card[0], pack), SUIT_NAMES[card[1]]];
  return pack === 40
    ? phrase("card-coloured", { rank, suit })
    : phrase("card-short", { rank, symbol });
}

/**
 * The same for a screen reader, which would garble a suit symbol: `Queen of hearts`.
 * @param {Card} card
 */
export function spokenPhrase(card, pack = 52) {
  if (card === FACE_DOWN) return phrase("card-face-down");
  if (pack === 40) return cardPhrase(card, pack);
  return phrase("card-spoken", { rank: rankIndex(card[0]), suit: SUIT_NAMES[card[1]].suit });
}

/** @param {string} pile */
export function pilePhrase(pile) {
  const number = pile.slice(1);
  if (isColumn(pile)) return phrase("pile-column", { number });
  if (isFoundation(pile) && number) return phrase("pile-numbered-foundation", { number });
  if (isFoundation(pile)) return phrase("pile-foundation");
  if (isReserve(pile)) return number ? phrase("pile-fan", { number }) : phrase("pile-reserve");
  return pile === "s" ? phrase("pile-stock") : phrase("pile-waste");
}

/** @param {Card} card */
export const cardName = (card, pack = 52) => `${cardPhrase(card, pack)}`;

/** @param {Card} card */
export const spokenCard = (card, pack = 52) => `${spokenPhrase(card, pack)}`;

/** @param {string} rank */
export const rankPhrase = (rank, pack = 52) => phrase("card-rank", { rank: rankIndex(rank, pack) });

/** @param {string} pile */
export const pileName = (pile) => `${pilePhrase(pile)}`;

/**
 * What marks a suit's empty places. The selector after a symbol keeps a phone from making it an emoji.
 * The style sheet knows the suit by its `key`, in every language.
 * @param {string} letter
 */
export function suitMark(letter, pack = 52) {
  const { symbol, suit, colour } = SUIT_NAMES[letter];
  return pack === 40
    ? { mark: "●", key: colour, name: phrase("card-colour", { suit }) }
    : { mark: `${symbol}\ufe0e`, key: suit, name: phrase("card-suit", { suit }) };
}
