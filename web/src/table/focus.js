/** Chooses the pile that the keyboard's focus goes to. */
/** @import {Geometry} from "./geometry.js" */
/** @import {Pile} from "./piles.js" */
/** @import {Table} from "./table.js" */
import { isSpent } from "./piles.js";

/** @template T @param {T[]} items @param {(item: T) => number} distance @returns {T | undefined} */
const nearest = (items, distance) => [...items].sort((a, b) => distance(a) - distance(b))[0];

/** List the piles in reading order. The places of a shape keep together, and come first.
 * @param {Table} table */
export function inOrder({ geometry: { slots }, inPlay, piles }) {
  /** @param {string} id */
  const group = (id) => (piles.get(id)?.facts.overlap ? 0 : 1);
  return inPlay.sort(
    (a, b) => group(a) - group(b) || slots[a].y - slots[b].y || slots[a].x - slots[b].x,
  );
}

/**
 * Find the nearest pile in the row above or below. Within a shape, down is to a card that covers
 * this one, the left of two, and up is the way back.
 * @param {Table} table @param {string} id @param {number} way 1 for down, and -1 for up
 */
export function vertical({ geometry: { slots }, inPlay, piles }, id, way) {
  /** @param {string} pile */
  const overlap = (pile) => piles.get(pile)?.facts.overlap;
  /** @param {string} other */
  const down = (other) => (slots[other].y - slots[id].y) * way;
  /** @param {string} other */
  const across = (other) => slots[other].x - slots[id].x;
  const shaped = overlap(id) ? inPlay.filter((other) => overlap(other) && down(other) > 0) : [];
  const touching = shaped.filter(
    (other) => overlap(id)?.coveredBy.includes(other) || overlap(other)?.coveredBy.includes(id),
  );
  const others = shaped.length ? shaped : inPlay.filter((other) => down(other) > 20);
  return (
    nearest(touching, (other) => across(other) * way) ??
    nearest(others, (other) => down(other) * 4 + Math.abs(across(other))) ??
    id
  );
}

/** Choose the pile to take the focus from one that has left the table. In a shape it is the nearest
 * free card, and otherwise the waste or the last fanned pile.
 * @param {Pile} spent @param {Pile[]} piles @param {Geometry} geometry */
export function heirOf(spent, piles, { slots }) {
  const left = piles.filter((pile) => !isSpent(pile));
  const present = new Set(left.map(({ id }) => id));
  const free = left.filter(({ facts }) => facts.overlap?.coveredBy.every((id) => !present.has(id)));
  const { x, y } = slots[spent.id];
  return (
    nearest(free, ({ id }) => Math.hypot(slots[id].x - x, slots[id].y - y)) ??
    left.find(({ facts }) => facts.waste) ??
    left.filter(({ facts }) => facts.fanned).at(-1) ??
    left[0]
  );
}
