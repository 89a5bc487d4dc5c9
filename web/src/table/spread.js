/** Positions the cards within one pile. A pile tightens as it grows, and at last folds its middle. */
/** @import {Geometry, Slot} from "./geometry.js" */
import { MIN_BACK, MIN_STEP } from "./sizes.js";

/** Pixels: a fold with its label, a fold without one, and a strip of card that a finger can hit. */
const [FOLD, SLIVER, TAPPABLE] = [20, 8, 24];

/** @typedef {{x: number, y: number, shown: number, tilt?: number}} Spot `shown` is the height left uncovered */
/** @typedef {{spots: Spot[], folded: number, foldAt: number}} Spread relative to the pile's slot */

/** Position a squared pile, which shows its depth a little. @param {string[]} cards @param {Slot} slot @returns {Spread} */
export function squared(cards, { w, h, waste, packets }) {
  const aside = (waste ?? packets)?.aside ?? 0;
  const depth = aside ? 0 : w / 2400;
  const spots = cards.map((_, i) => {
    const steps = packets
      ? Math.floor(i / packets.size)
      : Math.min(cards.length - 1 - i, (waste?.shows ?? 1) - 1);
    return { x: -Math.round(steps * aside), y: -Math.round(i * depth), shown: h };
  });
  return { spots, folded: 0, foldAt: 0 };
}

/** Position a foundation, whose edge thickens as it fills. @param {string[]} cards @param {Slot} slot @returns {Spread} */
export function stacked(cards, { w, h, indexOnly }) {
  const layer = indexOnly ? 0 : Math.max(1.25, w * 0.02);
  const spots = cards.map((_, i) => {
    const layers = Math.min(2, Math.ceil(i / 6));
    return { x: 0, y: -Math.round(layers * layer), shown: h };
  });
  return { spots, folded: 0, foldAt: 0 };
}

/** Position a fanned pile within its room.
 * @param {string[]} cards @param {Slot} slot @param {Geometry} geometry
 * @param {number} [revealed] the index of a card that must not be folded away @returns {Spread} */
export function fanned(cards, slot, geometry, revealed = -1) {
  const [{ h, step }, { room, backStep = geometry.backStep }] = [geometry, slot];
  const covered = cards.slice(0, -1);
  const ups = covered.filter(Boolean).length;
  const downs = covered.length - ups;
  const space = Math.max(0, room - h);
  // Backs give way first, in whole pixels so that they stay even.
  const spare = Math.floor((space - ups * step * 0.8) / (downs || 1));
  const down = Math.max(Math.min(MIN_BACK, space / (2 * downs || 1)), Math.min(backStep, spare));
  const up = Math.min(step, (space - downs * down) / (ups || 1));
  const { steps, folded, label } =
    ups && up < MIN_STEP - 0.5
      ? fold(ups, space - downs * down, revealed - downs)
      : { steps: Array(ups).fill(up), folded: 0, label: -1 };

  let y = 0;
  const spots = [...Array(downs).fill(down), ...steps, h].slice(0, cards.length).map((shown) => {
    const spot = { x: 0, y: Math.round(y), shown };
    y += shown;
    return spot;
  });
  return { spots, folded, foldAt: folded ? spots[downs + label].y + 1 : 0 };
}

/**
 * Share a height among face-up cards that can't all be read, by folding some away in the middle.
 * A revealed card splits the fold in two, and the larger part has the label.
 * @param {number} count @param {number} space @param {number} revealed an index among these cards
 * @returns {{steps: number[], folded: number, label: number}} `label` is the card that it lies on
 */
function fold(count, space, revealed) {
  const readable = Math.max(0, Math.floor((space - FOLD) / MIN_STEP));
  const first = readable > 2 ? 1 : 0;
  const end = first + count - readable;
  const band = Math.max(0, space - readable * MIN_STEP);
  const steps = Array(count).fill(MIN_STEP);
  /** @param {number[]} range @param {number} height */
  const squeeze = ([from, to], height) => steps.fill(height / (to - from), from, to);

  if (revealed < first || revealed >= end || readable < 2) {
    squeeze([first, end], band);
    return { steps, folded: end - first, label: first };
  }
  // Two more cards fold: one makes room for the revealed card, and one for the second part.
  const [small, large] = [
    [first, revealed],
    [revealed + 1, end + 2],
  ].sort((a, b) => a[1] - a[0] - (b[1] - b[0]));
  const sliver = small[1] > small[0] ? SLIVER : 0;
  squeeze(small, sliver);
  squeeze(large, band + MIN_STEP - sliver);
  return { steps, folded: end + 1 - first, label: large[0] };
}

/** Position a folded pile that is opened out, in as many columns as it needs. Its cards are
 * spread widely enough to tap, if the table has the width for that.
 * @param {string[]} cards @param {Slot} slot @param {Geometry} geometry @returns {Spread} */
export function opened(cards, slot, { w, h, width, height }) {
  const downs = cards.filter((face) => !face).length;
  const top = 6 + downs * 2;
  /** @param {number} step */
  const columnsAt = (step) =>
    Math.ceil((cards.length - downs) / Math.max(1, Math.floor((height - top - 6 - h) / step) + 1));
  const [tight, wide] = [MIN_STEP, TAPPABLE].map((least) => Math.max(least, Math.round(w * 0.3)));
  const step = columnsAt(wide) * (w + 4) + 4 <= width ? wide : tight;
  const columns = columnsAt(step);
  const each = Math.ceil((cards.length - downs) / columns);
  const left = Math.max(4, Math.min(slot.x, width - columns * (w + 4))) - slot.x;
  const spots = cards.map((_, i) => {
    const n = i - downs;
    const y = n < 0 ? top + n * 2 : top + (n % each) * step;
    return { x: left + Math.floor(Math.max(n, 0) / each) * (w + 4), y: y - slot.y, shown: step };
  });
  return { spots, folded: 0, foldAt: 0 };
}
