/** Chooses each arrow's curve and the place of its number, clear of the ranks and of each other. */
/** @import {Rect} from "./boxes.js" */
/** @import {Point} from "./geometry.js" */

/** @typedef {{area: Rect, index: Rect}} End where an arrow may end on a card, and what it must not hide */
/** @typedef {{from: End, to: End | null, label: {w: number, h: number}}} Step a deal goes to nowhere */
/** @typedef {{size: number, width: number, height: number, indices: Rect[]}} Room `size` is a number's */
/** @typedef {[Point, Point, Point]} Curve a quadratic Bézier curve */

/** How far a curve's control point may lie to the side, as a share of its length. */
const BENDS = [0.16, -0.16, 0.32, -0.32, 0.55, -0.55];
/** Where along a curve its outline has a corner, and a number may lie. */
const SHARES = Array.from({ length: 25 }, (_, i) => i / 24);

/** @param {Curve} curve @param {number} t @returns {Point} */
function along([a, b, c], t) {
  const [p, q, r] = [(1 - t) ** 2, 2 * t * (1 - t), t * t];
  return { x: p * a.x + q * b.x + r * c.x, y: p * a.y + q * b.y + r * c.y };
}

/** @param {Point} a @param {Point} b */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @param {Point} centre @param {number} w @param {number} h @returns {Rect} */
const around = ({ x, y }, w, h = w) => ({ x: x - w / 2, y: y - h / 2, w, h });

/** Measure the share of a box that lies over some others. @param {Rect} a @param {Rect[]} others */
function over(a, others) {
  let area = 0;
  for (const b of others) {
    const w = Math.min(a.x + a.w, b.x + b.w) - Math.max(a.x, b.x);
    if (w > 0) area += w * Math.max(0, Math.min(a.y + a.h, b.y + b.h) - Math.max(a.y, b.y));
  }
  return area / (a.w * a.h);
}

/** @param {Rect} box @param {Room} room */
const outside = (box, { width, height }) => 1 - over(box, [{ x: 0, y: 0, w: width, h: height }]);

/** Cover a curve with small boxes. @param {Curve} curve @param {number} size */
function trace(curve, size) {
  const count = Math.ceil((distance(curve[0], curve[1]) * 4) / size) + 1;
  return Array.from({ length: count }, (_, i) => around(along(curve, i / count), size / 2));
}

/** List where on a card an arrow may end, the middle first. @param {End} end @param {number} size */
function spotsOn({ area: { x, y, w, h } }, size) {
  const heights = h > size * 1.6 ? [0.5, 0.8, 0.2] : [0.5];
  return [0.5, 0.28, 0.72].flatMap((across) =>
    heights.map((down) => ({ x: x + w * across, y: y + h * down })),
  );
}

/** @template T @param {T[]} options @param {(option: T, place: number) => number} cost */
function cheapest(options, cost) {
  const costs = options.map(cost);
  return options[costs.indexOf(Math.min(...costs))];
}

/** List the indices of the cards that the moves are about. @param {Step[]} steps */
const involved = (steps) => steps.flatMap(({ from, to }) => [from.index, (to ?? from).index]);

/** Route the arrows in order, each around those before it.
 * @param {Step[]} steps @param {Room} room @returns {(Curve | null)[]} */
