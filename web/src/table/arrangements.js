/** The ways in which a game's piles can be set out. */
/** @import {GameFacts} from "../protocol" */
/** @import {Box, Maybe} from "./boxes.js" */
/** @import {Parts} from "./parts.js" */
import { column, row, runs } from "./boxes.js";

/**
 * @typedef {object} Arrangement
 * @property {string} name
 * @property {number} worth what its card size counts for, since some read more easily than others
 * @property {(parts: Parts) => Box} build
 */

/** What is dealt from lies under the thumb: on the right, or on the left for a left hand.
 * @param {GameFacts} facts @param {boolean} leftHanded @returns {Arrangement[]} */
export function arrangements(facts, leftHanded) {
  /** @param {Parts} parts @param {Maybe[]} boxes @param {boolean} [apart] */
  const handed = ({ geometry: { gap } }, boxes, apart) =>
    row(gap, leftHanded ? [...boxes].reverse() : boxes, apart);
  /** @param {Parts} parts @param {Maybe[]} boxes */
  const line = ({ geometry }, boxes) => row(geometry.gap, boxes);
  /** @param {Parts} parts @param {Maybe[]} boxes */
  const stack = ({ geometry }, boxes) => column(Math.max(6, geometry.w * 0.14), boxes);
  /** @param {Parts} parts @param {Box[]} boxes @param {number} rows */
  const grid = (parts, boxes, rows) =>
    stack(
      parts,
      runs(boxes, rows).map((run) => line(parts, run)),
    );
  /** @param {Parts} parts */
  const tray = (parts) =>
    parts.tray.length > 0 && parts.ground(line(parts, parts.tray), facts.tray);
  /** @param {Parts} parts @param {Box[]} groups the goals and the controls */
  const captioned = (parts, groups) =>
    groups.map((group, i) => parts.captioned(group, facts.captions?.[i]));
  /** @param {Parts} parts @param {Maybe} [end] */
  function head(parts, end) {
    const groups = [line(parts, parts.goals), handed(parts, [...parts.controls, end])];
    return handed(parts, captioned(parts, groups), true);
  }
  /** The goals and the controls, each as a grid. @param {Parts} parts @param {number} columns */
  const blocks = (parts, columns) =>
    captioned(
      parts,
      [parts.goals, parts.controls].map((boxes) =>
        grid(parts, boxes, Math.ceil(boxes.length / columns)),
      ),
    );

  /** Foundations above. The coming deals fall onto the tray, at the side.
   * @param {Parts} parts @param {number} rows */
  const above = (parts, rows) =>
    handed(parts, [
      stack(parts, [head(parts), grid(parts, parts.main, rows)]),
      column(3, [parts.fallingQueue(true), tray(parts)]),
    ]);

  /** Foundations at the side. The tray and the coming deals lie along the foot.
   * @param {Parts} parts @param {number} rows @param {number} columns */
  function beside(parts, rows, columns) {
    return stack(parts, [
      handed(parts, [grid(parts, parts.main, rows), stack(parts, blocks(parts, columns))], true),
      handed(parts, [tray(parts), parts.fallingQueue(false)], true),
    ]);
  }

  /** For a low table: the coming deals run along the top. @param {Parts} parts */
  const low = (parts) =>
    stack(parts, [
      head(parts, parts.slidingQueue(leftHanded)),
      handed(parts, [line(parts, parts.main), tray(parts)], true),
    ]);

  /** For long piles on a low table: nothing lies above them. @param {Parts} parts */
  const abreast = (parts) =>
    handed(parts, [
      stack(parts, [...parts.goals, ...parts.controls]),
      line(parts, parts.main),
      tray(parts),
      parts.fallingQueue(false),
    ]);

  /** For long piles between two groups that look alike. @param {Parts} parts */
  function flanked(parts) {
    const [goals, controls] = blocks(parts, 2);
    const groups = [goals, line(parts, parts.main), controls];
    return row(parts.geometry.gap * 2.5, leftHanded ? groups.reverse() : groups);
  }

  /** Foundations that only keep the score shrink into one column. @param {Parts} parts */
  const tally = (parts) =>
    handed(parts, [
      line(parts, parts.main),
      stack(parts, [...parts.controls, column(3, parts.slips)]),
    ]);

  const count = facts.piles.filter(({ zone }) => zone === "main").length;
  const hasQueue = facts.piles.some(({ queue }) => queue);
  /** @type {Arrangement[]} */
  const found = [];
  for (let rows = 1; rows === 1 || (facts.wraps && rows <= Math.min(3, count / 4)); rows++) {
    const worth = 0.93 ** (rows - 1);
    found.push({ name: `above ${rows}`, worth, build: (parts) => above(parts, rows) });
    for (const columns of hasQueue ? [1] : [1, 2, 3]) {
      const name = `beside ${rows} ${columns}`;
      found.push({ name, worth: worth * 0.9, build: (parts) => beside(parts, rows, columns) });
    }
  }
  if (facts.captions && !facts.tray && !hasQueue)
    found.push({ name: "flanked", worth: 1, build: flanked });
  if (hasQueue)
    found.push(
      { name: "low", worth: 0.9, build: low },
      { name: "abreast", worth: 0.8, build: abreast },
    );
  else if (!facts.tray && facts.piles.every(({ zone, minor }) => zone !== "goal" || minor))
    found.push({ name: "tally", worth: 0.95, build: tally });
  return found;
}
