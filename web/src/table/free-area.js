/** Finds the largest empty rectangle among some others. */
/** @import {Rect} from "./boxes.js" */

/**
 * List the parts of an area that lie to the left of, right of, above and below an obstacle.
 * @param {Rect} area @param {Rect} taken @returns {Rect[]}
 */
function around(area, taken) {
  const [right, bottom] = [taken.x + taken.w, taken.y + taken.h];
  const parts = [
    { ...area, w: taken.x - area.x },
    { ...area, x: right, w: area.x + area.w - right },
    { ...area, h: taken.y - area.y },
    { ...area, y: bottom, h: area.y + area.h - bottom },
  ];
  const apart = parts.some(({ w, h }, i) => (i < 2 ? w >= area.w : h >= area.h));
  return apart ? [area] : parts.filter(({ w, h }) => w > 0 && h > 0);
}

/** @param {Rect} whole @param {Rect[]} taken @param {(area: Rect) => number} measure
 * @returns {Rect | undefined} */
export const largestFree = (whole, taken, measure) =>
  taken
    .reduce((areas, each) => areas.flatMap((area) => around(area, each)), [whole])
    .sort((a, b) => measure(b) - measure(a))[0];
