/** Counts quick taps on one spot, so that a double tap can be told from two moves. */
/** @import {Rect} from "./boxes.js" */
/** @import {Point} from "./geometry.js" */
/** @import {Place, Table} from "./table.js" */
import { isRepeat } from "../base/taps.js";
import { placeAt } from "./hits.js";

/**
 * What a press is on.
 * @typedef {object} Aim
 * @property {Place | null} place
 * @property {number} nth its place in a run of quick taps on one spot
 * @property {Point} point
 * @property {Rect} [card] where its card lay
 */

export class TapRuns {
  /** @type {Aim & {event: PointerEvent} | null} */
  #last = null;
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    // A press anywhere else ends a run of taps.
    addEventListener("pointerdown", () => {
      this.#last = null;
    });
  }

  /** Find what a press is on. @param {PointerEvent} event @param {Point} point @returns {Aim} */
  aim(event, point) {
    const table = this.#table;
    const last = this.#last && isRepeat(this.#last.event, event) ? this.#last : null;
    const pile = last?.place && table.piles.get(last.place.pile);
    // Quick taps that outlast the stock must not play a card that has taken its room.
    const spent = pile?.facts.deals && !table.inPlay.includes(pile.id);
    const place = spent ? table.topOf(pile.id) : placeAt(table, point.x, point.y);
    const lies = place && table.cardsOf(place.pile)[place.index];
    const { w, h } = table.geometry;
    const card = lies ? { x: lies.x, y: lies.y, w, h } : undefined;
    const repeats =
      table.facts?.clears && pile?.facts.zone === "main" && last?.card && card
        ? staysOn(last.card, last.point, card, point)
        : pile?.id === place?.pile;
    return { place, point, card, nth: last && repeats ? last.nth + 1 : 1 };
  }

  /** Note a press that has ended as a tap. @param {Aim} aim @param {PointerEvent} event */
  tapped({ place, point, card, nth }, event) {
    this.#last = { place, point, card, nth, event };
  }
}

/**
 * Whether a second tap was still meant for the first one's card, which may have gone and left another
 * under the finger. It was if it is where that card lay, and has not come halfway toward the other.
 * @param {Rect} first the first tap's card @param {Point} from the first tap
 * @param {Rect} second @param {Point} to
 */
function staysOn(first, from, second, to) {
  const [x, y] = [to.x - first.x, to.y - first.y];
  if (x < 0 || y < 0 || x > first.w || y > first.h) return false;
  const [dx, dy] = [second.x - first.x, second.y - first.y];
  return (to.x - from.x) * dx + (to.y - from.y) * dy <= (dx * dx + dy * dy) / 2;
}
