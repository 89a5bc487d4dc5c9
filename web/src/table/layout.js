/** Keeps the geometry still during a game, until a pile outgrows it. */
/** @import {GameFacts} from "../protocol" */
/** @import {Geometry, LayoutOptions} from "./geometry.js" */
import { fit } from "./geometry.js";
import { vacated, withRoomGiven } from "./queue.js";
import { MIN_BACK, MIN_STEP } from "./sizes.js";

export class Layout {
  /** The longest that the piles have been, where they have outgrown the table.
   * @type {Record<string, number>} */
  #grown = {};
  /** By the height that the coming deals have left empty. @type {Map<number, Geometry>} */
  #geometries = new Map();
  #facts;
  #options;
  #fitted;

  /** @param {GameFacts} facts @param {number} width @param {number} height @param {LayoutOptions} options */
  constructor(facts, width, height, options) {
    this.#facts = facts;
    this.#options = options;
    this.#fitted = fit(facts, width, height, options);
  }

  /**
   * Give the geometry for these cards: the same object as last time, unless a slot must change.
   * @param {(pile: string) => {face: string}[]} cardsOf
   */
  geometryFor(cardsOf) {
    const { piles, wraps } = this.#facts;
    if (wraps) this.#makeRoom(cardsOf);
    const stock = piles.find(({ queue }) => queue)?.id ?? "";
    const grid = this.#fitted.slots[stock]?.queue;
    if (!grid) return this.#fitted;
    const by = vacated(grid, cardsOf(stock).length);
    const tray = piles.flatMap(({ id, zone }) => (zone === "tray" ? id : []));
    const geometry = this.#geometries.get(by) ?? withRoomGiven(this.#fitted, stock, tray, by);
    this.#geometries.set(by, geometry);
    return geometry;
  }

  /** Fit the table again if a main pile has grown too long to be read.
   * @param {(pile: string) => {face: string}[]} cardsOf */
  #makeRoom(cardsOf) {
    const previous = this.#fitted;
    const outgrown = this.#facts.piles.flatMap(({ id, zone, fanned }) => {
      if (zone !== "main" || !fanned) return [];
      const length = cardsOf(id).reduce(
        (sum, { face }) => sum + (face ? 1 : MIN_BACK / MIN_STEP),
        0,
      );
      const { h, room } = previous.slots[id];
      const lacksRoom = room < h + (length - 1) * MIN_STEP;
      return lacksRoom && length > (this.#grown[id] ?? 0) ? [[id, length]] : [];
    });
    if (!outgrown.length) return;
    Object.assign(this.#grown, Object.fromEntries(outgrown));
    const options = { ...this.#options, needs: { lengths: this.#grown }, previous };
    this.#fitted = fit(this.#facts, previous.width, previous.height, options);
    this.#geometries.clear();
    // The room may have come from a pile in another row that needed it.
    this.#makeRoom(cardsOf);
  }
}
