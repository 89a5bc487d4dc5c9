/** Computes where the piles go, by trying every arrangement and taking the one with the largest cards. */
/** @import {GameFacts} from "../protocol" */
/** @import {Arrangement} from "./arrangements.js" */
/** @import {Rect} from "./boxes.js" */
/** @import {Needs} from "./parts.js" */
import { arrangements } from "./arrangements.js";
import { padded } from "./boxes.js";
import { MIN_STEP, Parts } from "./parts.js";

const RATIO = 1.4;
/** Card widths in pixels: the least, the least that is easy to tap, the least with pips, the most. */
const [SMALLEST, COMFORTABLE, FULL_FACE, LARGEST] = [12, 42, 70, 200];
/** Between piles, as a share of the card's width: the least and the most. */
const GAPS = [0.1, 0.3];
/** How much larger the cards must get for a game in progress to be set out another way. */
const HYSTERESIS = 1.35;

/** @typedef {{x: number, y: number}} Point */
/**
 * Where a queue's cards lie within its slot. From the next deal's `first` card, a step `along`
 * leads to the deal's next card, and a step `back` to the deal after.
 * @typedef {{first: Rect, along: Point, back: Point, size: number, lines: number, button: Rect}} Grid
 */
/**
 * `room` is the height that the pile may fill. With `indexOnly`, its cards show their index alone.
 * A `waste` shows that many cards, each `aside` to the left of the one that covers it.
 * @typedef {Rect & {room: number, indexOnly?: boolean, queue?: Grid,
 *   waste?: {shows: number, aside: number}}} Slot
 */
/**
 * @typedef {object} Geometry
 * @property {number} width of the table
 * @property {number} height
 * @property {number} w of a card
 * @property {number} h
 * @property {number} rank the size of a card's index
 * @property {number} step from one card of a pile to the next, where there is room
 * @property {number} gap between piles
 * @property {boolean} compact whether cards have one large suit in place of pips
 * @property {string} arrangement
 * @property {Record<string, Slot>} slots
 * @property {(Rect & {caption: string, above: number})[]} backdrops
 */
/**
 * @typedef {object} LayoutOptions
 * @property {boolean} [leftHanded]
 * @property {boolean} [largePrint]
 * @property {Partial<Needs>} [needs]
 * @property {Geometry} [previous] keep to its arrangement if that is possible, with cards no larger
 */

/** Size the index and the overlap for cards of this width. Large print has a part in pixels, so
 * that zooming the page enlarges it while the cards shrink.
 * @param {number} w @param {boolean} largePrint
 * @param {boolean} roomy covered cards are picked up too, and the table has the height for it */
function cardMetrics(w, largePrint, roomy) {
  const compact = largePrint || w < FULL_FACE;
  const rank = largePrint ? Math.min(w * 0.66, w * 0.3 + 18) : w * (compact ? 0.46 : 0.29);
  const step = Math.max(
    MIN_STEP,
    Math.round(w < 40 || (roomy && compact) ? w * 0.66 : 0),
    Math.round(rank * (compact ? 1.07 : 1.2)),
  );
  return { w, h: Math.round(w * RATIO), compact, rank, step };
}

/** Find by bisection the largest whole number in a range that passes, or the range's start.
 * @param {number} low @param {number} high @param {(value: number) => boolean} passes */
function largest(low, high, passes) {
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (passes(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** Lay a game out on a table of this size.
 * @param {GameFacts} facts @param {number} width @param {number} height @param {LayoutOptions} [options] @returns {Geometry} */
export function fit(
  facts,
  width,
  height,
  { leftHanded = false, largePrint = false, needs, previous } = {},
) {
  /** @param {Arrangement} arrangement @param {Needs} room @param {number} w @param {number} gap */
  function draft(arrangement, room, w, gap = Math.round(w * GAPS[0])) {
    /** @type {Geometry} */
    const geometry = {
      ...cardMetrics(w, largePrint, !facts.wraps && height > w * 9),
      width,
      height,
      gap,
      arrangement: arrangement.name,
      slots: {},
      backdrops: [],
    };
    const box = padded(arrangement.build(new Parts(facts, geometry, room)), Math.round(w * 0.1), 2);
    return { geometry, box, fits: box.w <= width && box.h <= height };
  }

  const { usualLength = facts.usualLength, lengths = {} } = needs ?? {};

  /** Rate a plan's card width, marked down where a pile of the usual length would have to fold.
   * Piles that wrap into rows are short, so only their width counts.
   * @param {Arrangement} arrangement @param {Needs} room @param {number} w */
  function rated(arrangement, room, w) {
    if (facts.wraps || room.usualLength === usualLength) return w;
    const { geometry, box } = draft(arrangement, room, w);
    box.put({ x: 0, y: 0, w: box.w, h: height });
    const slot = geometry.slots[facts.piles[0].id];
    const readable = Math.max(0, slot.room - slot.h) / MIN_STEP + 1;
    return w * Math.sqrt(Math.min(1, readable / usualLength));
  }

  /** @param {Needs} room */
  function best(room) {
    const plans = arrangements(facts, leftHanded).map((arrangement) => {
      const w = largest(
        SMALLEST,
        previous?.w ?? LARGEST,
        (each) => draft(arrangement, room, each).fits,
      );
      const kept =
        arrangement.name === previous?.arrangement && w >= Math.min(COMFORTABLE, previous.w * 0.85);
      const rating = rated(arrangement, room, w);
      const score = rating * arrangement.weight * (kept ? HYSTERESIS : 1);
      return { arrangement, room, w, rating, score };
    });
    return plans.reduce((most, plan) => (plan.score > most.score ? plan : most));
  }

  // Only where the cards would be tiny do long piles fold, and then fewer coming deals show.
  let plan = best({ usualLength, lengths, deals: 9 });
  for (const [longest, deals] of [
    [9, 9],
    [5, 9],
    [5, 5],
    [4, 3],
    [3, 1],
  ]) {
    if (plan.w >= COMFORTABLE) break;
    const other = best({ usualLength: Math.min(usualLength, longest), lengths: {}, deals });
    if (other.rating > plan.rating * 1.25) plan = other;
  }
  const { arrangement, room, w } = plan;
  const [least, most] = GAPS.map((share) => Math.round(w * share));
  const gap = largest(least, most, (each) => draft(arrangement, room, w, each).fits);
  const { geometry, box } = draft(arrangement, room, w, gap);
  box.put({ x: (width - box.w) / 2, y: 0, w: box.w, h: height });
  return geometry;
}
