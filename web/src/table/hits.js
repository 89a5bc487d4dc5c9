/** Hit testing: finds what lies under a point, and which piles a dragged card is over. */
/** @import {Rect} from "./boxes.js" */
/** @import {Place, Table} from "./table.js" */
import { isSpent } from "./piles.js";
import { TOUCH } from "./sizes.js";

/** The share of a card that has to be over a pile for that pile to be meant. */
const LEAST_OVERLAP = 0.25;

/** @param {Table} table @param {string} id @returns {Rect} */
function boxOf(table, id) {
  const { x, y, w, packets } = table.geometry.slots[id];
  // A tap where the first deal lay still deals the last.
  const side = packets?.side ?? 0;
  return { x: x - side, y, w: w + side, h: table.piles.get(id)?.height ?? 0 };
}

/** @param {Rect} box @param {number} x @param {number} y @param {number} slack */
const within = (box, x, y, slack) =>
  x >= box.x - slack &&
  x <= box.x + box.w + slack &&
  y >= box.y - slack &&
  y <= box.y + box.h + slack;

/** Whether a point of this pile is on the button of its coming deals.
 * @param {Table} table @param {string} pile @param {number} x @param {number} y */
export function onButton(table, pile, x, y) {
  const slot = table.geometry.slots[pile];
  return Boolean(slot.queue && within(slot.queue.button, x - slot.x, y - slot.y, 6));
}

/** Whether it is among the coming deals themselves.
 * @param {Table} table @param {string} pile @param {number} x @param {number} y */
export const offButton = (table, pile, x, y) =>
  Boolean(table.geometry.slots[pile].queue) && !onButton(table, pile, x, y);

/** Find what lies at a point once every card has landed.
 * @param {Table} table @param {number} x @param {number} y @returns {Place | null} */
export function placeAt(table, x, y) {
  /** @param {string} id */
  const row = (id) => table.piles.get(id)?.facts.overlap?.row ?? 0;
  const topmostFirst = table.inPlay.sort((a, b) => row(b) - row(a));
  for (const pile of table.open ? [table.open] : topmostFirst) {
    const [cards, slot] = [table.cardsOf(pile), table.geometry.slots[pile]];
    const { w, h } = slot.queue?.card ?? slot;
    for (let index = cards.length - 1; index >= 0; index--) {
      if (within({ ...cards[index], w, h }, x, y, 0)) return { pile, index };
    }
    const least = table.piles.get(pile)?.facts.deals ? (TOUCH - slot.w) / 2 : 0;
    const slack = Math.max(least, table.geometry.w * 0.05);
    if (!table.open && within(boxOf(table, pile), x, y, slack)) return table.topOf(pile);
  }
  return null;
}

/**
 * List the piles that the card touches, most overlapped first. A fanned pile includes the felt that it
 * would grow over: all of its room if it is empty, and otherwise one card's length.
 * @param {Table} table @param {Place} place
 */
function touched(table, place) {
  const card = table.cardsOf(place.pile)[place.index];
  const { w, h, slots } = table.geometry;
  /** @param {number} from @param {number} size @param {number} start @param {number} length */
  const common = (from, size, start, length) =>
    Math.max(0, Math.min(from + size, start + length) - Math.max(from, start)) / size;
  const piles = [...table.piles.values()].map(({ id, facts, cards }) => {
    const [box, { room }] = [boxOf(table, id), slots[id]];
    const reach = facts.fanned ? Math.min(room, cards.length ? box.h + h : room) : box.h;
    const across = facts.button || isSpent({ facts, cards }) ? 0 : common(card.x, w, box.x, box.w);
    const [onCards, share] = [box.h, reach].map((down) => across * common(card.y, h, box.y, down));
    return { id, share, onCards };
  });
  return piles
    .filter(({ share }) => share > 0)
    .sort((a, b) => b.share + b.onCards - a.share - a.onCards);
}

/**
 * List the piles that a drop could mean, likeliest first. None while the card is mostly over its own.
 * @param {Table} table @param {Place} place
 * @param {boolean} passing it may be on its way up, so the felt below other cards means nothing
 */
export function beneath(table, place, passing) {
  const ids = touched(table, place).flatMap(({ id, share, onCards }) =>
    (passing && table.cardsOf(id).length ? onCards : share) >= LEAST_OVERLAP ? id : [],
  );
  return ids.includes(place.pile) ? ids.slice(0, ids.indexOf(place.pile)) : ids;
}

/** List the piles whose cards or outline the card overlaps at all. @param {Table} table @param {Place} place */
export const overlapped = (table, place) =>
  touched(table, place).flatMap(({ id, onCards }) => (onCards ? id : []));
