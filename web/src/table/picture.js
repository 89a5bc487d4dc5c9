/** Lays out the cards for a picture of a table. It needs no page, so the build uses it too. */
/** @import {SiteGame} from "../protocol" */
import { fit } from "./geometry.js";
import { fanned, queued } from "./spread.js";

/**
 * @typedef {object} Pictured
 * @property {string | null} face "" for a back, and null for an empty place
 * @property {number} x
 * @property {number} y
 * @property {number} w
 * @property {number} h
 * @property {number} shown the height left uncovered
 */

/** @param {SiteGame} facts @param {number} width @param {number} height @returns {Pictured[]} */
export function pictured(facts, width, height) {
  // No pile grows in a picture, so the longest says how much room they need.
  const lengths = facts.piles
    .filter((pile) => pile.fanned)
    .map(({ id }) => facts.picture[id].length);
  const usualLength = Math.min(facts.usualLength, Math.max(6, ...lengths));
  const geometry = fit(facts, width, height, { needs: { usualLength } });
  return facts.piles
    .filter((pile) => !pile.button)
    .flatMap((pile) => {
      const [slot, all] = [geometry.slots[pile.id], facts.picture[pile.id]];
      const { w, h } = slot.queue?.first ?? slot;
      const faces = pile.fanned || slot.queue ? all : all.slice(-1);
      const { spots } = slot.queue ? queued(faces, slot.queue) : fanned(faces, slot, geometry);
      return (spots.length ? spots : [{ x: 0, y: 0, shown: h }]).map(({ x, y, shown }, i) => {
        return { face: faces[i] ?? null, x: slot.x + x, y: slot.y + y, w, h, shown };
      });
    });
}
