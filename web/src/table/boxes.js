/** A small box layout of rows, columns and padding, from which the arrangements are built. */
import { sum } from "../base/numbers.js";

/** @typedef {{x: number, y: number, w: number, h: number}} Rect */
/**
 * @typedef {object} Box
 * @property {number} w
 * @property {number} h the least height that it needs
 * @property {number} spare how much more height it could use
 * @property {(area: Rect) => void} put called with at least its own size
 */
/** @typedef {Box | null | undefined | false} Maybe */

/** @param {Maybe[]} boxes */
const present = (boxes) => boxes.flatMap((box) => (box && box.w > 0 ? box : []));

/**
 * Lay boxes out side by side, centred.
 * @param {number} gap @param {Maybe[]} children @param {boolean} [apart] push them to the ends
 * @returns {Box}
 */
export function row(gap, children, apart) {
  const boxes = present(children);
  const w = sum(boxes.map((box) => box.w + gap)) - gap;
  const h = Math.max(0, ...boxes.map((box) => box.h));
  return {
    w,
    h,
    spare: Math.max(0, ...boxes.map((box) => box.h + box.spare - h)),
    put(area) {
      const slack = area.w - w;
      const between = apart && boxes.length > 1 ? slack / (boxes.length - 1) : 0;
      let x = area.x + (between ? 0 : slack / 2);
      for (const box of boxes) {
        box.put({ ...area, x, w: box.w });
        x += box.w + gap + between;
      }
    },
  };
}

/**
 * Lay boxes out one under another. Each gets its share of the spare height, and the last gets what is left.
 * @param {number} gap @param {Maybe[]} children @returns {Box}
 */
export function column(gap, children) {
  const boxes = present(children);
  const h = sum(boxes.map((box) => box.h + gap)) - gap;
  const spare = sum(boxes.map((box) => box.spare));
  return {
    w: Math.max(0, ...boxes.map((box) => box.w)),
    h,
    spare,
    put(area) {
      const share = Math.max(0, Math.min(1, (area.h - h) / (spare || 1)));
      let { y } = area;
      for (const box of boxes) {
        const height = box === boxes.at(-1) ? area.y + area.h - y : box.h + box.spare * share;
        box.put({ ...area, y, h: height });
        y += height + gap;
      }
    },
  };
}

/**
 * Give a box a margin all round, and more above.
 * @param {Box} box @param {number} margin @param {number} above
 * @param {(area: Rect) => void} [onPut] called with the whole area @returns {Box}
 */
export function padded(box, margin, above, onPut) {
  const [across, down] = [2 * margin, 2 * margin + above];
  return {
    w: box.w + across,
    h: box.h + down,
    spare: box.spare,
    put(area) {
      onPut?.(area);
      const { x, y, w, h } = area;
      box.put({ x: x + margin, y: y + margin + above, w: w - across, h: h - down });
    },
  };
}

/** Let a box in a column take all the height that the others do not want. @param {Box} box @returns {Box} */
export const stretched = (box) => ({ ...box, spare: 1e6 });

/** Move a box down its area, by a share of the height that it does not need.
 * @param {Box} box @param {number} share @param {number} most pixels @returns {Box} */
export const lowered = (box, share, most) => ({
  ...box,
  put(area) {
    const by = Math.max(0, Math.min(most, (area.h - box.h) * share));
    box.put({ ...area, y: area.y + by, h: area.h - by });
  },
});

/** Give a box only the height that it can use, with a share of the rest above it.
 * @param {Box} box @param {number} share @returns {Box} */
export const floated = (box, share) => ({
  ...box,
  put(area) {
    const h = Math.min(area.h, box.h + box.spare);
    box.put({ ...area, y: area.y + (area.h - h) * share, h });
  },
});

/** An empty box, which keeps others apart. @param {number} w @param {number} [spare] @returns {Box} */
export const spacer = (w, spare = 0) => ({ w, h: 0, spare, put() {} });

/** Keep a box to the foot of its area, and if asked to one side.
 * @param {Box} box @param {"left" | "right"} [side] @returns {Box} */
export const atEnd = (box, side) => ({
  ...box,
  put({ x, y, w, h }) {
    const left = side === "right" ? x + w - box.w : x;
    box.put({ x: left, y: y + h - box.h, w: side ? box.w : w, h: box.h });
  },
});

/** Cut a list into this many chunks, of lengths that differ by one at most.
 * @template T @param {T[]} items @param {number} count */
export const chunks = (items, count) =>
  Array.from({ length: count }, (_, i) =>
    items.slice(
      Math.round((i * items.length) / count),
      Math.round(((i + 1) * items.length) / count),
    ),
  );
