/** Fits the real table's geometry to a position that is being set up. */
/** @import {DraftPlace, DraftView, GameFacts, PileFacts} from "../../protocol" */
/** @import {Geometry, LayoutOptions, Slot} from "../../table/geometry.js" */
import { fit } from "../../table/geometry.js";
import { MIN_BACK, MIN_STEP } from "../../table/sizes.js";
import { fanned } from "../../table/spread.js";

/** Pixels: the least height of a table, and how much it grows by when a pile does not fit. */
const [LOWEST, GROWTH] = [220, 28];
/** The places that a pile under way starts with room for: where piles wrap into rows, and elsewhere. */
const [SHORT_PILE, LONG_PILE] = [4, 7];

/** @param {DraftPlace} place */
const isBack = ({ face, kind }) => kind === "down" && !face;

/** @param {DraftPlace[]} places @param {Slot} slot @param {Geometry} geometry */
export const spreadOf = (places, slot, geometry) =>
  fanned(
    places.map((place) => (isBack(place) ? "" : place.kind)),
    slot,
    geometry,
  );

/** Whether no card has to be folded away. @param {DraftView} view @param {GameFacts} facts @param {Geometry} geometry */
export const showsAll = ({ piles }, facts, geometry) =>
  piles.every(
    ({ id, places }, i) =>
      !facts.piles[i].fanned || !spreadOf(places, geometry.slots[id], geometry).folded,
  );

/** A face-up stock lies squared, since its cards are listed when they are wanted.
 * @param {PileFacts} pile @returns {PileFacts} */
const squared = (pile) =>
  pile.queue ? { ...pile, queue: null, packets: pile.queue, zone: "tray" } : pile;

/** Lay a draft out with every card in view. If that takes more than this height, the table scrolls.
 * @param {DraftView} view @param {GameFacts} facts @param {number} width @param {number} height
 * @param {LayoutOptions} options */
export function fitDraft(view, facts, width, height, options) {
  const lengths = view.piles.map(({ places }, i) =>
    facts.piles[i].zone === "main"
      ? places.length - places.filter(isBack).length * (1 - MIN_BACK / MIN_STEP)
      : 0,
  );
  const usual = Math.min(facts.usualLength, facts.wraps ? SHORT_PILE : LONG_PILE);
  const needs = { usualLength: Math.ceil(Math.max(view.underway ? usual : 2, ...lengths)) };
  const table = { ...facts, piles: facts.piles.map(squared) };
  let geometry = fit(table, width, Math.max(LOWEST, height), { ...options, needs });
  // A pasted pile may be far too long, so the steps grow.
  for (let tries = 1; tries < 12 && !showsAll(view, facts, geometry); tries++)
    geometry = fit(table, width, geometry.height + GROWTH * tries, {
      ...options,
      needs,
      previous: geometry,
    });
  return geometry;
}
