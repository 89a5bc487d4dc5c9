/** Turns a game's piles into layout boxes, at one size of card. Putting a box in its place fills in its slot. */
/** @import {GameFacts, Packets, PileFacts} from "../protocol" */
/** @import {Box, Rect} from "./boxes.js" */
/** @import {Backdrop, Geometry, Slot} from "./geometry.js" */
/** @import {Grid} from "./queue.js" */
import { chunks, column, padded, row } from "./boxes.js";
import { gridFor, vacated } from "./queue.js";
import { MIN_STEP, TOUCH, WORD } from "./sizes.js";

/** Pixels: the height of a caption, the width of its letters, and the height of a card that is cut down to its index. */
const [CAPTION, LETTER, STRIP] = [18, 7.4, 17];
/** The least height of a table on which the foundations have a caption as well as their rim. */
const CAPTIONED = 290;
/** In card widths: the most that a stock's deals spread, and the most between two of them. */
const [SPREAD, ASIDE] = [1.2, 0.3];
/** Pixels: the least of a back that shows its colour. */
const EDGE = 3;
/** The share of the table's width that an enlarged card may take, and how many times its own. */
const [LARGE_SHARE, MOST_ZOOM] = [0.19, 1.8];
/** The slot of the button that looks ahead. */
export const BROWSE = "browse";

/**
 * @typedef {object} Needs
 * @property {number} usualLength the length that every fanned pile has room for
 * @property {number} deals how many of a queue's show. The rest wait under the last.
 * @property {Record<string, number>} lengths of the piles that need more
 */

export class Parts {
  #facts;
  #look;
  #reserves;
  #goals;
  #controls;
  #zoom;

