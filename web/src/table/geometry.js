/** Computes where the piles go, by trying every arrangement and taking the one with the largest cards. */
/** @import {GameFacts} from "../protocol" */
/** @import {Arrangement} from "./arrangements.js" */
/** @import {Rect} from "./boxes.js" */
/** @import {Needs} from "./parts.js" */
/** @import {Grid} from "./queue.js" */
import { arrangements } from "./arrangements.js";
import { padded } from "./boxes.js";
import { Parts } from "./parts.js";
import { MIN_STEP } from "./sizes.js";

/** A card's height over its width: the usual, and the most for small and for very small cards. */
const [RATIO, TALL, TALLEST] = [1.4, 1.6, 1.8];
/** Card widths in pixels: the least of all, the least that is easy to read, to tap, and with pips, and the most. */
const [SMALLEST, READABLE, COMFORTABLE, FULL_FACE, LARGEST] = [12, 30, 42, 70, 200];
const ALL = Number.POSITIVE_INFINITY;
/** Between piles, as a share of the card's width: the least and the most. */
const GAPS = [0.1, 0.3];
/** From this many piles on, each has so little height that a long one takes room from the others
 * before it folds. */
const MANY = 16;
/** How much larger the cards must get for a game in progress to be set out another way. */
const HYSTERESIS = 1.35;

/** @typedef {{x: number, y: number}} Point */
/** A panel under a group of piles. `line` is the height of its caption.
 * @typedef {Rect & {kind: "goals" | "cells" | "tray", caption: string, line: number,
 *   round?: boolean}} Backdrop */
/**
 * `room` is the height that the pile may fill. With `indexOnly`, its cards show their index alone.
 * A `waste` shows that many cards, each `aside` to the left of the one that covers it.
 * Each of the `packets` lies `aside` to the left of the one beneath, and a full stock reaches `side` beyond its slot.
 * `backStep` replaces the table's, and `zoom` is how much larger than the table's its cards are.
 * @typedef {Rect & {room: number, indexOnly?: boolean, backStep?: number, zoom?: number, queue?: Grid,
 *   waste?: {shows: number, aside: number}, packets?: {size: number, aside: number, side: number}}} Slot
 */
/**
 * @typedef {object} Geometry
 * @property {number} width of the table
 * @property {number} height
 * @property {number} w of a card
 * @property {number} h
 * @property {number} rank the size of a card's index
 * @property {number} step from one card of a pile to the next, where there is room
 * @property {number} backStep the same, from a face-down card
 * @property {number} gap between piles
 * @property {boolean} compact whether cards have one large suit in place of pips
 * @property {string} arrangement
 * @property {Record<string, Slot>} slots
 * @property {Backdrop[]} backdrops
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
 * @param {number} w @param {number} h @param {boolean} largePrint
 * @param {boolean} roomy the table has the height to spread its piles for a finger */
function cardMetrics(w, h, largePrint, roomy) {
  const compact = largePrint || w < FULL_FACE;
  const rank = largePrint ? Math.min(w * 0.66, w * 0.3 + 18) : w * (compact ? 0.46 : 0.29);
  const step = Math.max(
    MIN_STEP,
    Math.round(w < 40 || (roomy && compact) ? h * 0.48 : 0),
    Math.round(rank * (compact ? 1.07 : 1.2)),
  );
  const backStep = Math.round(roomy && compact ? (h - w) * 0.7 : Math.max(7, w * 0.13));
  return { w, h, compact, rank, step, backStep };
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
  const look = { leftHanded, largePrint };

  /** @param {Arrangement} arrangement @param {Needs} room @param {number} w */
  function draft(arrangement, room, w, gap = Math.round(w * GAPS[0]), h = Math.round(w * RATIO)) {
    /** @type {Geometry} */
    const geometry = {
      ...cardMetrics(w, h, largePrint, height > w * (facts.wraps ? 11 : 9)),
      width,
      height,
      gap,
      arrangement: arrangement.name,
      slots: {},
      backdrops: [],
    };
    const parts = new Parts(facts, geometry, room, look);
    const box = padded(arrangement.build(parts), Math.round(w * 0.1), 2);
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
    const plans = arrangements(facts, leftHanded, width, height).map((arrangement) => {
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

  // Only where the cards would be small do long piles fold, and only where they would be too small
  // to read do fewer coming deals show.
  let plan = best({ usualLength, lengths, deals: ALL });
  const many = facts.piles.filter(({ zone }) => zone === "main").length >= MANY;
  for (const [longest, deals] of [
    [9, ALL],
    [5, ALL],
    [5, 5],
    [4, 3],
    [3, 1],
  ]) {
    if (plan.w >= (deals === ALL ? COMFORTABLE : READABLE)) break;
    const grown = many && deals === ALL ? lengths : {};
    const other = best({ usualLength: Math.min(usualLength, longest), lengths: grown, deals });
    if (other.rating > plan.rating * (facts.wraps ? 1.25 : 1.15)) plan = other;
  }
  const { arrangement, room, w } = plan;
  const [least, widest] = GAPS.map((share) => Math.round(w * share));
  const gap = largest(least, widest, (each) => draft(arrangement, room, w, each).fits);
  // Small cards grow taller, as long as a card's height is left over for the piles.
  const most = w < COMFORTABLE ? TALLEST : w < FULL_FACE ? TALL : RATIO;
  const [usual, tallest] = [RATIO, most].map((ratio) => Math.round(w * ratio));
  const h = largest(
    usual,
    tallest,
    (each) => draft(arrangement, room, w, gap, each).box.h + each <= height,
  );
  const { geometry, box } = draft(arrangement, room, w, gap, h);
  box.put({ x: (width - box.w) / 2, y: 0, w: box.w, h: height });
  return geometry;
}
