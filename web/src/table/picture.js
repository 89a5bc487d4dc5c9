/** Lays out the cards for a picture of a table. It needs no page, so the build uses it too. */
/** @import {SiteGame} from "../protocol" */
import { fit } from "./geometry.js";
/** @import {Rect} from "./boxes.js" */
import { queued } from "./queue.js";
import { fanned } from "./spread.js";

/**
 * @typedef {object} Pictured
 * @property {string | null} face "" for a back, and null for an empty place
 * @property {number} x
 * @property {number} y
 * @property {number} w
 * @property {number} h
 * @property {number} shown the height left uncovered
 * @property {number} [tilt] degrees. Only the small cards of a coming deal have one.
 */

/** @param {SiteGame} facts @param {number} width @param {number} height
 * @returns {{cards: Pictured[], rim: (Rect & {radius?: number}) | undefined}} the rim runs round the foundations */
export function pictured(facts, width, height) {
  // No pile grows in a picture, so the longest says how much room they need.
  const lengths = facts.piles
    .filter((pile) => pile.fanned && pile.zone !== "lead")
    .map(({ id }) => facts.picture[id].length);
  const usualLength = Math.min(facts.usualLength, Math.max(6, ...lengths));
  const geometry = fit(facts, width, height, { needs: { usualLength } });
  const cards = facts.piles
    .filter((pile) => !pile.button && !(pile.overlap && !facts.picture[pile.id].length))
    .flatMap((pile) => {
      const [slot, all] = [geometry.slots[pile.id], facts.picture[pile.id]];
      const { w, h } = slot.queue?.card ?? slot;
      const faces = pile.fanned || slot.queue ? all : all.slice(-1);
      const { spots } = slot.queue ? queued(faces, slot.queue) : fanned(faces, slot, geometry);
      const over = pile.overlap?.coveredBy.find((id) => facts.picture[id].length);
      if (over) spots[0].shown = geometry.slots[over].y - slot.y;
      return (spots.length ? spots : [{ x: 0, y: 0, shown: h }]).map((spot, i) => {
        return { ...spot, face: faces[i] ?? null, x: slot.x + spot.x, y: slot.y + spot.y, w, h };
      });
    });
  // A picture has no captions, so the rim keeps the same margin above as at the sides.
  const inlay = geometry.backdrops.find(({ kind }) => kind === "goals");
  if (inlay?.round) return { cards, rim: { ...inlay, radius: inlay.w / 2 } };
  const first = geometry.slots[facts.piles.find(({ zone }) => zone === "goal")?.id ?? ""];
  const y = inlay && first ? first.y - (first.x - inlay.x) : 0;
  return { cards, rim: inlay && { x: inlay.x, y, w: inlay.w, h: inlay.y + inlay.h - y } };
}
