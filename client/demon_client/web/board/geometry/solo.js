// A solo game's geometry, worked out from the piles that the game has.

/** @import { Places, Shape } from "./board.js" */
/** @import { Box } from "./spots.js" */
import {
  ASPECT,
  across,
  clamp,
  column,
  columnsIn,
  fan,
  fanned,
  GAP,
  gridIn,
  inset,
  stack,
} from "./spots.js";

const LARGEST_CARD = 168;
/** The space between rows, and between the columns and the other piles, in card widths. */
const APART = 0.3;
/** The height of a card's index, in card widths. */
const INDEX = 0.44;
/** A short fan has room for the large-print pack's taller index. */
const LARGE_INDEX = 0.58;
/** More foundations than this are finished sets, which need less room than piles in play. */
const MOST_FOUNDATIONS = 8;
/** In less height than this, as on a phone held sideways, the columns need all of it. */
const LOW_ROOM_PX = 400;

/**
 * Foundations at the top, then any open reserve and the columns, and the stock under the thumb.
 * @param {Shape} shape @param {Box} room
 * @returns {Places}
 */
function upright({ columns, foundations, reserves, openReserve, shortColumns, draw }, room) {
  const tiers = shortColumns && columns > 5 ? 2 : 1;
  const perTier = Math.ceil(columns / tiers);
  const height = 7.6 + (openReserve ? 1.2 : 0) + (tiers - 1) * 1.6;
  const stockWidth = Math.min(LARGEST_CARD, room.w / 4.5, room.h / height);
  const card = Math.min(stockWidth, room.w / across(perTier));
  const gap = clamp(GAP, (room.w / card - perTier) / perTier, 0.2);

  const rowCard = Math.min(stockWidth, room.w / across(foundations));
  const topHeight = foundations > MOST_FOUNDATIONS ? stockWidth * 1.5 : rowCard * ASPECT;
  const topGap = foundations === perTier ? gap : GAP;
  const top = gridIn(
    foundations,
    { ...room, h: topHeight },
    foundations === perTier ? card : stockWidth,
    topGap,
  );
  let y = room.y + topHeight + stockWidth * APART;

  const width = Math.min(
    room.w,
    Math.max(stockWidth * 4.6, card * (perTier + (perTier - 1) * gap)),
  );
  const left = room.x + (room.w - width) / 2;
  const stockTop = room.y + room.h - stockWidth * (ASPECT + 0.15);
  let reserveSpots = [stack(left, stockTop, stockWidth)];
  if (openReserve) {
    const each = (room.w + stockWidth * GAP) / reserves - stockWidth * GAP;
    const size = clamp(stockWidth * 0.6, each / fanned(openReserve), stockWidth * 0.9);
    reserveSpots = Array.from({ length: reserves }, (_, i) =>
      fan(room.x + i * (each + stockWidth * GAP), y, size, each),
    );
    y += size * ASPECT + stockWidth * APART;
  }
  const tierHeight = (stockTop - y) / tiers;
  const columnSpots = Array.from({ length: tiers }, (_, tier) => {
    const box = { ...room, y: y + tier * tierHeight, h: tierHeight - stockWidth * 0.15 };
    return columnsIn(Math.min(perTier, columns - tier * perTier), box, card, gap);
  });
  const waste = Math.min(stockWidth * fanned(draw), width - stockWidth * 2.3);
  const own = {
    reserves: reserveSpots,
    columns: columnSpots.flat(),
    waste: fan(left + width - stockWidth * 1.16 - waste, stockTop, stockWidth, waste),
    stock: stack(left + width - stockWidth, stockTop, stockWidth),
  };
  return { own, foundations: top, rivals: [] };
}

/**
 * The reserve on the left, the columns under the foundations, and the stock on the right. On a low
 * screen the foundations are at the far left instead.
 * @param {Shape} shape @param {Box} room
 * @returns {Places}
 */
function sideways({ columns, foundations, reserves, openReserve, draw }, room) {
  const gap = 0.14;
  const low = room.h < LOW_ROOM_PX;
  const above = foundations > MOST_FOUNDATIONS ? 6 : foundations;
  const wide = low ? columns : Math.max(columns, above);
  const sideUnits = low ? (foundations > 4 ? 1.8 : 1) + APART : 0;
  const middleUnits = wide + (wide - 1) * gap;
  const leftUnits = reserves > 1 ? 2 + gap : 1;
  const rightUnits = fanned(draw);
  const units = sideUnits + leftUnits + middleUnits + rightUnits + 4 * APART;
  const card = Math.min(LARGEST_CARD, room.w / units, room.h / 5);
  const side = { ...room, x: room.x + (room.w - units * card) / 2, w: card * (sideUnits - APART) };
  const x = side.x + card * sideUnits;
  const middle = { ...room, x: x + card * (leftUnits + 2 * APART), w: card * middleUnits };
  const lower = room.y + card * (ASPECT + 0.38);
  const below = { ...middle, y: lower, h: room.y + room.h - lower };
  const right = middle.x + middle.w + card * 2 * APART;

  const fanHeight = Math.min(room.h / 2 - card * GAP, card * 2.6);
  const fanCard = clamp(card / 2, fanHeight / (ASPECT + (openReserve - 1) * LARGE_INDEX), card);
  const reserveSpots = Array.from({ length: reserves }, (_, i) => {
    if (!openReserve) return stack(x, lower, card);
    if (reserves === 1)
      return column(
        x,
        room.y,
        clamp(card / 2, room.h / (ASPECT + (openReserve - 1) * INDEX), card),
        room.h,
      );
    return column(
      x + (i % 2) * card * (1 + gap),
      room.y + Math.floor(i / 2) * (fanHeight + card * 2 * GAP),
      fanCard,
      fanHeight,
    );
  });
  const own = {
    reserves: reserveSpots,
    columns: columnsIn(columns, low ? middle : below, card, gap),
    waste: fan(right, lower, card, card * rightUnits),
    stock: stack(right + card * (rightUnits - 1), room.y, card),
  };
  return {
    own,
    foundations: gridIn(foundations, low ? side : { ...middle, h: card * ASPECT }, card, gap),
    rivals: [],
  };
}

/** @param {Shape} shape @param {Box} board */
export function soloPlaces(shape, board) {
  const margin = clamp(6, Math.min(board.w, board.h) / 30 - 5, 28);
  const room = { ...inset(board, margin), y: margin + 6, h: board.h - 2 * margin - 6 };
  return (board.w > board.h ? sideways : upright)(shape, room);
}
