/**
 * Lays out a face-up stock as its coming deals: one small hand of cards for each, in reading order,
 * and then the Deal button. Each deal keeps its place, so the lines empty from the top, and the
 * piles above grow into them.
 */
/** @import {Queue} from "../protocol" */
/** @import {Rect} from "./boxes.js" */
/** @import {Geometry} from "./geometry.js" */
/** @import {Spread} from "./spread.js" */
import { TOUCH, WORD } from "./sizes.js";

/** Pixels: the narrowest card that can be read, and read easily, and the least between two deals. */
const [NARROWEST, ROOMY, BETWEEN] = [16, 19, 6];
/** Degrees between the cards of a deal. */
const TILT = 5;

/**
 * @typedef {object} Grid
 * @property {{w: number, h: number}} card
 * @property {number} size cards in a deal
 * @property {number} places for deals. Any more wait under the last.
 * @property {number} columns places in a line
 * @property {number} line the height of one
 * @property {number} caption the height above the first line
 * @property {number} w
 * @property {number} h
 * @property {Rect} button
 * @property {boolean} leftHanded
 */

/**
 * @param {Queue} queue @param {Geometry} geometry
 * @param {{width: number, places: number, caption: number, leftHanded: boolean, largePrint: boolean}} how
 *   `width` is that of the piles above. With no caption the grid is as low as it can be.
 * @returns {Grid}
 */
export function gridFor({ size }, geometry, { width, places, caption, leftHanded, largePrint }) {
  const between = Math.max(BETWEEN, geometry.w * 0.14);
  const narrowest = caption || largePrint ? ROOMY : NARROWEST;
  const least = Math.max(narrowest, geometry.w * (largePrint ? 0.4 : 0.29));
  const most = Math.max(26, geometry.w * 0.42);
  const fewest = Math.ceil((caption ? 6 : 9) / size);
  const w = Math.ceil(Math.max(width, fewest * (size * narrowest + BETWEEN)));
  const columns = Math.max(fewest, Math.floor(w / (size * least + between)));
  const across = Math.floor(Math.max(narrowest, Math.min(most, (w / columns - between) / size)));
  const card = { w: across, h: Math.round(across * 1.55) };
  const line = card.h + Math.round(between * (caption ? 1 : 0.7));
  // The button has the rest of the last line, or else a line of its own.
  const rest = Math.floor((((columns - (places % columns)) % columns) * w) / columns) - 2;
  const shares = rest >= WORD;
  const lines = Math.ceil(places / columns) - Number(shares);
  const wide = shares ? rest : Math.round(w * 0.66);
  const button = {
    x: shares ? (leftHanded ? 0 : w - wide) : Math.round((w - wide) / 2),
    y: caption + lines * line,
    w: wide,
    h: Math.max(TOUCH, shares ? line : Math.round(geometry.w * 0.45)),
  };
  const h = button.y + button.h;
  return { card, size, places, columns, line, caption, w, h, button, leftHanded };
}

/** Find the place of the next deal. @param {Grid} grid @param {number} cards in the stock */
const nextPlace = ({ places, size }, cards) => Math.max(0, places - Math.ceil(cards / size));

/** Measure the height at the top that a stock of this many cards has left empty.
 * @param {Grid} grid @param {number} cards */
export const vacated = (grid, cards) =>
  cards ? Math.floor(nextPlace(grid, cards) / grid.columns) * grid.line : grid.h;

/** Give the lines that the stock has left empty to the piles above it.
 * @param {Geometry} geometry with a full stock @param {string} id the stock
 * @param {string[]} above @param {number} by as `vacated` gives it @returns {Geometry} */
export function withRoomGiven(geometry, id, above, by) {
  const slots = { ...geometry.slots };
  const { y, h, queue } = slots[id];
  if (!queue) return geometry;
  const button = { ...queue.button, y: queue.button.y - by };
  slots[id] = { ...slots[id], y: y + by, h: h - by, room: h - by, queue: { ...queue, button } };
  for (const pile of above) slots[pile] = { ...slots[pile], room: slots[pile].room + by };
  return { ...geometry, slots };
}

/** Position the stock's cards, below its first line that is not empty.
 * @param {string[]} cards @param {Grid} grid @returns {Spread} */
export function queued(cards, grid) {
  const { card, size, places, columns, line, caption, w, button } = grid;
  const [first, cell] = [nextPlace(grid, cards.length), w / columns];
  const spots = cards.map((_, i) => {
    const fromTop = cards.length - 1 - i;
    const deal = Math.floor(fromTop / size);
    const place = Math.min(first + deal, places - 1);
    const fromMiddle = (fromTop % size) - (Math.min(size, cards.length - deal * size) - 1) / 2;
    const top = caption + Math.floor(place / columns) * line - vacated(grid, cards.length);
    const besideButton = top === button.y;
    const left = (place % columns) * cell + (besideButton && grid.leftHanded ? button.w + 2 : 0);
    const down = besideButton ? (button.h - card.h) / 2 : 1 + Math.abs(fromMiddle) * card.w * 0.06;
    const x = left + (cell - card.w) / 2 + fromMiddle * (card.w - 0.5);
    return { x: Math.round(x), y: Math.round(top + down), shown: card.h, tilt: fromMiddle * TILT };
  });
  return { spots, folded: 0, foldAt: 0 };
}
