/** Keeps the geometry still during a game, until a pile outgrows it or a message needs room. */
/** @import {GameFacts} from "../protocol" */
/** @import {Geometry, LayoutOptions} from "./geometry.js" */
import { fit } from "./geometry.js";
import { MIN_STEP } from "./parts.js";

/** @typedef {Record<string, number>} Lengths by fanned pile, in face-up cards */

export class Layout {
  /** The longest that the piles have been, where they have outgrown the table. @type {Lengths} */
  #grown = {};
  /** @type {Geometry | null} */
  #squeezed = null;
  #facts;
  #options;
  #whole;

  /** @param {GameFacts} facts @param {number} width @param {number} height @param {LayoutOptions} options */
  constructor(facts, width, height, options) {
    this.#facts = facts;
    this.#options = options;
    this.#whole = fit(facts, width, height, options);
  }

  /**
   * Give the geometry for piles of these lengths: the same object as last time, unless one must move.
   * @param {Lengths} lengths @param {number} covered pixels at the foot that must stay clear
   */
  geometryFor(lengths, covered) {
    const longer = Object.entries(lengths).filter(([id, count]) => count > (this.#grown[id] ?? 0));
    if (this.#facts.wraps && overflows(this.#whole, Object.fromEntries(longer))) {
      this.#grown = { ...this.#grown, ...Object.fromEntries(longer) };
      this.#whole = this.#refit(this.#whole.height, { lengths: this.#grown });
      this.#squeezed = null;
    }
    const height = this.#whole.height - covered;
    if (!covered || this.#squeezed?.height !== height) this.#squeezed = null;
    if (!covered) return this.#whole;
    this.#squeezed ??= clipped(this.#whole, height);
    if (overflows(this.#squeezed, lengths, this.#whole)) {
      const usualLength = Math.min(
        this.#facts.usualLength,
        Math.max(...Object.values(lengths)) + 1,
      );
      this.#squeezed = this.#refit(height, {
        usualLength,
        lengths: this.#facts.wraps ? lengths : {},
      });
    }
    return this.#squeezed;
  }

  /** @param {number} height @param {LayoutOptions["needs"]} needs */
  #refit(height, needs) {
    const previous = this.#whole;
    return fit(this.#facts, previous.width, height, { ...this.#options, needs, previous });
  }
}

/** Whether anything lacks the room to be read.
 * @param {Geometry} geometry @param {Lengths} lengths @param {Geometry} [before] piles that already lacked it there are ignored */
function overflows(geometry, lengths, before) {
  /** @param {Geometry} where @param {string} id */
  const lacks = ({ slots }, id) =>
    slots[id].room < slots[id].h + Math.max(0, (lengths[id] ?? 0) - 1) * MIN_STEP;
  return Object.entries(geometry.slots).some(
    ([id, { h, room }]) => room < h || (lacks(geometry, id) && !(before && lacks(before, id))),
  );
}

/** Cut a geometry to a shorter table, moving nothing. @param {Geometry} geometry @param {number} height @returns {Geometry} */
function clipped(geometry, height) {
  const slots = Object.entries(geometry.slots).map(([id, slot]) => [
    id,
    { ...slot, room: Math.min(slot.room, height - slot.y) },
  ]);
  const backdrops = geometry.backdrops.map((each) => ({
    ...each,
    h: Math.min(each.h, height - each.y),
  }));
  return { ...geometry, height, slots: Object.fromEntries(slots), backdrops };
}