export function routes(steps, room) {
  const [{ size }, ranks] = [room, involved(steps)];
  const [ends, lines] = /** @type {Rect[][]} */ ([[], []]);
  /** @param {End} end @param {End} other */
  const pointOn = (end, other) => {
    const [far] = spotsOn(other, size);
    const point = cheapest(spotsOn(end, size), (each, i) => {
      const crowds = 5 * over(around(each, size), ends) + 2 * over(around(each, size / 2), ranks);
      return crowds + distance(each, far) / end.area.w / 2 + i / 30;
    });
    ends.push(around(point, size));
    return point;
  };
  const pairs = steps.map(({ from, to }) => to && [pointOn(from, to), pointOn(to, from)]);
  return pairs.map((pair) => {
    if (!pair) return null;
    const [a, c] = pair;
    const length = distance(a, c) || 1;
    // A short arrow bends further, to have room for its head and its number.
    const reach = Math.max(1, (size * 5) / length);
    /** @type {Curve[]} */
    const curves = BENDS.map((bend) => bend * reach).map((bend) => [
      a,
      { x: (a.x + c.x) / 2 + (c.y - a.y) * bend, y: (a.y + c.y) / 2 - (c.x - a.x) * bend },
      c,
    ]);
    const avoided = [...ranks, ...lines, ...ends];
    /** @param {Rect} box */
    const hides = (box) =>
      9 * outside(box, room) + over(box, avoided) + over(box, room.indices) / 8;
    const curve = cheapest(curves, (each, i) =>
      trace(each, size).reduce((sum, box) => sum + hides(box), (i >> 1) * (0.6 + length / 400)),
    );
    lines.push(...trace(curve, size));
    return curve;
  });
}

/** Put each number on its arrow, as near the tail as it can be, or on the pile that deals.
 * @param {Step[]} steps @param {(Curve | null)[]} curves @param {Room} room @returns {Rect[]} */
export function placeLabels(steps, curves, room) {
  const [{ size }, ranks] = [room, involved(steps)];
  const heads = curves.flatMap((curve) => (curve ? around(curve[2], size) : []));
  const lines = curves.map((curve) => (curve ? trace(curve, size) : []));
  /** @type {Rect[]} */
  const placed = [];
  for (const [i, { from, label }] of steps.entries()) {
    const curve = curves[i];
    const points = curve ? SHARES.map((t) => along(curve, t)) : spotsOn(from, size);
    const others = [...room.indices, ...lines.filter((_, j) => j !== i).flat()];
    // It may stand beside its arrow, where there is no room on it.
    const options = points.flatMap((point) =>
      [0, 1, -1, 2, -2].flatMap((dy) =>
        [0, 1, -1].map((dx) => {
          const centre = { x: point.x + (dx * label.w) / 2, y: point.y + (dy * size) / 2 };
          const aside = (Math.abs(dx) + dy * dy) * 0.8;
          const cost = aside + Math.sqrt(distance(point, points[0]) / size) * 0.7;
          return { box: around(centre, label.w, label.h), cost };
        }),
      ),
    );
    const { box } = cheapest(
      options,
      ({ box, cost }) =>
        cost +
        200 * (over(box, placed) + outside(box, room)) +
        40 * over(box, ranks) +
        8 * over(box, heads) +
        2 * over(box, others),
    );
    placed.push(box);
  }
  return placed;
}

/** Give an arrow's outline as path data: a dot, and a shaft that widens toward its head.
 * @param {Curve} curve @param {number} size */
export function outline(curve, size) {
  const tip = curve[2];
  let neck = 1;
  while (neck > 0.4 && distance(along(curve, neck), tip) < size * 0.62) neck -= 0.004;
  /** @param {number} t @param {number} by how far to the side */
  const beside = (t, by) => {
    const [here, ahead] = [along(curve, t), t < neck ? along(curve, t + 0.01) : tip];
    const scale = (by * size) / (distance(here, ahead) || 1);
    return { x: here.x + (ahead.y - here.y) * scale, y: here.y - (ahead.x - here.x) * scale };
  };
  /** @param {number} sign */
  const side = (sign) => [
    ...SHARES.map((share) => beside(share * neck, sign * (0.07 + share * 0.04))),
    beside(neck, sign * 0.33),
  ];
  const points = [...side(1), tip, ...side(-1).reverse()];
  const [{ x, y }, r] = [curve[0], size * 0.19];
  const dot = `M${x - r} ${y}a${r} ${r} 0 1 1 0 .01Z`;
  return `M${points.map((each) => `${each.x} ${each.y}`).join("L")}Z${dot}`;
}
