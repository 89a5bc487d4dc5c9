/** Draws how a win went on the felt that the cards have left free. Where that has no room, and for
 * screen readers, the panel says it. */
/** @import {Win} from "../protocol" */
/** @import {Rect} from "../table/boxes.js" */
/** @import {Table} from "../table/table.js" */
import { h, icon } from "../base/dom.js";
import { arrange } from "./message-area.js";

/** The sizes of its smallest text, in rem, and the felt to leave around it, in em. */
const [LEAST, MOST, MARGIN] = [0.75, 1.4, 0.6];
/** With less room than this in the middle of the table, as a multiple of its least size, it goes
 * wherever there is more. */
const ROOMY = 1.2;
/** Its shapes, the best first. The styles lay each out. */
const SHAPES = ["block", "column"];

/** @param {Win} win */
const contentOf = ({ title, day, figures, help, remark }) => [
  h("div", { class: "headline" }, day && h("small", {}, day), h("strong", {}, title)),
  h(
    "div",
    { class: "scores" },
    ...figures.map(({ value, label }) =>
      h("div", {}, h("b", {}, value), h("span", {}, label), h("small")),
    ),
  ),
  h(
    "div",
    { class: "help" },
    ...help.map(([text, feat]) =>
      h("span", { class: feat && "feat" }, feat && icon("check"), text),
    ),
    remark && h("p", {}, remark),
  ),
];

/** @param {Win | null} win */
const withoutNotes = (win) =>
  JSON.stringify(win, (name, value) => (name === "note" || name === "feat" ? 0 : value));

export class WinSummary {
  #element = h("div", { id: "win", "aria-hidden": "true", hidden: true });
  /** @type {Win | null} */
  #shown = null;
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    table.element.after(this.#element);
    // The foundations move with the table's size, and with a left-handed or large-print layout.
    table.onRefit = () => this.#shown && this.#place();
  }

  /** @param {Win | null} win */
  show(win) {
    const isNew = withoutNotes(win) !== withoutNotes(this.#shown);
    this.#shown = win;
    if (isNew) {
      this.#element.replaceChildren(...(win ? contentOf(win) : []));
      this.#place();
    }
    for (const [i, { note, feat }] of win?.figures.entries() ?? []) {
      const element = this.#element.querySelectorAll(".scores small")[i];
      element.textContent = note;
      element.classList.toggle("feat", feat);
    }
  }

  #place() {
    this.#element.hidden = !this.#shown;
    const fits = Boolean(this.#shown) && SHAPES.some((shape) => this.#fit(shape));
    this.#element.hidden = !fits;
    document.body.classList.toggle("win-on-felt", fits);
    arrange();
  }

  /** Draw it as large as a shape fits, in the middle of the table if it can. @param {string} shape
   * @returns whether that is large enough to read */
  #fit(shape) {
    const { style, dataset } = this.#element;
    dataset.shape = shape;
    style.fontSize = `${LEAST}rem`;
    const em = Number.parseFloat(getComputedStyle(this.#element).fontSize);
    const wide = this.#element.offsetWidth + 2 * MARGIN * em;
    const high = this.#element.offsetHeight + 2 * MARGIN * em;
    /** @param {Rect} area */
    const room = (area) => Math.min(area.w / wide, area.h / high);
    const { offsetLeft, offsetTop, clientWidth } = this.#table.element;
    /** The part of an area that is centred on the table. @param {Rect} area */
    const middle = (area) => {
      const x = Math.max(area.x, clientWidth - area.x - area.w);
      return { ...area, x, w: clientWidth - 2 * x };
    };
    const [centred, any] = [(/** @type {Rect} */ area) => room(middle(area)), room].map((measure) =>
      this.#table.freeArea(measure),
    );
    if (!centred || !any || room(any) < 1) return false;
    const area = room(middle(centred)) >= Math.min(ROOMY, room(any)) ? middle(centred) : any;
    // It takes only part of any room to spare, which leaves felt around it.
    const scale = Math.min(room(area) ** 0.7, MOST / LEAST);
    style.fontSize = `${LEAST * scale}rem`;
    style.left = `${offsetLeft + area.x + area.w / 2}px`;
    style.top = `${offsetTop + area.y + area.h / 2}px`;
    return true;
  }
}
