/** Where the piles go. Every arrangement is tried, and the one with the largest cards wins. */
/** @import {GameFacts, PileFacts} from "../protocol" */

const RATIO = 1.4;
/** The least of a covered card, in pixels, that still shows its rank and suit. */
export const MIN_STEP = 14;
const GAP = 0.11;
const MAX_WIDTH = 168;
const COMFORTABLE = 42;
/** Room for the caption above the tray. */
const CAPTION = 16;

/** @typedef {{x: number, y: number, room: number}} Slot `room` is the height that a pile may fill */
/** @typedef {{w: number, h: number, width: number, height: number, slots: Record<string, Slot>}} Geometry */
/** @typedef {{rows: number, side: number, w: number}} Plan `side` counts the columns beside the tableau */

/** The slot of the button that looks ahead. */
export const PEEK = "peek";

/** The piles of each zone. @param {GameFacts} facts */
function parts(facts) {
  /** @param {PileFacts["zone"]} zone */
  const ids = (zone) => facts.piles.filter((pile) => pile.zone === zone).map((pile) => pile.id);
  const controls = [...ids("control"), ...(facts.peek ? [PEEK] : [])];
  return { main: ids("main"), tray: ids("tray"), goals: ids("goal"), controls };
}

/** @param {ReturnType<typeof parts>} piles @param {number} side */
const sideRows = ({ controls, goals }, side) =>
  Math.ceil(controls.length / side) + Math.ceil(goals.length / side);

/**
 * @param {GameFacts} facts @param {number} width @param {number} height
 * @param {number} tallest the pile to leave room for @returns {Plan}
 */
function bestPlan(facts, width, height, tallest) {
  const piles = parts(facts);
  const count = piles.main.length + piles.tray.length;
  const caption = piles.tray.length ? CAPTION : 0;
  let [best, bestScore] = [{ rows: 1, side: 0, w: 12 }, 0];
  for (let rows = 1; rows <= (facts.tallest ? 3 : 1); rows++) {
    for (let side = 0; side <= 3; side++) {
      const across = Math.ceil(count / rows);
      const header = piles.controls.length + piles.goals.length;
      const columns = side ? across + side + 0.2 : Math.max(across, header);
      /** @param {number} w */
      const fits = (w) => {
        const row = w * (RATIO + 2 * GAP);
        const spread = (tallest - 1) * Math.max(MIN_STEP, w * (tallest > 5 ? 0.17 : 0.33));
        const beside = side ? sideRows(piles, side) * w * (RATIO + GAP) + w * GAP : 0;
        return Math.max(rows * (row + spread) + (side ? 0 : row) + caption, beside) <= height;
      };
      let w = Math.floor(Math.min(MAX_WIDTH, width / (columns * (1 + GAP) + GAP)));
      while (w > 12 && !fits(w)) w--;
      // Fewer rows and foundations on top read more easily, and are worth slightly smaller cards.
      const score = w * (side ? 0.9 : 1) * 0.93 ** rows;
      if (score > bestScore) [best, bestScore] = [{ rows, side, w }, score];
    }
  }
  return best;
}

/** Leave room for the longest pile. Only where that makes cards tiny do long piles fold instead.
 * @param {GameFacts} facts @param {number} width @param {number} height @param {number} tallest */
function choosePlan(facts, width, height, tallest) {
  let plan = bestPlan(facts, width, height, tallest);
  for (const fewer of [9, 5].filter((count) => count < tallest)) {
    const other = bestPlan(facts, width, height, fewer);
    if (plan.w < COMFORTABLE && other.w > plan.w * 1.2) plan = other;
  }
  return plan;
}

/**
 * @param {GameFacts} facts @param {number} width @param {number} height @param {boolean} leftHanded
 * @param {number} [usual] the pile to leave room for, where piles have no limit @returns {Geometry}
 */
export function fit(facts, width, height, leftHanded, usual = 16) {
  const piles = parts(facts);
  const { main, tray, goals, controls } = piles;
  const { rows, side, w } = choosePlan(facts, width, height, facts.tallest ?? usual);
  const h = Math.round(w * RATIO);
  const gap = w * GAP;
  const spread = [...main, ...tray];
  const across = Math.ceil(spread.length / rows);
  const columns = side ? across + side + 0.2 : Math.max(across, controls.length + goals.length);
  const pitch = Math.min(w * 1.32, (width - gap) / columns);
  const left = (width - columns * pitch + pitch - w) / 2;
  /** @type {Record<string, Slot>} */
  const slots = {};
  /** @param {string} id @param {number} column @param {number} y @param {number} room */
  const put = (id, column, y, room) => {
    slots[id] = { x: Math.round(left + column * pitch), y: Math.round(y), room: Math.floor(room) };
  };

  // The stock sits under the thumb: on the right, or on the left for a left hand.
  const caption = tray.length ? CAPTION : 0;
  const margin = gap * 1.2;
  if (side) {
    const start = leftHanded ? 0 : columns - side;
    const below = Math.ceil(goals.length / side) * side;
    const top = margin + (rows === 1 ? caption : 0);
    const down = Math.min(h + 2 * gap, (height - top) / sideRows(piles, side));
    /** @param {string} id @param {number} i */
    const stack = (id, i) => put(id, start + (i % side), top + Math.floor(i / side) * down, h);
    goals.forEach(stack);
    for (const [i, id] of controls.entries()) stack(id, below + i);
  } else {
    const first = controls.length
      ? leftHanded
        ? columns - goals.length
        : 0
      : (columns - goals.length) / 2;
    for (const [i, id] of goals.entries()) put(id, first + i, margin, h);
    for (const [i, id] of controls.entries()) put(id, leftHanded ? i : columns - 1 - i, margin, h);
  }

  const top = side ? margin : margin + h + 2 * gap;
  const rowHeight = (height - top - caption + gap) / rows;
  const rowPitch = Math.min(rowHeight, h + 3 * gap + ((facts.tallest ?? 99) - 1) * w * 0.5);
  const offset = side ? (leftHanded ? side + 0.2 : 0) : (columns - across) / 2;
  for (let row = 0; row < rows; row++) {
    const ids = spread.slice(row * across, (row + 1) * across);
    const own = ids.filter((id) => !tray.includes(id));
    const extra = ids.filter((id) => tray.includes(id));
    const gaps = Array(across - ids.length).fill("");
    const cells = leftHanded ? [...extra, ...gaps, ...own] : [...own, ...gaps, ...extra];
    const y = top + row * rowPitch + (row === rows - 1 ? caption : 0);
    for (const [i, id] of (extra.length ? cells : ids).entries()) {
      if (id) put(id, offset + i + (extra.length ? 0 : gaps.length / 2), y, rowPitch - 2 * gap);
    }
  }
  return { w, h, width, height, slots };
}
