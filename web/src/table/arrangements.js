/** Lists the arrangements in which a game's piles can be laid out, for `fit` to choose from. */
/** @import {GameFacts} from "../protocol" */
/** @import {Box, Maybe} from "./boxes.js" */
/** @import {Parts} from "./parts.js" */
import { atEnd, chunks, column, lowered, row, stretched } from "./boxes.js";
import { clearingArrangements } from "./clearing.js";

/**
 * @typedef {object} Arrangement
 * @property {string} name
 * @property {number} weight multiplies its card size in that choice, since some are easier to play on
 * @property {(parts: Parts) => Box} build
 */

/** The height, in widths or in pixels, from which an upright table can spare a row above the piles and one below. */
const [TALL_SHAPE, TALL] = [1.3, 600];

/** List the arrangements that suit this game. Each keeps the stock and the cells near the thumb:
 * on the right, or on the left for a left-handed player. None has the foundations as a column of cards.
 * @param {GameFacts} facts @param {boolean} leftHanded
 * @param {number} width of the table @param {number} height @returns {Arrangement[]} */
export function arrangements(facts, leftHanded, width, height) {
  if (facts.clears) return clearingArrangements(facts, leftHanded, width, height);
  /** @param {Parts} parts @param {Maybe[]} boxes @param {boolean} [apart] */
  const handed = ({ geometry: { gap } }, boxes, apart) =>
    row(gap, leftHanded ? [...boxes].reverse() : boxes, apart);
  /** @param {Parts} parts @param {Maybe[]} boxes */
  const line = ({ geometry }, boxes) => row(geometry.gap, boxes);
  /** @param {Parts} parts @param {Maybe[]} boxes */
  const stack = ({ geometry }, boxes) =>
    column(Math.max(6, (geometry.h - geometry.w) * 0.4), boxes);
  /** @param {Parts} parts @param {Box[]} boxes @param {number} rows */
  const grid = (parts, boxes, rows) =>
    stack(
      parts,
      chunks(boxes, rows).map((chunk) => line(parts, chunk)),
    );
  /** The foundations and the controls in one row. @param {Parts} parts */
  function head(parts) {
    const group = parts.controlGroup();
    return handed(parts, [parts.foundations(), group && parts.level(group)], true);
  }

  /** Foundations above, and the tray at the side.
   * @param {Parts} parts @param {number} rows @param {boolean} [low] */
  const above = (parts, rows, low) =>
    handed(parts, [stack(parts, [head(parts), grid(parts, parts.main, rows)]), parts.tray(low)]);

  /** Foundations in a block at the side, over the controls.
   * @param {Parts} parts @param {number} rows @param {number} columns */
  function beside(parts, rows, columns) {
    const group = parts.controlGroup(columns);
    const side = stack(parts, [stretched(parts.foundations(2)), group && atEnd(group)]);
    return handed(parts, [grid(parts, parts.main, rows), side, parts.tray(true)], true);
  }

  /** For an upright table: foundations above, and the controls at the foot.
   * @param {Parts} parts @param {number} rows @param {boolean} [large] the controls are enlarged */
  function upright(parts, rows, large) {
    const group = (large ? parts.enlarged() : parts).controlGroup();
    const foot = group && atEnd(group, leftHanded ? "left" : "right");
    // A tall table has more height than the piles need, and lower down they are easier to reach.
    const { h } = parts.geometry;
    const main = lowered(grid(parts, parts.main, rows), 0.17, h * 0.55);
    return lowered(stack(parts, [parts.foundations(), stretched(main), foot]), 0.08, h * 0.3);
  }

  /** For an upright table with one row to spare: it lies at the foot. @param {Parts} parts */
  const below = (parts) => stack(parts, [stretched(line(parts, parts.main)), atEnd(head(parts))]);

  /** For long piles, with the foundations and the cells on either side. @param {Parts} parts */
  function flanked(parts) {
    const groups = [parts.foundations(2), line(parts, parts.main), parts.controlGroup(2)];
    return row(parts.geometry.gap * 2.5, leftHanded ? groups.reverse() : groups);
  }

  /** Foundations that only keep the score shrink into one column. @param {Parts} parts */
  const scoreColumn = (parts) =>
    handed(parts, [
      line(parts, parts.main),
      stack(parts, [stretched(parts.score()), ...parts.squaredControls.map((box) => atEnd(box))]),
    ]);

  /** @param {string} zone */
  const inZone = (zone) => facts.piles.filter((pile) => pile.zone === zone);
  const isUpright = height > width;
  const isTall = height > Math.min(TALL, width * TALL_SHAPE);
  const hasTray = inZone("tray").length > 0 || facts.piles.some(({ queue }) => queue);
  const hasStock = facts.piles.some(({ deals }) => deals);
  const hasCells = Boolean(facts.captions[1]);
  // Two decks make the cards small, and their foundations leave no room in that row for a waste.
  const crowded = facts.piles.some(({ waste }) => waste) && inZone("goal").length > 4;
  const mostRows = facts.wraps ? Math.max(1, Math.min(3, inZone("main").length / 4)) : 1;
  /** @type {Arrangement[]} */
  const found = [];
  /** @param {string} name @param {number} weight @param {Arrangement["build"]} build */
  const offer = (name, weight, build) => found.push({ name, weight, build });

  for (let rows = 1; rows <= mostRows; rows++) {
    const weight = 0.93 ** (rows - 1);
    offer(`above ${rows}`, weight, (parts) => above(parts, rows));
    if (hasTray) offer(`low ${rows}`, weight * 0.95, (parts) => above(parts, rows, true));
    for (const columns of isUpright || hasTray ? [] : [2, 3])
      offer(`beside ${rows} ${columns}`, weight * 0.9, (parts) => beside(parts, rows, columns));
    if (!hasTray && (hasStock || hasCells) && isUpright) {
      const bonus = isTall ? (facts.wraps ? 1.1 : 1.25) : 0.95;
      offer(`upright ${rows}`, weight * bonus, (parts) => upright(parts, rows));
      if (crowded)
        offer(`large ${rows}`, weight * bonus * 1.02, (parts) => upright(parts, rows, true));
    }
  }
  // For a low table on which a pile has grown long: nothing lies above it.
  if (hasTray && !isUpright) offer("abreast", 0.8, (parts) => beside(parts, 1, 2));
  if (hasTray) return found;
  if (hasStock && isUpright) offer("below", crowded ? 0.9 : facts.wraps ? 1 : 1.15, below);
  if (!hasStock && !facts.wraps && !isUpright) offer("flanked", 1, flanked);
  if (inZone("goal").every(({ scoreOnly }) => scoreOnly)) offer("score column", 0.92, scoreColumn);
  return found;
}
