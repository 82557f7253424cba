// A race's geometry: rivals at the top, foundations in the middle, and the player at the bottom.

/** @import { Own, Places, Shape } from "./board.js" */
/** @import { Box } from "./spots.js" */
import { band } from "./rivals.js";
import {
  ASPECT,
  across,
  clamp,
  column,
  columnsIn,
  fan,
  fanned,
  gridIn,
  inset,
  stack,
} from "./spots.js";

/** Leaves room for the ring in the owner's colour. */
const FOUNDATION_GAP = 0.18;
/** What is added to that between one suit's foundations and the next's. */
const SUIT_GAP = 0.25;
/** The widest card. Larger ones would only lengthen mouse moves. */
const LARGEST_CARD = 140;
/** The board of an upright phone is narrower than this. */
const NARROW_BOARD = 500;

/**
 * Three ways to lay out one's own cards. Each has its size in card widths, with the least height
 * that leaves columns readable, and the height that it would like.
 * @param {Shape} shape @param {number} height
 * @returns {{w: number, least: number, ideal: number, lay: (box: Box, card: number) => Own}[]}
 */
function arrangements({ columns, draw }, height) {
  const waste = fanned(draw);
  /** @param {Box} box @param {number} card */
  const belowReserve = ({ x, y }, card) => ({ x, y: y + card * 1.72, w: card, h: card * 0.6 });
  return [
    {
      // All in one row.
      w: across(columns) + waste + 3,
      // A phone held sideways gives up some length of column for cards that a thumb can hit.
      least: height < 200 ? 2.45 : 2.85,
      ideal: 3.4,
      lay: (box, card) => ({
        reserves: [stack(box.x, box.y, card)],
        columns: columnsIn(
          columns,
          { ...box, x: box.x + card * 1.42, w: card * across(columns) },
          card,
        ),
        waste: fan(box.x + box.w - card * (1.16 + waste), box.y, card, card * waste),
        stock: stack(box.x + box.w - card, box.y, card),
        nameplate: belowReserve(box, card),
      }),
    },
    {
      // The waste above the stock, beside the columns.
      w: across(columns) + 2.44,
      least: 3.8,
      ideal: 4.6,
      lay: (box, card) => ({
        reserves: [stack(box.x, box.y, card)],
        columns: columnsIn(columns, box, card),
        waste: column(box.x + box.w - card, box.y, card, box.h - card * (ASPECT + 0.33)),
        stock: stack(box.x + box.w - card, box.y + box.h - card * (ASPECT + 0.15), card),
        nameplate: belowReserve(box, card),
        backings: [box.x, box.x + box.w - card].map((x) =>
          inset({ ...box, x, w: card }, -card * 0.1),
        ),
      }),
    },
    {
      // The columns above the rest.
      w: Math.max(across(columns), waste + 3.6),
      least: 4.8,
      ideal: 7.5,
      lay: (box, inColumns) => {
        const card = Math.max(inColumns, Math.min(box.w / (waste + 3.6), box.h / 4.8));
        const y = box.y + box.h - card * (ASPECT + 0.3);
        return {
          reserves: [stack(box.x, y, card)],
          columns: columnsIn(columns, { ...box, h: y - box.y - card * 0.12 }, inColumns),
          waste: fan(box.x + box.w - card * (1.16 + waste), y, card, card * waste),
          stock: stack(box.x + box.w - card, y, card),
          nameplate: { x: box.x + card * 1.15, y: y + card * 0.4, w: card, h: card * 0.6 },
        };
      },
    },
  ];
}

/** @param {Shape} shape @param {Box} room The most that the layout may take, at the bottom. */
function ownLayout(shape, room) {
  const sized = arrangements(shape, room.h).map((way) => ({
    ...way,
    card: Math.min(LARGEST_CARD, room.w / way.w, room.h / way.least),
  }));
  const { w, ideal, lay, card } = sized.reduce((best, way) =>
    way.card > best.card * 1.05 ? way : best,
  );
  const h = Math.min(room.h, card * ideal);
  const box = { x: room.x + (room.w - w * card) / 2, y: room.y + room.h - h, w: w * card, h };
  return { own: lay(box, card), box, card };
}

/**
 * The foundations' spots, from the centre outwards, so that the first Aces land in the middle.
 * @param {Shape} shape @param {Box} box @param {number} largest
 */
