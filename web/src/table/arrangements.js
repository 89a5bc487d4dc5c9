/** Lists the arrangements in which a game's piles can be laid out, for `fit` to choose from. */
/** @import {GameFacts} from "../protocol" */
/** @import {Box, Maybe} from "./boxes.js" */
/** @import {Parts} from "./parts.js" */
import { chunks, column, row } from "./boxes.js";

/**
 * @typedef {object} Arrangement
 * @property {string} name
 * @property {number} weight multiplies its card size in that choice, since some are easier to read
 * @property {(parts: Parts) => Box} build
 */

/** List the arrangements that suit this game. Each keeps the stock and the cells near the thumb:
 * on the right, or on the left for a left-handed player.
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
      chunks(boxes, rows).map((chunk) => line(parts, chunk)),
    );
  /** @param {Parts} parts */
  const tray = (parts) =>
    parts.tray.length > 0 && parts.backdrop(line(parts, parts.tray), facts.tray);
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

  /** Foundations above. At the side, the coming deals lie above the tray.
   * @param {Parts} parts @param {number} rows */
  const above = (parts, rows) =>
    handed(parts, [
      stack(parts, [head(parts), grid(parts, parts.main, rows)]),
      column(3, [parts.queueInRows(true), tray(parts)]),
    ]);

  /** Foundations at the side. The tray and the coming deals lie along the foot.
   * @param {Parts} parts @param {number} rows @param {number} columns */
  function beside(parts, rows, columns) {
    return stack(parts, [
      handed(parts, [grid(parts, parts.main, rows), stack(parts, blocks(parts, columns))], true),
      handed(parts, [tray(parts), parts.queueInRows(false)], true),
    ]);
  }

  /** For a low table: the coming deals run along the top. @param {Parts} parts */
  const low = (parts) =>
    stack(parts, [
      head(parts, parts.queueInColumns(leftHanded)),
      handed(parts, [line(parts, parts.main), tray(parts)], true),
    ]);

  /** For long piles on a low table: nothing lies above them. @param {Parts} parts */
  const abreast = (parts) =>
    handed(parts, [
      stack(parts, [...parts.goals, ...parts.controls]),
      line(parts, parts.main),
      tray(parts),
      parts.queueInRows(false),
    ]);

  /** For long piles, with the captioned groups on either side. @param {Parts} parts */
  function flanked(parts) {
    const [goals, controls] = blocks(parts, 2);
    const groups = [goals, line(parts, parts.main), controls];
    return row(parts.geometry.gap * 2.5, leftHanded ? groups.reverse() : groups);
  }

  /** For more cells than fit beside the foundations: each group has a row. @param {Parts} parts */
  const stacked = (parts) =>
    stack(parts, [
      ...captioned(parts, [line(parts, parts.goals), handed(parts, parts.controls)]),
      line(parts, parts.main),
    ]);

  /** Foundations that only keep the score shrink into one column. @param {Parts} parts */
  const scoreColumn = (parts) =>
    handed(parts, [
      line(parts, parts.main),
      stack(parts, [...parts.controls, column(3, parts.goalStrips)]),
    ]);

  const count = facts.piles.filter(({ zone }) => zone === "main").length;
  const hasQueue = facts.piles.some(({ queue }) => queue);
  /** @type {Arrangement[]} */
  const found = [];
  for (let rows = 1; rows === 1 || (facts.wraps && rows <= Math.min(3, count / 4)); rows++) {
    const weight = 0.93 ** (rows - 1);
    found.push({ name: `above ${rows}`, weight, build: (parts) => above(parts, rows) });
    // A caption is wider than one card.
    for (const columns of hasQueue ? [1] : facts.captions ? [2, 3] : [1, 2, 3]) {
      const name = `beside ${rows} ${columns}`;
      found.push({ name, weight: weight * 0.9, build: (parts) => beside(parts, rows, columns) });
    }
  }
  if (facts.captions && !facts.tray && !hasQueue)
    found.push(
      { name: "flanked", weight: 1, build: flanked },
      { name: "stacked", weight: 0.8, build: stacked },
    );
  if (hasQueue)
    found.push(
      { name: "low", weight: 0.9, build: low },
      { name: "abreast", weight: 0.8, build: abreast },
    );
  else if (!facts.tray && facts.piles.every(({ zone, scoreOnly }) => zone !== "goal" || scoreOnly))
    found.push({ name: "score column", weight: 0.95, build: scoreColumn });
  return found;
}
