/** The arrangements of a game whose piles are cleared onto one goal: a shape, a row, or a ring. */
/** @import {GameFacts, PileFacts} from "../protocol" */
/** @import {Arrangement} from "./arrangements.js" */
/** @import {Box, Maybe, Rect} from "./boxes.js" */
/** @import {Parts} from "./parts.js" */
import { atEnd, column, floated, row, spacer, stretched } from "./boxes.js";
import { MIN_STEP } from "./sizes.js";

/** The most of a covered card's height that shows. Any more, and it would not look covered. */
const MOST_SHOWN = 0.58;

/** Make the box of single cards in overlapping rows. @param {Parts} parts @param {PileFacts[]} piles
 * @returns {Box} */
function shape(parts, piles) {
  const { w, h, gap, rank } = parts.geometry;
  const places = piles.flatMap(({ id, overlap }) => (overlap ? { id, ...overlap } : []));
  const rows = Math.max(...places.map((place) => place.row));
  const half = (w + Math.max(2, Math.round(gap * 0.45))) / 2;
  const across = w + half * Math.max(...places.map((place) => place.column));
  const least = Math.max(MIN_STEP, Math.round(rank * 1.1), Math.round(w * 0.42));
  const most = Math.max(least, Math.floor(h * MOST_SHOWN));
  /** @param {Rect} area */
  const put = (area) => {
    const step = Math.min(most, Math.floor((area.h - h) / rows));
    const left = area.x + (area.w - across) / 2;
    for (const { id, row, column } of places)
      parts.place(id, { x: left + column * half, y: area.y + row * step, w, h });
  };
  return { w: across, h: h + rows * least, spare: rows * (most - least), put };
}

/** Make the box of a goal that lies in a round hole. @param {Parts} parts @param {string} id @returns {Box} */
function hole(parts, id) {
  const { w, h, backdrops } = parts.geometry;
  const size = Math.round(Math.hypot(w, h) * 1.06);
  /** @param {Rect} area */
  const put = (area) => {
    const [x, y] = [area.x + area.w / 2, area.y + area.h / 2];
    const disc = { x: x - size / 2, y: y - size / 2, w: size, h: size };
    backdrops.push({ ...disc, kind: "goals", caption: "", line: 0, round: true });
    parts.place(id, { x: x - w / 2, y: y - h / 2, w, h });
  };
  return { w: size, h: size, spare: 0, put };
}

/**
 * Set the piles round the goal: some rows with piles on either side of it, and the rest above and below.
 * @param {Parts} parts @param {string} goal
 * @param {{rows: number, side: number, above: number}} ring `side` counts the piles on one side in a row
 */
function around(parts, goal, { rows, side, above }) {
  const { gap, w } = parts.geometry;
  const piles = [...parts.main];
  /** @param {number} count */
  const take = (count) => row(gap, piles.splice(0, count));
  /** @param {Box[]} boxes */
  const stack = (boxes) => column(Math.max(6, w * 0.12), boxes);
  const top = take(above);
  const halves = Array.from({ length: rows }, () => [take(side), take(side)]);
  const [left, right] = [0, 1].map((half) => stack(halves.map((pair) => pair[half])));
  const middle = row(gap, [left, hole(parts, goal), right]);
  return floated(stack([top, middle, take(piles.length)]), 0.45);
}

/** @param {GameFacts} facts @param {string} goal @returns {Arrangement[]} */
function rings(facts, goal) {
  const count = facts.piles.filter(({ zone }) => zone === "main").length;
  return [1, 2].flatMap((rows) =>
    [2, 3, 4].flatMap((side) => {
      const rest = count - 2 * side * rows;
      // A ring that is open below is worth having only for much larger cards.
      const forms = [
        [Math.ceil(rest / 2), 1],
        [rest, 0.85],
      ];
      return (rest < 2 * side ? [] : forms).map(([above, weight]) => ({
        name: `ring ${rows} ${side} ${above}`,
        weight,
        build: (parts) => around(parts, goal, { rows, side, above }),
      }));
    }),
  );
}

/** With a stock, the goal lies beside it: below the piles, or on the thumb's side of them.
 * @param {GameFacts} facts @param {boolean} leftHanded
 * @param {number} width of the table @param {number} height @returns {Arrangement[]} */
export function clearingArrangements(facts, leftHanded, width, height) {
  const goal = facts.piles.find(({ zone }) => zone === "goal")?.id ?? "";
  if (!facts.piles.some(({ deals }) => deals)) return rings(facts, goal);
  const shaped = facts.piles.filter(({ overlap }) => overlap);
  /** @param {Parts} parts */
  const body = (parts) =>
    shaped.length ? shape(parts, shaped) : row(parts.geometry.gap, parts.main);
  /** @param {number} gap @param {Maybe[]} boxes @param {boolean} [apart] */
  const handed = (gap, boxes, apart) => row(gap, leftHanded ? boxes.reverse() : boxes, apart);

  /** @param {Parts} parts @param {Parts} large those of the goal and the controls */
  function below(parts, large) {
    const { w, h, gap } = parts.geometry;
    const zoom = large.geometry.w / w;
    const controls = large.controlGroup();
    // A goal that is only a place to throw pairs keeps away from the cards in play.
    const apart = Boolean(facts.pairsTo);
    const boxes = [large.foundations(), controls && large.level(controls)];
    const foot = handed(apart ? gap : w * zoom * 0.3, boxes, apart);
    const between = spacer(1, h * (height > width ? zoom * 0.7 : 0.3));
    return floated(column(Math.max(3, w * 0.06), [body(parts), between, foot]), 0.55);
  }

  /** @param {Parts} parts */
  function beside(parts) {
    const { w, gap } = parts.geometry;
    const [first, controls] = [parts.foundations(), parts.controlBlock()];
    const side = facts.pairsTo
      ? column(6, [stretched(first), atEnd(controls)])
      : floated(column(w * 0.2, [first, controls]), 0.5);
    return handed(facts.pairsTo ? gap : gap * 2, [floated(body(parts), 0.5), side]);
  }

  /** @type {Arrangement[]} */
  const found = [
    { name: "below", weight: 1, build: (parts) => below(parts, parts) },
    { name: "beside", weight: 0.88, build: beside },
  ];
  if (facts.pairsTo || height < width) return found;
  return [
    ...found,
    { name: "large", weight: 1.05, build: (parts) => below(parts, parts.enlarged()) },
  ];
}