function foundationsIn({ foundations: count, grouped }, box, largest) {
  if (grouped) return suitBlocksIn(count / 4, box, largest);
  /** @param {Box} spot */
  const fromCentre = ({ x, y, w, h }) =>
    Math.round(Math.hypot(x + w / 2 - box.x - box.w / 2, y + h / 2 - box.y - box.h / 2));
  return gridIn(count, box, largest, FOUNDATION_GAP).sort((a, b) => fromCentre(a) - fromCentre(b));
}

/**
 * Four blocks of spots, one after another, in whichever arrangement has the largest cards.
 * @param {number} count In each block. @param {Box} box @param {number} largest
 */
function suitBlocksIn(count, box, largest) {
  const ways = [4, 2, 1].flatMap((blocksAcross) =>
    Array.from({ length: count }, (_, i) => {
      const [rows, perRow] = [i + 1, Math.ceil(count / (i + 1))];
      const pitchX = perRow * (1 + FOUNDATION_GAP) + SUIT_GAP;
      const pitchY = rows * (ASPECT + FOUNDATION_GAP) + SUIT_GAP;
      const w = blocksAcross * pitchX - FOUNDATION_GAP - SUIT_GAP;
      const h = (4 / blocksAcross) * pitchY - FOUNDATION_GAP - SUIT_GAP;
      const card = Math.min(largest, box.w / w, box.h / h);
      return { blocksAcross, perRow, pitchX, pitchY, w, h, card };
    }),
  );
  const { blocksAcross, perRow, pitchX, pitchY, w, h, card } = ways.reduce((best, way) =>
    way.card > best.card ? way : best,
  );
  const [left, top] = [box.x + (box.w - w * card) / 2, box.y + (box.h - h * card) / 2];
  return Array.from({ length: 4 * count }, (_, i) => {
    const [block, place] = [Math.floor(i / count), i % count];
    const x = (block % blocksAcross) * pitchX + (place % perRow) * (1 + FOUNDATION_GAP);
    const y =
      Math.floor(block / blocksAcross) * pitchY +
      Math.floor(place / perRow) * (ASPECT + FOUNDATION_GAP);
    return stack(left + x * card, top + y * card, card);
  });
}

/** @param {Shape} shape @param {Box} board @returns {Places} */
export function racePlaces(shape, board) {
  const margin = clamp(5, Math.min(board.w, board.h) / 55, 18);
  const room = inset(board, margin);
  const { rivals } = shape;
  const piles = shape.television ? 1 : shape.columns + 2;
  /** @param {number} top @param {number} bottom */
  const between = (top, bottom) => ({
    x: room.x + 2,
    y: top + margin * 1.4,
    w: room.w - 4,
    h: bottom - top - margin * 2.8,
  });

  if (!shape.seated) {
    const upper = Math.ceil(rivals / 2);
    const panels = band(
      upper,
      piles,
      { ...room, h: room.h * (shape.television ? 0.22 : 0.29) },
      room.h / (shape.television ? 11 : 13),
    );
    const lowerTop = room.y + room.h - (rivals > 1 ? panels.h : 0);
    return {
      foundations: foundationsIn(shape, between(room.y + panels.h, lowerTop), room.h / 5),
      rivals: [...panels.place(upper, room.y), ...panels.place(rivals - upper, lowerTop)],
    };
  }

  const share = rivals > 5 ? 0.39 : 0.42;
  const { own, box, card } = ownLayout(shape, {
    ...room,
    y: room.y + room.h * (1 - share),
    h: room.h * share,
  });
  const trayTop = box.y - margin * 1.8;
  // On a narrow board, a few rivals lie one above another.
  const stacked = rivals > 2 && room.w < NARROW_BOARD;
  const bandRoom = { ...room, h: (trayTop - room.y) * (rivals > 5 ? 0.36 : stacked ? 0.41 : 0.31) };
  const panels = rivals
    ? band(rivals, piles, bandRoom, Math.max(26, card * (rivals > 1 ? 0.4 : 0.46)))
    : undefined;
  const side = box.x > margin * 4 ? box.x - margin * 2.4 : 0;
  return {
    own,
    tray: { x: side, y: trayTop, w: board.w - 2 * side, h: board.h - trayTop },
    foundations: foundationsIn(
      shape,
      between(room.y + (panels?.h ?? 0), trayTop),
      Math.max(card, 60),
    ),
    rivals: panels?.place(rivals, room.y) ?? [],
  };
}
