/** Positions the cards within one pile. A pile tightens as it grows, and at last folds its middle. */
/** @import {Geometry, Grid, Slot} from "./geometry.js" */
import { MIN_STEP } from "./parts.js";

const FOLD = 20;

/** @typedef {{x: number, y: number, shown: number}} Spot `shown` is the height left uncovered */
/** @typedef {{spots: Spot[], folded: number, foldAt: number}} Spread relative to the pile's slot */

/** Position a squared pile, which shows its depth a little. @param {string[]} cards @param {Slot} slot @returns {Spread} */
export function squared(cards, { w, h, indexOnly, waste }) {
  const depth = indexOnly || waste?.aside ? 0 : w / 2400;
  const spots = cards.map((_, i) => ({
    x: waste ? -Math.round(Math.min(cards.length - 1 - i, waste.shows - 1) * waste.aside) : 0,
    y: -Math.round(i * depth),
    shown: h,
  }));
  return { spots, folded: 0, foldAt: 0 };
}

/** Position a stock deal by deal. @param {string[]} cards @param {Grid} grid @returns {Spread} */
export function queued(cards, { first, along, back, size, lines }) {
  const spots = cards.map((_, i) => {
    const fromTop = cards.length - 1 - i;
    const [nth, deal] = [fromTop % size, Math.min(Math.floor(fromTop / size), lines - 1)];
    const [x, y] = [
      first.x + nth * along.x + deal * back.x,
      first.y + nth * along.y + deal * back.y,
    ];
    return { x, y, shown: first.h };
  });
  return { spots, folded: 0, foldAt: 0 };
}

/** Position a fanned pile within its room. @param {string[]} cards @param {Slot} slot @param {Geometry} geometry @returns {Spread} */
export function fanned(cards, { room }, { w, h, step }) {
  const covered = cards.slice(0, -1);
  const ups = covered.filter(Boolean).length;
  const downs = covered.length - ups;
  const space = Math.max(0, room - h);
  const down = Math.max(2, Math.min(w * 0.13, (space - ups * step * 0.7) / (downs || 1)));
  const up = Math.min(step, (space - downs * down) / (ups || 1));
  const steps = covered.map((face) => (face ? up : down));

  let folded = 0;
  if (ups && up < MIN_STEP - 0.5) {
    const readable = Math.max(0, Math.floor((space - downs * down - FOLD) / MIN_STEP));
    const first = downs + (readable > 2 ? 1 : 0);
    folded = ups - readable;
    const band = Math.max(0, space - downs * down - readable * MIN_STEP);
    steps.fill(MIN_STEP, downs).fill(band / folded, first, first + folded);
  }
  let [y, foldAt] = [0, 0];
  const spots = cards.map((face, i) => {
    const spot = { x: 0, y: Math.round(y), shown: steps[i] ?? h };
    if (folded && face && !foldAt && spot.shown !== MIN_STEP) foldAt = spot.y + 1;
    y += spot.shown;
    return spot;
  });
  return { spots, folded, foldAt };
}

/** Position a folded pile that is opened out, in as many columns as it needs.
 * @param {string[]} cards @param {Slot} slot @param {Geometry} geometry @returns {Spread} */
export function opened(cards, slot, { w, h, width, height }) {
  const step = Math.max(MIN_STEP, Math.round(w * 0.3));
  const downs = cards.filter((face) => !face).length;
  const top = 6 + downs * 2;
  const most = Math.max(1, Math.floor((height - top - 6 - h) / step) + 1);
  const columns = Math.ceil((cards.length - downs) / most);
  const each = Math.ceil((cards.length - downs) / columns);
  const left = Math.max(4, Math.min(slot.x, width - columns * (w + 4))) - slot.x;
  const spots = cards.map((_, i) => {
    const n = i - downs;
    const y = n < 0 ? top + n * 2 : top + (n % each) * step;
    return { x: left + Math.floor(Math.max(n, 0) / each) * (w + 4), y: y - slot.y, shown: step };
  });
  return { spots, folded: 0, foldAt: 0 };
}
