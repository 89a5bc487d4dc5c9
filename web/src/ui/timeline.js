/** A place among some moves, to tap, drag or arrow along. It is a slider over a drawn track. */
/** @import {Graph, Request, Timeline} from "../protocol" */
import { h, icon } from "../base/dom.js";
import { say } from "../base/say.js";

/** Pixels within which a tap means a mark. */
const SNAP = 12;

/** The winnable share rises from the bottom, and the lost share hangs from the top. What is left
 * between them, or has no samples yet, shows the hatching beneath.
 * @param {Graph} graph @param {(place: number) => string} along */
function plot({ points }, along) {
  /** @param {string} name @param {1 | 2} share @param {string} edge */
  const area = (name, share, edge) => {
    const line = points.map((point) => `${along(point[0])} ${(1 - point[share]) * 100}%`);
    const corners = [points[points.length - 1], points[0]].map(([at]) => `${along(at)} ${edge}`);
    const element = h("div", { class: name });
    element.style.clipPath = `polygon(${[...line, ...corners].join()})`;
    return element;
  };
  const areas = points.length ? [area("winnable", 1, "100%"), area("lost", 2, "0%")] : [];
  return h("div", { class: "plot" }, ...areas);
}

/** The chosen mark as the track draws it, to stand before its words as a key.
 * @param {Timeline} timeline */
export function signOfChosen({ marks, graph }) {
  const kind = marks.find((mark) => mark.chosen)?.kind;
  const drawn = h("span", { class: "track" }, h("i", { "data-kind": kind }));
  return kind && h("span", { class: graph ? "sign graphed" : "sign" }, drawn);
}

export class TimelineBar {
  /** @type {Timeline | null} */
  #shown = null;
  #slider = h("input", { type: "range", "aria-label": say("Moves") });
  #track = h("div", { class: "track" });
  #send;
  /** Whether a press has yet to move the slider. */
  #pressed = false;
  #sending = false;
  /** Where the slider has gone since the request that is on its way. @type {Request | null} */
  #next = null;

  /** @param {(request: Request) => unknown} send settles once the reply is drawn */
  constructor(send) {
    this.#send = send;
    /** @param {string} label @param {string} symbol @param {"undo" | "redo"} op */
    const step = (label, symbol, op) =>
      h(
        "button",
        { type: "button", class: "step", "aria-label": label, onclick: () => send({ op }) },
        icon(symbol),
      );
    this.element = h(
      "div",
      { class: "timeline" },
      step(say("Step back"), "chevron-left", "undo"),
      h("div", { class: "slide" }, this.#track, this.#slider),
      step(say("Step forward"), "chevron-right", "redo"),
    );
    for (const type of ["pointerdown", "keydown"]) {
      this.#slider.addEventListener(type, () => {
        this.#pressed = type === "pointerdown";
      });
    }
    this.#slider.addEventListener("input", () => this.#slid());
  }

  /** @param {Timeline} timeline */
  show(timeline) {
    this.#shown = timeline;
    const { at, first, last, label, winnable, lost, marks, graph } = timeline;
    Object.assign(this.#slider, { min: first, max: last });
    if (!this.#next) this.#slider.valueAsNumber = at;
    this.#slider.setAttribute("aria-valuetext", label);
    /** @param {number} place */
    const along = (place) => `${((place - first) / (last - first || 1)) * 100}%`;
    this.#track.style.setProperty("--winnable", along(winnable + (winnable < last ? 0.5 : 1)));
    this.#track.style.setProperty("--lost", along(lost > last ? lost : lost - 0.5));
    this.element.classList.toggle("graphed", Boolean(graph));
    this.#track.role = graph ? "img" : null;
    this.#track.ariaLabel = graph?.summary ?? null;
    this.#track.replaceChildren(
      graph ? plot(graph, along) : "",
      ...marks.map((mark) => {
        const element = h("i", { "data-kind": mark.kind });
        element.style.left = along(mark.at);
        if (mark.until) element.style.width = along(first + mark.until - mark.at);
        return element;
      }),
    );
  }

  /** A drag outruns the engine, so only its latest place is sent. */
  async #slid() {
    const to = this.#slider.valueAsNumber;
    this.#next = (this.#pressed && this.#markNear(to)?.request) || { op: "seek", to };
    this.#pressed = false;
    if (this.#sending) return;
    this.#sending = true;
    while (this.#next) {
      const request = this.#next;
      this.#next = null;
      await this.#send(request);
    }
    this.#sending = false;
  }

  /** @param {number} place */
  #markNear(place) {
    const { first = 0, last = 0, marks = [] } = this.#shown ?? {};
    /** @param {{at: number}} mark */
    const pixels = ({ at }) => (Math.abs(at - place) * this.#track.clientWidth) / (last - first);
    return marks.filter((mark) => pixels(mark) <= SNAP).sort((a, b) => pixels(a) - pixels(b))[0];
  }
}
