/** Works out what each tap of a quick run is on, and tells a double tap from two moves. */
/** @import {Rect} from "./boxes.js" */
/** @import {Point} from "./geometry.js" */
/** @import {Card} from "./piles.js" */
/** @import {Place, Table} from "./table.js" */
import { isRepeat } from "../base/taps.js";
import { placeAt } from "./hits.js";

/**
 * What a press is on.
 * @typedef {object} Aim
 * @property {Point} point
 * @property {Place | null} place
 * @property {Card} [card]
 * @property {Rect} [lay] where that card was at the time
 * @property {number} nth its place in a run of quick taps on one spot
 * @property {boolean} quick whether it came soon after the last tap, and near it
 * @property {Aim} [last] that tap, until this one has caught up
 */

export class TapRuns {
  /** @type {{aim: Aim, event: PointerEvent} | null} */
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

  /** @param {Place | null} place */
  #on(place) {
    const card = place ? this.#table.cardsOf(place.pile)[place.index] : undefined;
    const { w, h } = this.#table.geometry;
    return { place, card, lay: card && { x: card.x, y: card.y, w, h } };
  }

  /** @param {Place | null} place */
  #factsOf = (place) => this.#table.piles.get(place?.pile ?? "")?.facts;

  /** Find what a press is on. @param {PointerEvent} event @param {Point} point @returns {Aim} */
  aim(event, point) {
    const table = this.#table;
    const last = this.#last?.aim;
    const quick = Boolean(this.#last && isRepeat(this.#last.event, event));
    const pile = quick && last ? this.#factsOf(last.place) : undefined;
    // Quick taps that outlast the stock must not play a card that has taken its room.
    const spent = pile?.deals && !table.inPlay.includes(pile.id);
    const place = spent ? table.topOf(pile.id) : placeAt(table, point.x, point.y);
    const nth = quick && last && pile?.id === place?.pile ? last.nth + 1 : 1;
    return { ...this.#on(place), point, nth, quick, last: table.facts?.clears ? last : undefined };
  }

  /** Note a press that has ended as a tap. @param {Aim} aim @param {PointerEvent} event */
  tapped(aim, event) {
    this.#last = { aim, event };
  }

  /**
   * Aim a tap again once the taps before it have been played, in a game whose cards are cleared. The
   * card that it touched may have gone since, and then it is on the one that lay beneath.
   * @param {Aim} aim
   */
  catchUp(aim) {
    const table = this.#table;
    const { point, place, card, quick, last } = aim;
    const goal = [...table.piles.values()].find(({ facts }) => facts.zone === "goal");
    const moved = this.#on(place).card !== card;
    if (moved && this.#factsOf(place)?.zone === "main") {
      const cleared = card && goal?.cards.includes(card);
      Object.assign(aim, this.#on(cleared ? placeAt(table, point.x, point.y) : null));
    } else if (moved && place) Object.assign(aim, this.#on(table.topOf(place.pile)));
    if (last?.lay && aim.lay && this.#factsOf(last.place)?.zone === "main") {
      const again = quick || card === last.card;
      aim.nth = again && staysOn(last.lay, last.point, aim.lay, point) ? last.nth + 1 : 1;
    }
    aim.last = undefined;
    return aim;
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