  /** @param {GameFacts} facts @param {Geometry} geometry @param {Needs} needs
   * @param {{leftHanded: boolean, largePrint: boolean}} look
   * @param {number} [zoom] how much larger than the table's these cards are */
  constructor(facts, geometry, needs, look, zoom) {
    this.#zoom = zoom;
    this.geometry = geometry;
    this.needs = needs;
    this.#facts = facts;
    this.#look = look;
    /** @param {PileFacts["zone"]} zone */
    const zone = (zone) => facts.piles.filter((pile) => pile.zone === zone && !pile.queue);
    const [leads, main] = [zone("lead").map(this.#lead), zone("main").map(this.#pile)];
    this.main = leads.length ? [...leads, ...main.map((box) => padded(box, 0, this.#above))] : main;
    this.#reserves = zone("tray").flatMap((pile) => (pile.deals ? [] : this.#pile(pile)));
    this.#goals = zone("goal");
    this.#controls = [
      ...(facts.browse ? [this.#button(BROWSE)] : []),
      ...zone("control").map((pile) =>
        pile.packets ? this.#packets(pile.id, pile.packets) : this.#pile(pile),
      ),
    ];
    this.squaredControls = zone("control").map(this.#pile);
  }

  /** The same parts with cards large enough for a thumb, which fill in the same slots. */
  enlarged() {
    const { geometry } = this;
    const w = Math.round(Math.min(geometry.w * MOST_ZOOM, geometry.width * LARGE_SHARE));
    if (w <= geometry.w) return this;
    const zoom = w / geometry.w;
    const larger = { ...geometry, w, h: Math.round(Math.min(geometry.h * zoom, w * 1.5)) };
    return new Parts(this.#facts, larger, this.needs, this.#look, zoom);
  }

  /** @param {string} id @param {Rect} area @param {Partial<Slot>} [more] */
  place(id, { x, y, w, h }, more) {
    const [left, top, room] = [Math.round(x), Math.round(y), Math.floor(h)];
    this.geometry.slots[id] = { x: left, y: top, w, h: room, room, zoom: this.#zoom, ...more };
  }

  /** @param {PileFacts} facts @returns {Box} */
  #pile = ({ id, fanned, button, zone, waste }) => {
    if (button) return this.#button(id);
    if (waste) return this.#waste(id, waste.shows);
    const { w, h, step } = this.geometry;
    // Height to spare is shared out by the game's usual length, so a tighter table keeps its shape.
    const [usualLength, preferred] = [this.needs.usualLength, this.#facts.usualLength].map(
      (length) => (fanned ? length - (zone === "tray" ? 2 : 1) : 0),
    );
    const grown = fanned ? (this.needs.lengths[id] ?? 0) - 1 : 0;
    const least = Math.max(
      0,
      usualLength * Math.max(MIN_STEP, w * (usualLength > 4 ? 0.2 : 0.33)),
      grown * MIN_STEP,
    );
    return {
      w,
      h: h + least,
      spare: Math.max(0, Math.max(preferred, grown) * step - least),
      put: (area) => this.place(id, { ...area, x: area.x + (area.w - w) / 2, w }, { h }),
    };
  };

  /** Make the box of a hidden reserve, whose backs show only their edges. @param {PileFacts} facts @returns {Box} */
  #lead = ({ id }) => {
    const { w, h } = this.geometry;
    const backStep = Math.max(EDGE, Math.round(w * 0.05));
    /** @param {Rect} area */
    const put = (area) => this.place(id, area, { h, backStep });
    const box = { w, h: h + this.#facts.usualLength * backStep, spare: 0, put };
    const caption = this.#facts.tray;
    const side = Math.max(this.#margin, Math.ceil((caption.length * LETTER - w) / 2));
    return this.#backdrop(box, "cells", caption, { side });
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
      // A single card stays beside the stock, which a left-handed player has on the left.
      const [cardX, buttonX] =
        this.#look.leftHanded && !aside ? [left, left + w + 1] : [left + side, left];
      this.place(id, { x: cardX, y, w, h }, { waste: { shows, aside } });
      const tall = Math.max(TOUCH, Math.round(h / 2));
      const top = shows > 1 ? h - tall : (h - tall) / 2;
      this.place(BROWSE, { x: buttonX, y: y + Math.max(0, top), w: side - 1, h: tall });
    };
    return { w: side + w, h: Math.max(h, TOUCH), spare: 0, put };
  }

  /** Make the box of a stock whose deals each lie to the left of the one beneath.
   * @param {string} id @param {Packets} packets @param {number} [most] pixels to spread over @returns {Box} */
  #packets(id, { size, deals }, most = this.geometry.w * SPREAD) {
    const { w, h } = this.geometry;
    // Where there are too many deals for each to show an edge, several share one.
    const shared = Math.ceil(deals / (Math.floor(Math.max(most, w * ASIDE) / EDGE) + 1));
    const steps = Math.ceil(deals / shared) - 1;
    const aside = Math.min(Math.round(w * ASIDE), Math.max(EDGE, Math.round(most / steps)));
    const side = aside * steps;
    /** @param {Rect} area */
    const put = ({ x, y, w: across }) =>
      this.place(
        id,
        { x: x + (across + side - w) / 2, y, w, h },
        { packets: { size: size * shared, aside, side } },
      );
    return { w: side + w, h, spare: 0, put };
  }

  /** @param {string} id @returns {Box} */
  #button(id) {
    const [w, h] = [Math.max(WORD, this.geometry.w), Math.max(TOUCH, this.geometry.h)];
    return { w, h, spare: 0, put: (area) => this.place(id, { ...area, w, h }) };
  }

  /** @param {PileFacts} facts @returns {Box} */
  #strip = ({ id }) => {
    const { w, step } = this.geometry;
    const most = Math.max(STRIP, step);
    /** @param {Rect} area */
    const put = (area) =>
      this.place(id, { ...area, h: Math.min(most, area.h) }, { indexOnly: true });
    return { w, h: STRIP, spare: most - STRIP, put };
  };

  get #captionHeight() {
    return Math.round(Math.max(CAPTION, this.geometry.w * 0.2));
  }

  /** The gap between the piles on one backdrop. */
  get #snug() {
    return Math.max(2, Math.round(this.geometry.gap * 0.5));
  }

  /** The margin inside a backdrop. */
  get #margin() {
    return Math.max(4, Math.round(this.geometry.w * 0.08));
  }

  /** The height from the top of a backdrop to its cards, which is the same in all that lie in a row. */
  get #above() {
    const [goals, cells] = this.#facts.captions;
    const captioned = goals && (this.geometry.height >= CAPTIONED || cells);
    return captioned ? this.#captionHeight + this.#margin - 2 : this.#margin + 2;
  }

  /** Put a box on a backdrop, which keeps to the box's own size however much room it is given.
   * @param {Box} box @param {Backdrop["kind"]} kind @param {string} caption
   * @param {{above?: number, side?: number}} [margins] @returns {Box} */
  #backdrop(box, kind, caption, { above = this.#above, side = this.#margin } = {}) {
    const [w, more] = [box.w + 2 * side, above + this.#margin];
    /** @param {Rect} area */
    const put = (area) => {
      const [x, h] = [
        Math.round(area.x + (area.w - w) / 2),
        Math.min(area.h, box.h + box.spare + more),
      ];
      const [y, line] = [Math.round(area.y), this.#captionHeight];
      const fits = above >= line && caption.length * LETTER <= w;
      this.geometry.backdrops.push({ x, y, w, h, kind, line, caption: fits ? caption : "" });
      box.put({ x: x + side, y: y + above, w: box.w, h: h - more });
    };
    return { w, h: box.h + more, spare: box.spare, put };
  }

  /** Set the foundations close together within one rim. @param {number} [rows] */
  foundations(rows = 1) {
    const lines = chunks(this.#goals.map(this.#pile), rows).map((piles) => row(this.#snug, piles));
    return this.#backdrop(column(this.#margin + 2, lines), "goals", this.#facts.captions[0]);
  }

  /** Set the foundations within one rim, each cut down to its index. */
  score() {
    const strips = column(3, this.#goals.map(this.#strip));
    return this.#backdrop(strips, "goals", "", { above: this.#margin });
  }

  /** Set the controls out in rows, on a backdrop if they are cells. @param {number} [columns] */
  controlGroup(columns = this.#controls.length) {
    if (!this.#controls.length) return;
    const caption = this.#facts.captions[1];
    const lines = chunks(this.#controls, Math.ceil(this.#controls.length / columns)).map((boxes) =>
      row(
        caption ? this.#snug : this.geometry.gap,
        this.#look.leftHanded ? boxes.reverse() : boxes,
      ),
    );
    const box = column(this.#margin + 2, lines);
    return caption ? this.#backdrop(box, "cells", caption, { side: this.#margin - 1 }) : box;
  }

  /** Set the controls out in a narrow block. A waste lies beside its stock, over their buttons. */
  controlBlock() {
    const controls = this.#facts.piles.filter(({ zone }) => zone === "control");
    if (!controls.some(({ waste }) => waste)) return column(0, this.#controls);
    const { w, h, gap } = this.geometry;
    const across = Math.max(WORD, w);
    /** @param {string} id @param {number} wide @param {number} tall @returns {Box} */
    const cell = (id, wide, tall) => ({
      w: across,
      h: tall,
      spare: 0,
      put: ({ x, y }) => this.place(id, { x: x + (across - wide) / 2, y, w: wide, h: tall }),
    });
    const piles = controls.flatMap(({ id, button }) => (button ? [] : cell(id, w, h)));
    const buttons = [BROWSE, ...controls.flatMap(({ id, button }) => (button ? id : []))].map(
      (id) => cell(id, across, Math.max(TOUCH, Math.round(w * 0.5))),
    );
    const lines = [piles, buttons].map((boxes) =>
      this.#look.leftHanded ? boxes.reverse() : boxes,
    );
    return column(
      this.#margin + 2,
      lines.map((boxes) => row(gap, boxes)),
    );
  }

  /** Lower the controls to the level of the foundations beside them. @param {Box} group */
  level = (group) => (this.#facts.captions[1] ? group : padded(group, 0, this.#above));

  /**
   * Make the tray of reserves, with their stock at its foot: as the coming deals, or face down.
   * @param {boolean} [low] the coming deals are small, and have no caption @returns {Box | undefined}
   */
  tray(low) {
    const { geometry } = this;
    const stock = this.#facts.piles.find(({ queue }) => queue);
    if (!this.#reserves.length && !stock) return;
    const piles = row(this.#snug, this.#reserves);
    const [above, side, line] = [this.#above, this.#margin - 1, this.#captionHeight];
    const width = piles.w + 2 * side;
    const places = Math.min(stock?.queue?.deals ?? 0, this.needs.deals);
    const how = { ...this.#look, width, places, caption: low ? 0 : line };
    const queue = stock?.queue && gridFor(stock.queue, geometry, how);
    const hidden = this.#facts.piles.find(({ zone, packets }) => zone === "tray" && packets);
    const spread = Math.min(geometry.w * SPREAD, piles.w - geometry.w);
    const backs = hidden?.packets && this.#packets(hidden.id, hidden.packets, spread);
    const foot = queue ? queue.h + 3 : backs ? backs.h + 6 : 0;
    /** @param {Rect} area */
    const put = ({ x, y, w, h }) => {
      piles.put({ x, y: y + above, w, h: h - above - foot });
      const size = { w, h: Math.min(h - foot, above + geometry.h * 2) };
      const caption = above < line ? "" : this.#facts.tray;
      if (this.#reserves.length)
        geometry.backdrops.push({ x, y, ...size, kind: "tray", line, caption });
      if (stock && queue) this.place(stock.id, { x, y: y + h - queue.h, w, h: queue.h }, { queue });
      backs?.put({ x, y: y + h - backs.h, w, h: backs.h });
    };
    const h = above + foot + (queue ? geometry.h + this.#growth(queue) : piles.h);
    return { w: queue?.w ?? Math.max(width, backs?.w ?? 0), h, spare: piles.spare, put };
  }

  /** Measure how far a reserve that is never played from would reach into the coming deals.
   * @param {Grid} queue */
  #growth(queue) {
    const deals = this.#facts.piles.find((pile) => pile.queue)?.queue?.deals ?? 0;
    const { usualLength } = queue.places < deals ? this.needs : this.#facts;
    const reach = Array.from(
      { length: Math.min(deals, usualLength + 1) + 1 },
      (_, dealt) => dealt * MIN_STEP - vacated(queue, (deals - dealt) * queue.size),
    );
    return Math.max(...reach);
  }
}
