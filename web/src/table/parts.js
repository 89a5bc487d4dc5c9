/** Turns a game's piles into layout boxes, at one size of card. Putting a box in its place fills in its slot. */
/** @import {GameFacts, PileFacts} from "../protocol" */
/** @import {Box, Rect} from "./boxes.js" */
/** @import {Geometry, Slot} from "./geometry.js" */
import { padded } from "./boxes.js";

/** The least of a covered card, in pixels, that still shows its rank and suit. */
export const MIN_STEP = 14;
/** Pixels: a fingertip, a button with a word on it, a caption, and a card cut down to its index. */
export const TOUCH = 44;
const [WORD, CAPTION, STRIP] = [58, 18, { w: 29, h: 17 }];
/** The slot of the button that looks ahead. */
export const PEEK = "peek";

/**
 * @typedef {object} Needs
 * @property {number} usualLength the length that every fanned pile has room for
 * @property {number} deals how many of a queue's show. The rest wait under the last.
 * @property {Record<string, number>} lengths of the piles that need more
 */

export class Parts {
  #usualLength;

  /** @param {GameFacts} facts @param {Geometry} geometry @param {Needs} needs */
  constructor(facts, geometry, needs) {
    this.geometry = geometry;
    this.needs = needs;
    this.#usualLength = facts.usualLength;
    /** @param {PileFacts["zone"]} zone */
    const zone = (zone) => facts.piles.filter((pile) => pile.zone === zone && !pile.queue);
    this.main = zone("main").map(this.#pile);
    this.tray = zone("tray").map(this.#pile);
    this.goals = zone("goal").map(this.#pile);
    this.goalStrips = zone("goal").map(this.#strip);
    this.controls = [
      ...(facts.peek ? [this.#button(PEEK)] : []),
      ...zone("control").map(this.#pile),
    ];
    this.stock = facts.piles.find((pile) => pile.queue);
  }

  /** @param {string} id @param {Rect} area @param {Partial<Slot>} [more] */
  #place(id, { x, y, w, h }, more) {
    const [left, top, room] = [Math.round(x), Math.round(y), Math.floor(h)];
    this.geometry.slots[id] = { x: left, y: top, w, h: room, room, ...more };
  }

  /** @param {PileFacts} facts @returns {Box} */
  #pile = ({ id, fanned, button, zone, waste }) => {
    if (button) return this.#button(id);
    if (waste) return this.#waste(id, waste.shows);
    const { w, h, step } = this.geometry;
    // Height to spare is shared out by the game's usual length, so a tighter table keeps its shape.
    const [usualLength, preferred] = [this.needs.usualLength, this.#usualLength].map((length) =>
      fanned ? length - (zone === "tray" ? 2 : 1) : 0,
    );
    const grown = fanned ? (this.needs.lengths[id] ?? 0) - 1 : 0;
    const least = Math.max(
      0,
      usualLength * Math.max(MIN_STEP, w * (usualLength > 4 ? 0.17 : 0.33)),
      grown * MIN_STEP,
    );
    return {
      w,
      h: h + least,
      spare: Math.max(0, Math.max(preferred, grown) * step - least),
      put: (area) => this.#place(id, { ...area, x: area.x + (area.w - w) / 2, w }, { h }),
    };
  };

  /**
   * Make the waste's box, two piles wide. The top card lies on the right. The others that show, and the button that
   * looks through them all, share the left. @param {string} id @param {number} shows @returns {Box}
   */
  #waste(id, shows) {
    const { w, h, gap } = this.geometry;
    const side = Math.max(w + gap, TOUCH + 1);
    /** @param {Rect} area */
    const put = ({ x, y, w: across }) => {
      const left = x + (across - side - w) / 2;
      const aside = shows > 1 ? side / (shows - 1) : 0;
      this.#place(id, { x: left + side, y, w, h }, { waste: { shows, aside } });
      const tall = Math.max(TOUCH, Math.round(h / 2));
      const top = shows > 1 ? h - tall : (h - tall) / 2;
      this.#place(PEEK, { x: left, y: y + Math.max(0, top), w: side - 1, h: tall });
    };
    return { w: side + w, h: Math.max(h, TOUCH), spare: 0, put };
  }

  /** @param {string} id @returns {Box} */
  #button(id) {
    const [w, h] = [Math.max(WORD, this.geometry.w), Math.max(TOUCH, this.geometry.h)];
    return { w, h, spare: 0, put: (area) => this.#place(id, { ...area, w, h }) };
  }

  /** @param {PileFacts} facts @returns {Box} */
  #strip = ({ id }) => {
    const { w, step } = this.geometry;
    const most = Math.max(STRIP.h, step);
    /** @param {Rect} area */
    const put = (area) =>
      this.#place(id, { ...area, h: Math.min(most, area.h) }, { indexOnly: true });
    return { w, h: STRIP.h, spare: most - STRIP.h, put };
  };

  get #captionHeight() {
    return Math.round(Math.max(CAPTION, this.geometry.w * 0.2));
  }

  /** Put a box on a shaded backdrop with a caption. @param {Box} box @param {string} caption @returns {Box} */
  backdrop(box, caption) {
    const margin = Math.max(3, Math.round(this.geometry.w * 0.06));
    const { backdrops } = this.geometry;
    const above = this.#captionHeight;
    return padded(box, margin, above - margin, (area) =>
      backdrops.push({ ...area, caption, above }),
    );
  }

  /** Put a box on such a backdrop without making it wider. @param {Box} box @param {string} [caption] @returns {Box} */
  captioned(box, caption) {
    if (!caption) return box;
    const { backdrops, gap } = this.geometry;
    const [side, above] = [Math.floor(gap * 0.3), this.#captionHeight];
    return padded(box, 0, above, (area) => {
      const x = area.x + (area.w - box.w) / 2 - side;
      const size = { w: box.w + 2 * side, h: box.h + above + Math.max(2, side) };
      backdrops.push({ x, y: area.y, ...size, caption, above });
    });
  }

  /**
   * Lay the coming deals out one to a row, with the next just above the Deal button.
   * @param {boolean} aligned with a card in each column of the tray @returns {Box | undefined}
   */
  queueInRows(aligned) {
    if (!this.stock?.queue) return;
    const { id, queue } = this.stock;
    const { size, caption } = queue;
    const lines = Math.min(queue.deals, this.needs.deals);
    const { w: card, step } = this.geometry;
    const gap = aligned ? this.geometry.gap : 3;
    const narrow = Math.max(STRIP.w, card * 0.6);
    const button = Math.round(Math.max(TOUCH, card * 0.5));
    /** @param {Rect} area */
    const put = (area) => {
      const pitch = Math.floor(Math.min(step + 3, (area.h - button - 3) / lines));
      const w = Math.floor((area.w + gap) / size - gap);
      const first = { x: 0, y: Math.floor(area.h) - button - 3 - pitch, w, h: pitch - 2 };
      const grid = { first, along: { x: w + gap, y: 0 }, back: { x: 0, y: -pitch }, size, lines };
      const foot = { x: 0, y: Math.floor(area.h) - button, w: area.w, h: button };
      this.#place(id, area, { indexOnly: true, queue: { ...grid, button: foot } });
    };
    const w = Math.max(96, size * ((aligned ? card : narrow) + gap) - gap);
    const spare = lines * Math.max(0, step + 3 - STRIP.h);
    return this.backdrop({ w, h: lines * STRIP.h + 3 + button, spare, put }, caption);
  }

  /** Lay the coming deals out one to a column, with the next beside the Deal button.
   * @param {boolean} leftHanded @returns {Box | undefined} */
  queueInColumns(leftHanded) {
    if (!this.stock?.queue) return;
    const { id, queue } = this.stock;
    const [{ size }, lines] = [queue, Math.min(queue.deals, this.needs.deals)];
    const pitch = Math.floor(Math.max(STRIP.w + 3, this.geometry.w * 0.72));
    const button = Math.max(WORD, this.geometry.w);
    const [w, h] = [lines * pitch + button, Math.max(this.geometry.h, size * STRIP.h, TOUCH)];
    const line = Math.floor((h + 1) / size);
    const first = {
      x: leftHanded ? button + 4 : w - button - pitch,
      y: 0,
      w: pitch - 4,
      h: line - 1,
    };
    const back = { x: leftHanded ? pitch : -pitch, y: 0 };
    const end = { x: leftHanded ? 0 : w - button, y: 0, w: button, h };
    const grid = { first, along: { x: 0, y: line }, back, size, lines, button: end };
    /** @param {Rect} area */
    const put = (area) => this.#place(id, { ...area, h }, { indexOnly: true, queue: grid });
    return { w, h, spare: 0, put };
  }
}
