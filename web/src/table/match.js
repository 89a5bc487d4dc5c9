/** Works out which card went where between two positions, so that each keeps its element. */
/** @import {Piles} from "../protocol" */
/** @import {Card, Pile} from "./piles.js" */
import { cardElement, paint, UNNAMED } from "./cards.js";

/** @param {string} face */
const isNamed = (face) => Boolean(face) && face !== UNNAMED;
/** Whether they are one card, whichever way up. @param {string} a @param {string} b */
const same = (a, b) => a.slice(0, 2) === b.slice(0, 2);

/**
 * Change the piles' cards to match `wanted`. A face-down or unnamed card can stand for any card.
 * @param {Pile[]} piles @param {Piles} wanted @param {boolean} compact
 * @returns {{arrivals: Map<Card, number>, turned: Set<Card>}} the order in which cards changed
 *   pile, and those that changed face
 */
export function rematch(piles, wanted, compact) {
  /** @type {Card[]} */
  const loose = [];
  for (const { id, cards } of piles) {
    const faces = wanted[id] ?? [];
    const from = cards.findIndex(
      ({ face }, i) =>
        i >= faces.length || (isNamed(face) && isNamed(faces[i]) && !same(face, faces[i])),
    );
    if (from >= 0) loose.push(...cards.splice(from).reverse());
  }
  const [arrivals, turned] = [new Map(), new Set()];
  for (const { id, cards } of piles) {
    for (const [i, face] of (wanted[id] ?? []).entries()) {
      if (!cards[i]) {
        const own = loose.findIndex((card) => same(card.face, face));
        const at = own >= 0 ? own : loose.findIndex((card) => !isNamed(card.face) || !face);
        const [reused] = at >= 0 ? loose.splice(at, 1) : [];
        cards[i] = reused ?? { element: cardElement(face, compact), face, x: 0, y: 0, z: 0 };
        if (reused) arrivals.set(reused, arrivals.size);
      }
      if (cards[i].face !== face) {
        paint(cards[i].element, face, compact);
        cards[i].face = face;
        turned.add(cards[i]);
      }
    }
  }
  for (const card of loose) card.element.remove();
  return { arrivals, turned };
}
